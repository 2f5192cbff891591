/** The box of a plot, its scales, and their labelled axes. */

import { range, ticks } from "d3-array";
import { brief } from "../i18n/numbers";
import type { Sheet } from "./sheet";
import { type Point, thinned } from "./thinning";

export interface Axis {
  low: number;
  high: number;
  label: string;
  isLog?: boolean;
  /** Ticks only at whole numbers. */
  isWhole?: boolean;
  /** In place of round numbers. */
  ticks?: number[];
  format?: (value: number) => string;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = { left: 52, right: 12, top: 8, bottom: 34 };

/** The room inside the axes. A square is centred. */
export function boxIn(size: { width: number; height: number }, zoom: number, square = false): Box {
  const width = Math.max(size.width - (MARGIN.left + MARGIN.right) * zoom, 1);
  const height = Math.max(size.height - (MARGIN.top + MARGIN.bottom) * zoom, 1);
  const box = { left: MARGIN.left * zoom, top: MARGIN.top * zoom, width, height };
  if (!square) return box;
  const side = Math.min(width, height);
  const [left, top] = [box.left + (width - side) / 2, box.top + (height - side) / 2];
  return { left, top, width: side, height: side };
}

/** 0 at the axis's low end and 1 at its high end. */
export function shareOf(
  { low, high, isLog }: Pick<Axis, "low" | "high" | "isLog">,
  value: number,
): number {
  if (!isLog) return (value - low) / (high - low);
  return Math.log(Math.max(value, low / 10) / low) / Math.log(high / low);
}

export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

/** Values far outside are drawn as if merely well outside, which canvases handle better. */
const tame = (share: number): number => Math.min(Math.max(share, -20), 20);

export const scalesFor = (box: Box, across: Axis, up: Axis): Scales => ({
  x: (value) => box.left + tame(shareOf(across, value)) * box.width,
  y: (value) => box.top + (1 - tame(shareOf(up, value))) * box.height,
});

function ticksOf(axis: Axis, count: number): number[] {
  const { low, high, isLog, isWhole } = axis;
  if (axis.ticks) return axis.ticks;
  if (!isLog) return ticks(low, high, count).filter((tick) => !isWhole || Number.isInteger(tick));
  const [first, last] = [Math.ceil(Math.log10(low) - 1e-9), Math.floor(Math.log10(high) + 1e-9)];
  const step = Math.max(Math.ceil((last - first) / count), 1);
  return range(first, last + 1, step).map((power) => 10 ** power);
}

/** Short enough for a margin: 120000 gives "120k". */
function tickText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6 && size < 1e9) return `${brief(value / 1e6, 5)}M`;
  return size >= 1e4 && size < 1e6 ? `${brief(value / 1e3, 5)}k` : brief(value, 6);
}

export function drawAxes(sheet: Sheet, box: Box, across: Axis, up: Axis, withGrid = false): void {
  const { context, palette } = sheet;
  const { zoom } = palette;
  const { x, y } = scalesFor(box, across, up);
  const bottom = box.top + box.height;
  context.save();
  context.fillStyle = palette.muted;
  context.strokeStyle = palette.grid;
  context.lineWidth = zoom;
  context.textBaseline = "middle";
  context.beginPath();

  context.textAlign = "center";
  for (const tick of ticksOf(across, Math.max(box.width / (70 * zoom), 2))) {
    const text = (across.format ?? tickText)(tick);
    const rightmost = sheet.width - context.measureText(text).width / 2;
    context.fillText(text, Math.min(x(tick), rightmost), bottom + 12 * zoom);
    context.moveTo(x(tick), bottom);
    context.lineTo(x(tick), bottom + 3 * zoom);
  }
  context.fillText(across.label, box.left + box.width / 2, bottom + 27 * zoom, box.width);

  context.textAlign = "right";
  let widest = 0;
  for (const tick of ticksOf(up, Math.max(box.height / ((withGrid ? 36 : 70) * zoom), 2))) {
    const text = (up.format ?? tickText)(tick);
    widest = Math.max(widest, context.measureText(text).width);
    context.fillText(text, box.left - 6 * zoom, y(tick));
    context.moveTo(box.left - 3 * zoom, y(tick));
    context.lineTo(withGrid ? box.left + box.width : box.left, y(tick));
  }
  if (!withGrid) context.rect(box.left, box.top, box.width, box.height);
  context.stroke();

  const offset = withGrid ? 46 * zoom : Math.min(widest + 18 * zoom, 46 * zoom);
  context.translate(box.left - offset, box.top + box.height / 2);
  context.rotate(-Math.PI / 2);
  context.textAlign = "center";
  context.fillText(up.label, 0, 0, box.height + 12);
  context.restore();
}

/** Draws with everything outside the box cut off. */
export function inside({ context }: Sheet, box: Box, draw: () => void): void {
  context.save();
  context.beginPath();
  context.rect(box.left, box.top, box.width, box.height);
  context.clip();
  draw();
  context.restore();
}

export interface Stroke {
  color: string;
  width?: number;
  dash?: number[];
}

/** Joins `count` points, and leaves a gap at any that is not a number. */
export function drawLine(
  { context, palette, ratio }: Sheet,
  count: number,
  pointAt: (index: number) => Point,
  { color, width = 2, dash = [] }: Stroke,
): void {
  context.beginPath();
  let isDown = false;
  for (const [x, y] of thinned(count, pointAt, 0.15 / ratio)) {
    if (!isDown) context.moveTo(x, y);
    isDown = Number.isFinite(y);
    if (isDown) context.lineTo(x, y);
  }
  context.strokeStyle = color;
  context.lineWidth = width * palette.zoom;
  context.setLineDash(dash.map((length) => length * palette.zoom));
  context.stroke();
  context.setLineDash([]);
}
