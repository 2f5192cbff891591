/** The pad's strokes as text for a link: four characters a point, and a full stop between strokes. */

import { GRID_TOP } from "./experiment";

/**
 * x, y, x, y, … with y pointing down. Both run from 0 to 1 across a square, which a wide pad has in
 * its middle, with `MARGIN` more on either side.
 */
export type PadStroke = readonly number[];

/** Begins the text of strokes that leave the square. Their x is kept in steps twice as long. */
const WIDE = "w.";
const MARGIN_STEPS = 2048;
export const MARGIN = MARGIN_STEPS / GRID_TOP;

export const MOST_PAD_POINTS = 4000;
export const LONGEST_DRAWING = 5 * MOST_PAD_POINTS + WIDE.length;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const onGrid = (place: number): number => Math.round(Math.min(Math.max(place, 0), GRID_TOP));
const SQUARE = {
  place: (value: number) => onGrid(value * GRID_TOP),
  value: (place: number) => place / GRID_TOP,
};
const WIDE_X = {
  place: (value: number) => onGrid((value * GRID_TOP + MARGIN_STEPS) / 2),
  value: (place: number) => (2 * place - MARGIN_STEPS) / GRID_TOP,
};
const axisOf = (index: number, isWide: boolean) => (isWide && index % 2 === 0 ? WIDE_X : SQUARE);

/** The nearest stroke that a link can hold. */
export const snapped = (stroke: PadStroke, isWide: boolean): PadStroke =>
  stroke.map((value, i) => axisOf(i, isWide).value(axisOf(i, isWide).place(value)));

export function writeDrawing(strokes: readonly PadStroke[]): string {
  const isWide = strokes.some((stroke) => stroke.some((value) => value < 0 || value > 1));
  const write = (value: number, i: number) => {
    const place = axisOf(i, isWide).place(value);
    return DIGITS[place >> 6] + DIGITS[place & 63];
  };
  return (isWide ? WIDE : "") + strokes.map((stroke) => stroke.map(write).join("")).join(".");
}

/** Skips whatever is not a whole point. */
export function readDrawing(text: string): PadStroke[] {
  const read = ([high, low]: string, i: number) =>
    axisOf(i, text.startsWith(WIDE)).value(64 * DIGITS.indexOf(high) + DIGITS.indexOf(low));
  return (text.match(/([\w-]{4})+/g) ?? []).map((stroke) => (stroke.match(/../g) ?? []).map(read));
}
