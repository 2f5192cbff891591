/** Questions that a user's own table raises: is this any good, what matters, and what of these rows? */

import { assetNamed } from "../../experiment/assets";
import { spansOf, unpackTableNames } from "../../experiment/table";
import type { Job, Split } from "../evaluation";
import type { Session } from "../session";
import { IGNORES_WEIGHTS, query, resting } from "./query";

export const baseline = query(
  ({ core, run }, split: Split) => core.baseline(run, split),
  IGNORES_WEIGHTS,
);

/** The multiply-adds between two chances for the worker to do something else. */
const WORK = 1e8;
const rowsAtATime = ({ run }: Session): number => Math.ceil(WORK / run.parameterCount());

const SHUFFLED_ROWS = { least: 50, most: 2000 };

/** For each of the user's columns, the accuracy or R² that is lost when it is shuffled. */
export function* importanceOf(session: Session, split: Split) {
  const { core, run, settings, assets } = session;
  const names = unpackTableNames(assetNamed(settings.source, assets));
  const { least, most } = SHUFFLED_ROWS;
  const limit = Math.min(Math.max(rowsAtATime(session), least), most);
  const found: { input: string; mean: number; deviation: number }[] = [];
  for (const [i, { first, count }] of spansOf(names).entries()) {
    found.push({
      input: names.columns[i].name,
      ...core.importance(run, split, limit, first, count),
    });
    yield;
  }
  return found.sort((a, b) => b.mean - a.mean);
}

/** A moving run is answered in one go, so a large one gets its answer only once it is paused. */
export const importance = query(
  function* (session, split: Split, isMoving) {
    const { run, settings } = session;
    const rows = Math.min(run.countOf(split), SHUFFLED_ROWS.most);
    const isHeavy = rows * settings.dimensions * run.parameterCount() > WORK / 4;
    return isMoving && isHeavy ? undefined : yield* importanceOf(session, split);
  },
  resting(500, 500),
);

/** [rows × width]: for each raw row a score for each class, or the outputs of any other task. */
export function* scoresFor(session: Session, raw: Float32Array): Job<Float32Array> {
  const { core, run, network, settings } = session;
  const [columns, units] = [settings.dimensions, network.widths.at(-1) ?? 1];
  const medians = raw.some(Number.isNaN) ? core.mediansOf(run) : [];
  const width = network.classes || units;
  const scores = new Float32Array((raw.length / columns) * width);
  const size = Math.min(rowsAtATime(session), 2000);
  for (let first = 0; first * columns < raw.length; first += size) {
    const filled = raw
      .subarray(first * columns, (first + size) * columns)
      .map((value, i) => (Number.isNaN(value) ? medians[i % columns] : value));
    const outputs = core.predictRows(run, filled);
    if (width === units) scores.set(outputs, first * width);
    else {
      for (const [row, lone] of outputs.entries())
        scores.set(core.classScores(run, Float32Array.of(lone)), (first + row) * width);
    }
    yield;
  }
  return scores;
}

export const outputsFor = query((session, raw: ArrayLike<number>) =>
  scoresFor(session, Float32Array.from(raw)),
);

/** Each column's median over the training rows, and a little more than its range. */
export const columnRanges = query(({ core, run }, _: null) => {
  const medians = core.mediansOf(run);
  return core.frameOf(run).columns.map((axis, column) => ({ ...axis, median: medians[column] }));
}, IGNORES_WEIGHTS);
