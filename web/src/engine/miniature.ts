/** What a run has learnt, in few enough numbers to keep hundreds: a coarse field and some examples. */

import { range } from "d3-array";
import { hasImages, isCurve } from "../experiment/settings";
import { axesOf, DEFAULT_VIEW } from "../experiment/view";
import type { Axis } from "./core/core.mjs";
import { type Field, fieldOf } from "./queries/results";
import type { Session } from "./session";

const FIELD_SIDE = 40;
const CURVE_CELLS = 120;
const MOST_POINTS = 120;

/** Places are shares of the plot's frame, from 0 to 1, and so is whatever a regression predicts. */
export interface Miniature {
  kind: "regions" | "surface" | "curve";
  field: Field;
  /** What an output gives for another class. */
  offValue: number;
  /** Of the training examples: each one's place across and up, and its target. */
  points: [across: number, up: number, target: number][];
}

const shareOf = ({ low, high }: Axis, value: number): number => (value - low) / (high - low);

/** Of the columns that the Result card plots in this view. Images have none. */
export function miniatureOf(session: Session, view = DEFAULT_VIEW): Miniature | undefined {
  const { core, run, settings, network } = session;
  if (hasImages(settings) || settings.task === "none") return undefined;
  const classifies = settings.task === "classification";
  if (!classifies && network.widths.at(-1) !== 1) return undefined;
  const kind = classifies ? "regions" : isCurve(settings) ? "curve" : "surface";
  const { columns, target } = core.frameOf(run);
  const { across: xColumn, up: yColumn } = axesOf(settings, view);
  const [width, height] = kind === "curve" ? [CURVE_CELLS, 1] : [FIELD_SIDE, FIELD_SIDE];
  const field = fieldOf(session, { width, height, xColumn, yColumn });
  if (!classifies) field.values = field.values.map((value) => shareOf(target, value));

  const [xs, targets] = [core.columnOf(run, xColumn), core.targetsOf(run)];
  const [ys, up] =
    yColumn !== xColumn ? [core.columnOf(run, yColumn), columns[yColumn]] : [targets, target];
  const rows = run.rowsOf("train");
  const points = range(0, rows.length, Math.max(rows.length / MOST_POINTS, 1))
    .map((at) => rows[Math.min(Math.floor(at), rows.length - 1)])
    .map((row): Miniature["points"][number] => [
      shareOf(columns[xColumn], xs[row]),
      shareOf(up, ys[row]),
      classifies ? targets[row] : shareOf(target, targets[row]),
    ]);
  return { kind, field, offValue: network.offValue, points };
}
