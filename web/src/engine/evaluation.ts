/** A network's results on its data, worked out in pieces so that the worker can answer between them. */

import type { Evaluation, Metrics } from "./core/core.mjs";
import type { Session } from "./session";

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** Work that yields now and then. */
export type Job<Result> = Generator<void, Result>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

export const ALL_ROWS = 2 ** 31 - 1;

/** Evaluates `rows`, or `limit` of them at even steps, and gives what `read` takes from that. */
export function* evaluate<Result>(
  { core, run }: Session,
  rows: Int32Array,
  limit: number,
  read: (evaluation: Evaluation) => Result,
): Job<Result> {
  const evaluation = new core.Evaluation(run, rows, limit);
  try {
    while (!evaluation.advance(run)) yield;
    return read(evaluation);
  } finally {
    evaluation.delete();
  }
}

export const metricsOf = (session: Session, split: Split, limit = ALL_ROWS): Job<Metrics> =>
  evaluate(session, session.run.rowsOf(split), limit, (done) => done.metrics(session.run));
