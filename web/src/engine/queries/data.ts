/** The examples, as plots show them. */

import type { DataName } from "../../experiment/data-sets";
import { resolve } from "../../experiment/resolve";
import type { Axis } from "../core/core.mjs";
import { SPLITS } from "../evaluation";
import { recipeFor } from "../specs";
import { IGNORES_WEIGHTS, query } from "./query";

export interface Points {
  /** For every row there has been, in the user's units. On a curve, y is the target. */
  xs: Float32Array;
  ys: Float32Array;
  targets: Float32Array;
  /** The rows in use. */
  rows: Record<(typeof SPLITS)[number], Int32Array>;
  /** Rows from this one on were added by hand. */
  firstAdded: number;
  across: Axis;
  up: Axis;
  target: Axis;
  /** The true curve at even steps, if it is known. */
  truth: Float32Array;
}

/** One column of a matrix that is this wide. */
export const columnIn = (values: Float32Array, width: number, column: number): Float32Array =>
  width === 1 ? values : values.filter((_, i) => i % width === column);

/** `target` picks one of several. */
type Plotted = { across: number; up: number; target?: number };

export const points = query(({ core, run }, columns: Plotted): Points => {
  const frame = core.frameOf(run);
  const targets = columnIn(core.targetsOf(run), core.targetCount(run), columns.target ?? 0);
  const target = core.targetAxis(run, columns.target ?? 0);
  const last = frame.columns.length - 1;
  const [across, up] = [Math.min(columns.across, last), Math.min(columns.up, last)];
  const [train, validation, test] = SPLITS.map((split) => run.rowsOf(split));
  return {
    xs: core.columnOf(run, across),
    ys: last === 0 ? targets.slice() : core.columnOf(run, up),
    targets,
    rows: { train, validation, test },
    firstAdded: core.firstRowCount(run),
    across: frame.columns[across],
    up: last === 0 ? target : frame.columns[up],
    target,
    truth: core.truthOf(run, 300),
  };
}, IGNORES_WEIGHTS);

/** A few rows of each generator, for the picker. */
export const thumbnails = query(
  ({ core }, names: readonly DataName[]) =>
    names.map((data) => core.generateRows({ ...recipeFor(resolve({ data })), count: 160 }, 1)),
  IGNORES_WEIGHTS,
);
