/** The images that an experiment trains and tests on, loaded once and kept in the core's memory. */

import { type Assets, assetNamed } from "../experiment/assets";
import { aboutImages, countIn, unpackIdxPairs } from "../experiment/idx";
import { repeated, unpackExamples } from "../experiment/own-examples";
import { hasImages, type Settings } from "../experiment/settings";
import { Problem } from "../i18n/problems";
import type { DataSpec, ImageSet, PackedImages } from "./core/core.mjs";
import { gunzip } from "./gunzip";
import SHARDS from "./mnist-shards.json";
import { type Core, guarded } from "./module";

/** Reads a file of the built site, such as "mnist/test-0-labels.bin", telling of each piece. */
export type SiteReader = (path: string, onBytes: (count: number) => void) => Promise<Uint8Array>;

/** A shard's gzipped IDX files: the images and their labels. */
export type ShardFiles = [Uint8Array, Uint8Array];

/** Does the work of `unpackShard` on another thread. */
export type Unpacker = (files: Promise<ShardFiles>) => Promise<PackedImages>;

export async function unpackShard(core: Core, files: ShardFiles): Promise<ImageSet> {
  const [images, labels] = await Promise.all(files.map(gunzip));
  return guarded(core, () => core.readIdx(images, labels));
}

export type Images = Pick<DataSpec, "images" | "testImages" | "extraImages">;

export const NO_IMAGES: Images = { images: [], testImages: [], extraImages: [] };

/** MNIST's average after gzip, which is close enough for a progress bar. */
const BYTES_PER_IMAGE = 166;

const OWN_SETS_KEPT = 3;

const TRAIN_COUNT = SHARDS.train.reduce((total, count) => total + count);

interface Shard {
  name: string;
  count: number;
}

/** The first shards of a split that hold `limit` images between them, or all for a limit of 0. */
function shardsFor(split: keyof typeof SHARDS, limit: number): Shard[] {
  const shards: Shard[] = [];
  let held = 0;
  for (const [index, count] of SHARDS[split].entries()) {
    if (limit === 0 || held < limit) shards.push({ name: `mnist/${split}-${index}`, count });
    held += count;
  }
  return shards;
}

/** All that the generated and drawn digits depend on. */
export const extrasName = ({ generated, own, dataSeed, subset }: Settings): string =>
  [generated, own, dataSeed, subset].join();

/** The generated digits and the drawn ones. The caller must delete both. */
export function makeExtras(core: Core, settings: Settings, assets: Assets): ImageSet[] {
  const { generated, dataSeed, own, subset } = settings;
  const examples = own ? unpackExamples(assetNamed(own, assets)) : [];
  const { images, labels } = repeated(examples, Math.min(subset || Infinity, TRAIN_COUNT));
  return guarded(core, () => [
    core.generateDigits(generated, dataSeed),
    core.imageSet(images, labels),
  ]);
}

export class ImageLibrary {
  private readonly sets = new Map<string, ImageSet>();
  private readonly downloads = new Map<string, Promise<void>>();
  private latestExtras: { name?: string; sets: ImageSet[] } = { sets: [] };
  /** By their asset's hash, the latest last: the training images, and any for the test. */
  private readonly ownSets = new Map<string, ImageSet[][]>();
  private expectedBytes = 0;
  private receivedBytes = 0;

  constructor(
    private readonly core: Core,
    private readonly readSite: SiteReader,
    private readonly unpackElsewhere?: Unpacker,
  ) {}

  /** From 0 to 1 while anything is on its way. */
  get downloaded(): number | undefined {
    return this.downloads.size > 0
      ? Math.min(this.receivedBytes / this.expectedBytes, 1)
      : undefined;
  }

  /** Whether `load` would have to download anything. */
  lacks({ data, subset, testSubset }: Settings): boolean {
    const shards = [...shardsFor("train", subset), ...shardsFor("test", testSubset)];
    return data === "mnist" && shards.some(({ name }) => !this.sets.has(name));
  }

  async load(settings: Settings, assets: Assets): Promise<Images> {
    if (!hasImages(settings)) return NO_IMAGES;
    if (settings.data === "images") {
      const [images, testImages = []] = this.own(settings.source, assets);
      return { ...NO_IMAGES, images, testImages };
    }
    const fetchAll = (shards: Shard[]) => Promise.all(shards.map((shard) => this.fetch(shard)));
    const [images, testImages] = await Promise.all([
      fetchAll(shardsFor("train", settings.subset)),
      fetchAll(shardsFor("test", settings.testSubset)),
    ]);
    return { images, testImages, extraImages: this.extras(settings, assets) };
  }

  /** The names of the shards that are here. */
  get shards(): string[] {
    return [...this.sets.keys()];
  }

  /** A copy of a shard, for another thread's library to `adopt`. */
  lend(name: string): PackedImages {
    return guarded(this.core, () => this.core.packImages(this.sets.get(name) as ImageSet));
  }

  adopt(name: string, packed: PackedImages): void {
    if (this.sets.has(name)) return;
    this.sets.set(
      name,
      guarded(this.core, () => this.core.adoptImages(packed)),
    );
  }

  /** Each drawing that a user adds makes a new asset, so only the latest few are kept. */
  private own(source: string, assets: Assets): ImageSet[][] {
    const { core, ownSets } = this;
    const sets =
      ownSets.get(source) ??
      unpackIdxPairs(assetNamed(source, assets)).map((pair) => {
        const isEmpty = countIn(pair) === 0 && aboutImages(assetNamed(source, assets)).areDrawn;
        return isEmpty ? [] : [guarded(core, () => core.readIdx(pair.images, pair.labels))];
      });
    ownSets.delete(source);
    ownSets.set(source, sets);
    for (const [old, stale] of [...ownSets].slice(0, -OWN_SETS_KEPT)) {
      for (const set of stale.flat()) set.delete();
      ownSets.delete(old);
    }
    return sets;
  }

  /** Only the latest are kept here. A run holds on to its own. */
  private extras(settings: Settings, assets: Assets): ImageSet[] {
    const name = extrasName(settings);
    if (this.latestExtras.name === name) return this.latestExtras.sets;
    const sets = makeExtras(this.core, settings, assets);
    for (const set of this.latestExtras.sets) set.delete();
    this.latestExtras = { name, sets };
    return sets;
  }

  private async fetch(shard: Shard): Promise<ImageSet> {
    if (!this.sets.has(shard.name) && !this.downloads.has(shard.name)) {
      if (this.downloads.size === 0) this.expectedBytes = this.receivedBytes = 0;
      this.expectedBytes += shard.count * BYTES_PER_IMAGE;
      this.downloads.set(shard.name, this.download(shard.name));
    }
    await this.downloads.get(shard.name);
    return this.sets.get(shard.name) as ImageSet;
  }

  private async download(name: string): Promise<void> {
    const read = (kind: string) =>
      this.readSite(`${name}-${kind}.bin`, (count) => {
        this.receivedBytes += count;
      });
    try {
      const files = Promise.all([read("images"), read("labels")]);
      const [, packed] = await Promise.all([
        files,
        this.unpackElsewhere?.(files).catch(() => undefined),
      ]);
      if (packed) this.adopt(name, packed);
      else this.sets.set(name, await unpackShard(this.core, await files));
    } catch {
      throw new Problem("download-failed");
    } finally {
      this.downloads.delete(name);
    }
  }
}
