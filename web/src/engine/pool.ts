/** Plays many trials at once, each in a worker of its own, apart from the run on screen. */

import { proxy, wrap } from "comlink";
import { pairs, sum } from "d3-array";
import { hasImages } from "../experiment/settings";
import { deathOf, startWorker } from "./client";
import type { Trial, TrialResult } from "./trial";
import type { WorkerApi } from "./worker";

export type TrialState = { share: number } | { result: TrialResult } | { error: unknown };

/** Every worker holds its own data and network, so large ones get fewer workers. */
function workersFor(trials: Trial[]): number {
  const most = trials.map(({ experiment: { settings } }) => {
    const weights = sum(pairs([settings.dimensions, ...settings.hidden], (a, b) => a * b));
    const rows = settings.data === "noise" ? settings.count * settings.dimensions : 0;
    if (weights > 1e6 || rows > 1e7) return 1;
    return hasImages(settings) || settings.data === "table" ? 2 : 8;
  });
  return Math.min(navigator.hardwareConcurrency, trials.length, ...most);
}

/** Tells of each trial as it goes. The function that it returns cancels whatever is left. */
export function runTrials(
  site: string,
  trials: Trial[],
  onState: (index: number, state: TrialState) => void,
): () => void {
  const queue = trials.entries();
  const workers = Array.from({ length: workersFor(trials) }, startWorker);
  for (const worker of workers) {
    const death = deathOf(worker);
    const serve = async () => {
      const api = wrap<WorkerApi>(worker);
      for (const [index, trial] of queue) {
        let isOver = false;
        const onProgress = proxy((share: number) => isOver || onState(index, { share }));
        const state = await Promise.race([api.trial(site, trial, onProgress), death]).then(
          (result) => ({ result }),
          (error) => ({ error }),
        );
        isOver = true;
        onState(index, state);
      }
      worker.terminate();
    };
    void serve();
  }
  return () => {
    for (const worker of workers) worker.terminate();
  };
}
