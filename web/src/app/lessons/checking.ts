/** Replays hand-ins in a few workers at once. */

import CHECK_WORKER from "../../lessons/check-worker.ts?worker&url";
import type { CheckService, Job } from "../../lessons/checker";
import { type Pool, workersFor } from "../../lessons/marking";
import { inWorkers } from "../../runtime/workers";

/** Each may come to hold the digits. */
const MOST_WORKERS = 6;

export const poolUntil =
  (signal: AbortSignal): Pool =>
  (jobs, work) =>
    inWorkers<CheckService, Job>(
      CHECK_WORKER,
      Math.min(workersFor(jobs), MOST_WORKERS),
      jobs,
      work,
      signal,
    );
