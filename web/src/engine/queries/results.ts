/** What the network makes of its data. */

import type { Grid } from "../core/core.mjs";
import { ALL_ROWS, evaluate, metricsOf, SPLITS, type Split } from "../evaluation";
import type { Session } from "../session";
import { columnIn } from "./data";
import { MOVING_SAMPLE, query, resting } from "./query";

export interface Field {
  width: number;
  height: number;
  /** [cells × outputs], row by row from the bottom. */
  values: Float32Array;
}

/** The multiply-adds that one field may take, so that a huge network gets a coarser one. */
const FIELD_WORK = 4e8;

/** With several targets, the field is of one of them. */
type GridOfTarget = Grid & { target?: number };

export function fieldOf({ core, run }: Session, { target = 0, ...wanted }: GridOfTarget): Field {
  const side = Math.max(12, Math.floor(Math.sqrt(FIELD_WORK / run.parameterCount())));
  const [width, height] =
    wanted.height === 1
      ? [Math.min(wanted.width, side * side), 1]
      : [Math.min(wanted.width, side), Math.min(wanted.height, side)];
  const all = core.decisionField(run, { ...wanted, width, height });
  return { width, height, values: columnIn(all, core.targetCount(run), target) };
}

export const field = query(fieldOf);

/** [units × cells] */
export const pieces = query(({ core, run }, { target = 0, ...grid }: GridOfTarget) =>
  core.curvePieces(run, grid, target),
);

export const metrics = query(
  function* (session, split: Split, isMoving) {
    const result = yield* metricsOf(session, split, isMoving ? MOVING_SAMPLE : ALL_ROWS);
    return { ...result, isSample: result.count < session.run.countOf(split) };
  },
  resting(0, 400),
);

/** A cell of the confusion matrix. */
export interface Cell {
  split: Split;
  actual: number;
  predicted: number;
}

export const rowsInCell = query(function* (session, cell: Cell, isMoving) {
  const { core, run } = session;
  const targets = core.targetsOf(run);
  const rows = run.rowsOf(cell.split).filter((row) => targets[row] === cell.actual);
  return yield* evaluate(session, rows, isMoving ? MOVING_SAMPLE : ALL_ROWS, (done) => {
    const predicted = done.predicted();
    return done.rows().filter((_, i) => predicted[i] === cell.predicted);
  });
});

export interface Example {
  row: number;
  split: Split;
  inputs: number[];
  targets: number[];
  outputs: number[];
  /** For classification, the class. */
  predicted: number;
}

/** The first few examples, or the chosen ones, for data that cannot be plotted. */
export const examples = query(function* (session, wanted: { rows?: number[]; limit: number }) {
  const { core, run } = session;
  const targets = core.targetsOf(run);
  const width = core.targetCount(run);
  const found: Example[] = [];
  for (const split of SPLITS) {
    const chosen = run.rowsOf(split).filter((row) => wanted.rows?.includes(row) ?? true);
    const rows = chosen.slice(0, wanted.limit);
    const predicted = yield* evaluate(session, rows, ALL_ROWS, (done) => done.predicted());
    for (const [i, row] of rows.entries()) {
      const inputs = core.rowOf(run, row);
      const outputs = [...core.predictRows(run, inputs)];
      const own = [...targets.subarray(row * width, (row + 1) * width)];
      found.push({
        row,
        split,
        inputs: [...inputs],
        targets: own,
        outputs,
        predicted: predicted[i],
      });
    }
  }
  return found;
});
