/** The IDX files that a program about digits reads. */

import { gunzip } from "../engine/gunzip";
import { extrasName, type SiteReader } from "../engine/images";
import SHARDS from "../engine/mnist-shards.json";
import type { Digits } from "../engine/queries/exports";
import { type Assets, assetNamed } from "../experiment/assets";
import { hashOf } from "../experiment/hash";
import { HEADER_BYTES, type IdxKind, idxFile, unpackIdxPairs } from "../experiment/idx";
import type { Settings } from "../experiment/settings";

/** The hash of each of MNIST's files after its header. Fashion-MNIST's have the same names. */
export const MNIST_HASHES = {
  train: { images: "741c988805d008ac", labels: "1feba77c54802fa5" },
  t10k: { images: "6d87418db22cc802", labels: "ddeff807876a9661" },
};

export const idxName = (prefix: string, kind: IdxKind): string =>
  `${prefix}-${kind}-idx${kind === "images" ? 3 : 1}-ubyte`;

/**
 * The start of the names of the files that are not MNIST's, if there are any: the user's own, or
 * the generated and drawn digits. It follows from their contents, so two runs can share a folder.
 */
export function ownPrefix(settings: Settings) {
  const { data, source, generated, own } = settings;
  if (data === "images") return `own-${source.slice(0, 8)}`;
  if (data !== "mnist" || (generated === 0 && own === "")) return undefined;
  const recipe = new TextEncoder().encode(extrasName(settings));
  return `extra-${hashOf(recipe).slice(0, 8)}`;
}

/** The first of the user's own pairs is for training, and any second one for testing. */
export const ownPairName = (settings: Settings, index: number): string =>
  `${ownPrefix(settings)}${index > 0 ? "-test" : ""}`;

/** Puts one of MNIST's files together again from the site's pieces. */
async function mnistFile(split: keyof typeof SHARDS, kind: IdxKind, readSite: SiteReader) {
  const read = async (_: number, index: number) => {
    const shard = await gunzip(await readSite(`mnist/${split}-${index}-${kind}.bin`, () => {}));
    return shard.subarray(HEADER_BYTES[kind]);
  };
  return idxFile(kind, await Promise.all(SHARDS[split].map(read)));
}

export interface IdxFile {
  name: string;
  read(): Promise<Uint8Array>;
}

export function idxFilesFor(
  settings: Settings,
  assets: Assets,
  extra: Digits,
  readSite: SiteReader,
): IdxFile[] {
  const pair = (prefix: string | undefined, read: (kind: IdxKind) => Promise<Uint8Array>) =>
    (["images", "labels"] as const).flatMap((kind) =>
      prefix ? { name: idxName(prefix, kind), read: () => read(kind) } : [],
    );
  if (settings.data !== "mnist") {
    const own =
      settings.data === "images" ? unpackIdxPairs(assetNamed(settings.source, assets)) : [];
    return own.flatMap((files, i) => pair(ownPairName(settings, i), async (kind) => files[kind]));
  }
  return [
    ...pair("train", (kind) => mnistFile("train", kind, readSite)),
    ...pair("t10k", (kind) => mnistFile("test", kind, readSite)),
    ...pair(ownPrefix(settings), async (kind) => idxFile(kind, [extra[kind]])),
  ];
}
