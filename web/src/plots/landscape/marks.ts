/** What lies on a landscape, in any of its shapes: the run's path and next step, and the racers. */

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
  /** The line that a step takes, from its first point to its last. */
  stride(from: Spot, to: Spot): Point[];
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
export function strokeRimmed(sheet: Sheet, color: string, width: number): void {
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

/** Steps that are far enough apart to tell get a bead each. An edit is a dashed jump. */
function drawPath(sheet: Sheet, picture: Picture, path: Place[], color: string): void {
  const { context, palette } = sheet;
  for (const isEdited of [true, false]) {
    context.beginPath();
    for (let i = 1; i < path.length; i++) {
      if (path[i].isEdited !== isEdited) continue;
      const [first, ...rest] = picture.stride(path[i - 1], path[i]);
      context.moveTo(...first);
      for (const point of rest) context.lineTo(...point);
    }
    context.setLineDash(isEdited ? [2 * palette.zoom, 5 * palette.zoom] : []);
    strokeRimmed(sheet, color, isEdited ? 1.25 : 1.75);
  }
  context.beginPath();
  const points = path.map(picture.pointOf);
  for (let i = 1; i < path.length; i++) {
    const [[x, y], before] = [points[i], points[i - 1]];
    const isApart = Math.hypot(x - before[0], y - before[1]) > 7 * palette.zoom;
    if (isApart && path[i].step - path[i - 1].step <= 1) {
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
  const { palette } = sheet;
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
  const here = picture.pointOf(path[path.length - 1]);
  if (next) drawArrow(sheet, here, picture.pointOf(next), nextStepColor(palette));
  drawDot(sheet, here, 6, palette.ink, surface);
  for (const { path: own, color, label } of shown) {
    drawDot(sheet, picture.pointOf(own[own.length - 1]), 4.5, color, surface, label);
  }
}
