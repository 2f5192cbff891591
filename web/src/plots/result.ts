/** The large plot: regions over a plane, or a fitted curve, with the examples on top. */

import type { Field } from "../engine/queries/results";
import {
  type Axis,
  type Box,
  boxIn,
  drawAxes,
  drawLine,
  inside,
  type Scales,
  scalesFor,
} from "./axes";
import { drawRegions, drawSignedField } from "./field";
import { traceMarker } from "./markers";
import { classColor, css } from "./palette";
import {
  drawFollowed,
  drawRings,
  drawScatter,
  type Followed,
  type Scatter,
  signedShare,
} from "./scatter";
import type { Sheet } from "./sheet";

export interface ResultScene {
  scatter: Scatter;
  across: Axis;
  up: Axis;
  isCurve: boolean;
  isSquare: boolean;
  field?: Field;
  /** Whether the field is of random weights, and so is drawn faintly. */
  isGuess?: boolean;
  regions: { offValue: number; isSolid: boolean };
  /** What one unit computes, from −1 to 1, in place of the network's output. */
  spotlight?: Field;
  /** [units × cells] of what each last hidden unit adds to a curve. */
  pieces?: { values: Float32Array; cells: number };
  /** Where an autoencoder puts each of these rows. */
  returned?: { rows: Int32Array; xs: Float32Array; ys: Float32Array };
  selected?: Int32Array;
  /** The example that Step by step follows. */
  followed?: Followed;
}

export const TRUTH_DASH = [5, 4];
export const GUESS_OPACITY = 0.35;
/** Reconstructions take the shape and the colour of this class. */
export const RETURNED = 1;

function drawPlane(sheet: Sheet, box: Box, scene: ResultScene) {
  const { field, isGuess, spotlight, scatter, regions } = scene;
  if (spotlight) drawSignedField(sheet, box, spotlight, (value) => value);
  if (spotlight || !field || field.height < 2) return;
  sheet.context.globalAlpha = isGuess ? GUESS_OPACITY : 1;
  if (scatter.coloring === "class") drawRegions(sheet, box, field, regions);
  else drawSignedField(sheet, box, field, (value) => signedShare(scatter.points.target, value));
  sheet.context.globalAlpha = 1;
}

function drawCurves(sheet: Sheet, box: Box, scene: ResultScene): void {
  const { palette } = sheet;
  const { field, pieces, spotlight, up } = scene;
  const { y } = scalesFor(box, scene.across, up);
  const curve = (values: Float32Array, color: string, width: number, dash?: number[]) => {
    const xAt = (i: number) => box.left + (i / (values.length - 1)) * box.width;
    drawLine(sheet, values.length, (i) => [xAt(i), y(values[i])], { color, width, dash });
  };
  for (let unit = 0; pieces && unit < Math.min(pieces.values.length / pieces.cells, 64); unit++) {
    const values = pieces.values.subarray(unit * pieces.cells, (unit + 1) * pieces.cells);
    curve(values, css(classColor(palette, 2 + (unit % 8)), 0.75), 1.25);
  }
  curve(scene.scatter.points.truth, palette.ink, 1.25, TRUTH_DASH);
  const opacity = scene.isGuess ? GUESS_OPACITY : 1;
  if (field?.height === 1) curve(field.values, css(classColor(palette, 1), opacity), 3);
  if (spotlight) {
    const heights = spotlight.values.map((v) => up.low + (0.5 + 0.45 * v) * (up.high - up.low));
    curve(heights, css(classColor(palette, 0)), 3);
  }
}

function drawReturned({ context, palette }: Sheet, scene: ResultScene, { x, y }: Scales): void {
  const { rows = [], xs = [], ys = [] } = scene.returned ?? {};
  const { points } = scene.scatter;
  const color = classColor(palette, RETURNED);
  const opacity = scene.isGuess ? GUESS_OPACITY : 1;
  context.beginPath();
  for (const [i, row] of rows.entries()) {
    context.moveTo(x(points.xs[row]), y(points.ys[row]));
    context.lineTo(x(xs[i]), y(ys[i]));
  }
  context.strokeStyle = css(color, 0.25 * opacity);
  context.lineWidth = palette.zoom;
  context.stroke();
  context.beginPath();
  for (const i of rows.keys()) traceMarker(context, RETURNED, x(xs[i]), y(ys[i]), 2 * palette.zoom);
  context.fillStyle = css(color, opacity);
  context.fill();
}

export function drawResult(sheet: Sheet, scene: ResultScene): void {
  const box = boxIn(sheet, sheet.palette.zoom, scene.isSquare);
  const scales = scalesFor(box, scene.across, scene.up);
  inside(sheet, box, () => {
    if (!scene.isCurve) drawPlane(sheet, box, scene);
    drawScatter(sheet, scene.scatter, scales);
    if (scene.returned) drawReturned(sheet, scene, scales);
    if (scene.isCurve) drawCurves(sheet, box, scene);
    if (scene.selected) drawRings(sheet, scene.scatter.points, scene.selected, scales);
    if (scene.followed) drawFollowed(sheet, scene.scatter, scene.followed, scales);
  });
  drawAxes(sheet, box, scene.across, scene.up);
}
