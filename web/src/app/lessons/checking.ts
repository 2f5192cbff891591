/** Replays a class's hand-ins in a few workers at once. */

import { wrap } from "comlink";
import { deathOf } from "../../engine/client";
import { shellText } from "../../i18n/shell";
import type { CheckWorkerApi } from "../../lessons/check-worker";
import type { Verdict } from "../../lessons/checker";
import type { Lesson } from "../../lessons/format";
import type { FoundLink } from "../../lessons/hand-in";

const MOST_WORKERS = 4;
/** Another worker has to load the module, and perhaps the digits, so it needs this much to do. */
const LINKS_PER_WORKER = 10;

/** Tells of each verdict as it comes, with its link's index. Resolves when done or aborted. */
export async function checkAll(
  lesson: Lesson,
  links: readonly FoundLink[],
  signal: AbortSignal,
  onVerdict: (index: number, verdict: Verdict) => void,
): Promise<void> {
  const wanted = Math.ceil(links.length / LINKS_PER_WORKER);
  const workers = Array.from(
    { length: Math.min(wanted, navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new Worker(new URL("../../lessons/check-worker.ts", import.meta.url), { type: "module" }),
  );
  const queue = links.entries();
  const serve = async (worker: Worker) => {
    const checker = await wrap<CheckWorkerApi>(worker).start(location.href, lesson);
    for (const [index, link] of queue) onVerdict(index, await checker.check(link));
  };
  const aborted = new Promise((resolve) => {
    signal.onabort = resolve;
  });
  try {
    const served = workers.map((worker) =>
      Promise.race([serve(worker), deathOf(worker, new Error(shellText().notLoaded))]),
    );
    await Promise.race([Promise.all(served), aborted]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
