/** The pad's strokes as text for a link: four characters a point, and a full stop between strokes. */

import { GRID_TOP } from "./experiment";

/** x, y, x, y, … from 0 to 1 across the pad, with y pointing down. */
export type PadStroke = readonly number[];

export const MOST_PAD_POINTS = 4000;
export const LONGEST_DRAWING = 5 * MOST_PAD_POINTS;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** The nearest coordinate that a link can hold. */
export const snapped = (coordinate: number): number =>
  Math.round(Math.min(Math.max(coordinate, 0), 1) * GRID_TOP) / GRID_TOP;

function writeCoordinate(coordinate: number): string {
  const place = Math.round(snapped(coordinate) * GRID_TOP);
  return DIGITS[place >> 6] + DIGITS[place & 63];
}

const readCoordinate = ([high, low]: string): number =>
  (64 * DIGITS.indexOf(high) + DIGITS.indexOf(low)) / GRID_TOP;

export const writeDrawing = (strokes: readonly PadStroke[]): string =>
  strokes.map((stroke) => stroke.map(writeCoordinate).join("")).join(".");

/** Skips whatever is not a whole point. */
export const readDrawing = (text: string): PadStroke[] =>
  (text.match(/([\w-]{4})+/g) ?? []).map((stroke) =>
    (stroke.match(/../g) ?? []).map(readCoordinate),
  );
