/** What lies on a landscape, in any of its shapes: the run's path and next step, and the racers. */

import { group, pairs } from "d3-array";
import type { Place } from "../../engine/core/core.mjs";
import type { Box } from "../axes";
import { traceMarker } from "../markers";
import { classColor, css, type Palette } from "../palette";
import type { Sheet } from "../sheet";
import type { Point } from "../thinning";

export type Spot = Pick<Place, "across" | "up">;

/** One shape of the picture, at one size. */
export interface Picture {
  /** What changes only with the losses, and is worth keeping between frames. */
  drawGround(sheet: Sheet): void;
  /** Marks are cut off at its edges. */
  box: Box;
  pointOf(spot: Spot): Point;
  /** Whether it lies within the frame, and whether it is then behind a ridge. */
  holds(spot: Spot): boolean;
  hides?(spot: Spot): boolean;
  /** Set if a step bends with the ground: the spots along it, from its first to its last. */
  stride?(from: Spot, to: Spot): Spot[];
  spotAt(point: Point): Spot | undefined;
  /** Where the axes' names go. `turn` is in degrees, and `room` is the length that one may take. */
  labels: { axis: "across" | "up" | "loss"; at: Point; turn: number; room: number }[];
}

export interface Marks {
  path: Place[];
  next?: Spot;
  /** The share of their steps that the racers have taken. */
  raced: number;
  racers: { path: Place[]; steps: number; label: number }[];
}

/** Of the classes' colours and shapes, those that stand out on the landscape's greens. */
export const RACER_LABELS = [7, 4, 0, 1, 3, 8];

export const nextStepColor = (palette: Palette): string => css(classColor(palette, 7));

/** A line with a rim of the page's colour, so that it shows on any ground. */
function strokeRimmed(sheet: Sheet, color: string, width: number): void {
  const { context, palette } = sheet;
  context.strokeStyle = css(palette.surface, 0.7);
  context.lineWidth = (width + 1.75) * palette.zoom;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width * palette.zoom;
  context.stroke();
}

function drawDot(
  sheet: Sheet,
  [x, y]: Point,
  radius: number,
  fill: string,
  rim: string,
  label = 0,
) {
  const { context, palette } = sheet;
  context.beginPath();
  traceMarker(context, label, x, y, radius * palette.zoom);
  context.fillStyle = fill;
  context.strokeStyle = rim;
  context.lineWidth = 1.5 * palette.zoom;
  context.fill();
  context.stroke();
}

/** What lies behind a ridge shows this much. */
const HIDDEN_OPACITY = 0.35;

/** An edit is a dashed jump. A step that neither starts nor ends in the frame would only be clutter. */
function drawSteps(sheet: Sheet, picture: Picture, path: Place[], color: string): void {
  const { context, palette } = sheet;
  const { holds, hides, pointOf, stride = (...ends) => ends } = picture;
  const pieces = pairs(path)
    .filter((ends) => ends.some(holds))
    .flatMap(([from, to]) =>
      pairs(stride(from, to), (a, b) => ({
        ends: [pointOf(a), pointOf(b)],
        style: Number(to.isEdited) + 2 * Number(hides?.(b) ?? false),
      })),
    );
  for (const [style, own] of group(pieces, (piece) => piece.style)) {
    context.beginPath();
    for (const [i, { ends }] of own.entries()) {
      if (ends[0].some((value, axis) => value !== own[i - 1]?.ends[1][axis]))
        context.moveTo(...ends[0]);
      context.lineTo(...ends[1]);
    }
    const isEdited = style % 2 === 1;
    context.globalAlpha = style >= 2 ? HIDDEN_OPACITY : 1;
    context.setLineDash(isEdited ? [2 * palette.zoom, 5 * palette.zoom] : []);
    strokeRimmed(sheet, color, isEdited ? 1.25 : 1.75);
  }
  context.globalAlpha = 1;
  context.setLineDash([]);
}

/** Steps that are far enough apart to tell get a bead each. */
function drawPath(sheet: Sheet, picture: Picture, path: Place[], color: string): void {
  const { context, palette } = sheet;
  drawSteps(sheet, picture, path, color);
  context.beginPath();
  const points = path.map(picture.pointOf);
  for (let i = 1; i < path.length; i++) {
    const [[x, y], before] = [points[i], points[i - 1]];
    const isApart = Math.hypot(x - before[0], y - before[1]) > 7 * palette.zoom;
    if (isApart && path[i].step - path[i - 1].step <= 1 && !picture.hides?.(path[i])) {
      traceMarker(context, 0, x, y, 2.4 * palette.zoom);
    }
  }
  context.fillStyle = color;
  context.fill();
}

/** One too short to have a head is left out. */
function drawArrow(sheet: Sheet, from: Point, to: Point, color: string): void {
  const { context, palette } = sheet;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!(length > 7 * palette.zoom)) return;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = Math.min(8 * palette.zoom, length / 2);
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  for (const side of [-0.5, 0.5]) {
    context.moveTo(to[0] - barb * Math.cos(angle + side), to[1] - barb * Math.sin(angle + side));
    context.lineTo(...to);
  }
  strokeRimmed(sheet, color, 2.25);
}

export function drawMarks(sheet: Sheet, picture: Picture, marks: Marks): void {
  const { context, palette } = sheet;
  const { path, next, racers, raced } = marks;
  const surface = css(palette.surface);
  drawPath(sheet, picture, path, palette.ink);
  const shown = racers.map((racer) => ({
    label: racer.label,
    color: css(classColor(palette, racer.label)),
    path: racer.path.slice(0, 1 + Math.round(raced * racer.steps)),
  }));
  for (const racer of shown) drawPath(sheet, picture, racer.path, racer.color);
  drawDot(sheet, picture.pointOf(path[0]), 4, surface, palette.ink);
  const end = path[path.length - 1];
  const here = picture.pointOf(end);
  if (next && picture.holds(end))
    drawArrow(sheet, here, picture.pointOf(next), nextStepColor(palette));
  context.globalAlpha = picture.hides?.(end) ? 2 * HIDDEN_OPACITY : 1;
  drawDot(sheet, here, 6, palette.ink, surface);
  context.globalAlpha = 1;
  for (const { path: own, color, label } of shown) {
    drawDot(sheet, picture.pointOf(own[own.length - 1]), 4.5, color, surface, label);
  }
}
