/** Runs errands for the worker that trains, on a module and a copy of the images of its own. */

import { transfer } from "comlink";
import type { Assets } from "../experiment/assets";
import type { Settings } from "../experiment/settings";
import { serveWithoutWords } from "../runtime/workers";
import type { DistortionErrand, PackedImages, RecordErrand } from "./core/core.mjs";
import { type ShardFiles, unpackShard } from "./images";
import { guarded, loadCore } from "./module";
import { createEngine, Session } from "./session";
import { siteReader } from "./site-reader";

async function start(site: string) {
  const core = await loadCore();
  const engine = createEngine(core, siteReader(site));
  let session: Session;
  return {
    async unpack(files: ShardFiles): Promise<PackedImages> {
      const images = await unpackShard(core, files);
      const packed = guarded(core, () => core.packImages(images));
      images.delete();
      return transfer(packed, [packed.ink.buffer]);
    },
    lacking: (shards: string[]) => shards.filter((name) => !engine.library.shards.includes(name)),
    adopt: (name: string, packed: PackedImages) => engine.library.adopt(name, packed),
    async open(settings: Settings, assets: Assets): Promise<void> {
      const next = await Session.open(engine, { experiment: { settings, changes: [] }, assets });
      session?.close();
      session = next;
    },
    record: (errand: RecordErrand) =>
      guarded(core, () => core.runRecordErrand(session.run, errand)),
    distort(errand: DistortionErrand) {
      const images = guarded(core, () => core.runDistortionErrand(session.run, errand));
      return transfer(images, [images.ink.buffer]);
    },
  };
}

export type HelperService = Awaited<ReturnType<typeof start>>;

serveWithoutWords(start);
