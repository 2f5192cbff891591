/** The IDX files that a program about digits reads. */

import { gunzip } from "../engine/gunzip";
import type { SiteReader } from "../engine/images";
import SHARDS from "../engine/mnist-shards.json";
import type { Digits } from "../engine/queries/exports";
import { type Assets, assetNamed, hashOf } from "../experiment/assets";
import { IMAGE_SIDE } from "../experiment/own-examples";
import type { Settings } from "../experiment/settings";
import { unpackTensors } from "../experiment/tensors";

type Kind = keyof Digits;

export const idxName = (prefix: string, kind: Kind): string =>
  `${prefix}-${kind}-idx${kind === "images" ? 3 : 1}-ubyte`;

/**
 * The start of the names of the files that are not MNIST's, if there are any: the user's own, or
 * the generated and drawn digits. It follows from their contents, so two runs can share a folder.
 */
export function ownPrefix({ data, source, generated, own, dataSeed, subset }: Settings) {
  if (data === "images") return `own-${source.slice(0, 8)}`;
  if (data !== "mnist" || (generated === 0 && own === "")) return undefined;
  const recipe = new TextEncoder().encode([generated, own, dataSeed, subset].join());
  return `extra-${hashOf(recipe).slice(0, 8)}`;
}

const headerSize = (kind: Kind): number => (kind === "images" ? 16 : 8);

async function idxFile(kind: Kind, count: number, bodies: Uint8Array<ArrayBuffer>[]) {
  const words = kind === "images" ? [0x803, count, IMAGE_SIDE, IMAGE_SIDE] : [0x801, count];
  const header = new DataView(new ArrayBuffer(headerSize(kind)));
  for (const [i, word] of words.entries()) header.setUint32(4 * i, word);
  return new Uint8Array(await new Blob([header, ...bodies]).arrayBuffer());
}

/** Puts one of MNIST's files together again from the site's pieces. */
async function mnistFile(split: keyof typeof SHARDS, kind: Kind, readSite: SiteReader) {
  const read = async (_: number, index: number) => {
    const shard = await gunzip(await readSite(`mnist/${split}-${index}-${kind}.bin`, () => {}));
    return shard.subarray(headerSize(kind));
  };
  const count = SHARDS[split].reduce((sum, each) => sum + each);
  return idxFile(kind, count, await Promise.all(SHARDS[split].map(read)));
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
  const pair = (prefix: string | undefined, read: (kind: Kind) => Promise<Uint8Array>) =>
    (["images", "labels"] as const).flatMap((kind) =>
      prefix ? { name: idxName(prefix, kind), read: () => read(kind) } : [],
    );
  if (settings.data !== "mnist") {
    return pair(ownPrefix(settings), async (kind) =>
      unpackTensors(assetNamed(settings.source, assets)).get(kind, "U8"),
    );
  }
  return [
    ...pair("train", (kind) => mnistFile("train", kind, readSite)),
    ...pair("t10k", (kind) => mnistFile("test", kind, readSite)),
    ...pair(ownPrefix(settings), (kind) => idxFile(kind, extra.labels.length, [extra[kind]])),
  ];
}
