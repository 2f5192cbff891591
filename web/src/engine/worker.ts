/** The training worker. */

import { expose, proxy, transfer } from "comlink";
import type { Question } from "./answers";
import { loadCore } from "./module";
import { Player, type Snapshot } from "./player";
import { createEngine, type Engine } from "./session";
import { siteReader } from "./site-reader";
import { runTrial, type Trial } from "./trial";

/** Answers are fresh copies, so their arrays can move to the page instead of being copied again. */
function buffersIn(value: unknown, found = new Set<ArrayBufferLike>()): Set<ArrayBufferLike> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer);
  else if (typeof value === "object" && value) {
    for (const part of Object.values(value)) buffersIn(part, found);
  }
  return found;
}

class TransferringPlayer extends Player {
  override snapshot(questions: Question[]): Snapshot {
    const snapshot = super.snapshot(questions);
    return transfer(snapshot, [...buffersIn(snapshot.answers)] as ArrayBuffer[]);
  }
}

const core = loadCore();

let trialEngine: Promise<Engine> | undefined;

const api = {
  /** `site` is the address of the page. */
  start: async (site: string) =>
    proxy(new TransferringPlayer(createEngine(await core, siteReader(site))) as Player),

  /** In a worker of the pool. Its trials share one engine, and so download images once. */
  async trial(site: string, trial: Trial, onProgress: (share: number) => void) {
    trialEngine ??= core.then((loaded) => createEngine(loaded, siteReader(site)));
    return runTrial(await trialEngine, trial, onProgress);
  },
};

export type WorkerApi = typeof api;

expose(api);
