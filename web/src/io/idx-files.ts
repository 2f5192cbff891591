/** The IDX files that a program about digits reads, put together again from the site's pieces. */

import { gunzipSync } from "fflate";
import type { SiteReader } from "../engine/images";
import SHARDS from "../engine/mnist-shards.json";
import { type Assets, assetNamed } from "../experiment/assets";
import type { Settings } from "../experiment/settings";
import { unpackTensors } from "../experiment/tensors";

export const HEADER_BYTES = { images: 16, labels: 8 };
export type IdxKind = keyof typeof HEADER_BYTES;

/** MNIST's own two pairs of files, or the pair that the user brought. */
export type IdxPrefix = "train" | "t10k" | "own";

export const idxName = (prefix: string, kind: IdxKind): string =>
  `${prefix}-${kind}-idx${kind === "images" ? 3 : 1}-ubyte`;

export interface IdxFile {
  name: string;
  kind: IdxKind;
  read(): Promise<Uint8Array>;
}

async function joinShards(split: keyof typeof SHARDS, kind: IdxKind, readSite: SiteReader) {
  const read = async (index: number) =>
    gunzipSync(await readSite(`mnist/${split}-${index}-${kind}.bin`, () => {}));
  const shards = await Promise.all(SHARDS[split].map((_, index) => read(index)));
  const parts = shards.map((shard, index) => shard.subarray(index && HEADER_BYTES[kind]));
  const file = new Uint8Array(await new Blob(parts).arrayBuffer());
  const count = SHARDS[split].reduce((sum, each) => sum + each);
  new DataView(file.buffer).setUint32(4, count);
  return file;
}

/** In the order of the run's rows. */
export function idxFilesFor(settings: Settings, assets: Assets, readSite: SiteReader): IdxFile[] {
  const pair = (prefix: IdxPrefix, read: (kind: IdxKind) => Promise<Uint8Array>) =>
    (["images", "labels"] as const).map((kind) => ({
      name: idxName(prefix, kind),
      kind,
      read: () => read(kind),
    }));
  if (settings.data === "images") {
    return pair("own", async (kind) =>
      unpackTensors(assetNamed(settings.source, assets)).get(kind, "U8"),
    );
  }
  if (settings.data !== "mnist") return [];
  return [
    ...pair("train", (kind) => joinShards("train", kind, readSite)),
    ...pair("t10k", (kind) => joinShards("test", kind, readSite)),
  ];
}
