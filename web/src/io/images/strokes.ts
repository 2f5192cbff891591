/** Drawings as lines of JSON: Glassnet's own form, and that of Quick, Draw! */

import type { Stroke } from "../../engine/digits/reading";
import { Problem } from "../../i18n/problems/drawings";
import { type Line, splitLines } from "./lines";

/** In characters: of one drawing, or of a file that is one JSON array. */
const LONGEST_JSON = 50_000_000;

/** The items of a file that is one JSON array count as its lines. */
function itemsOf(text: string): Line[] | undefined {
  if (text.length > LONGEST_JSON || !/^\s*\[\s*\{/.test(text)) return undefined;
  try {
    const items: unknown[] = JSON.parse(text);
    return items.map((item, index) => ({ text: JSON.stringify(item), number: index + 1 }));
  } catch {
    return undefined; // its first line will be refused
  }
}

export const linesIn = (text: string): Line[] =>
  itemsOf(text) ?? splitLines(text, LONGEST_JSON).filter((line) => /\S/.test(line.text));

const FARTHEST = 1e30;

/** {"strokes": [[[x, y], …], …], "label": …} or {"drawing": [[[x, …], [y, …]], …], "word": …} */
export function drawingIn({ text, number }: Line): { strokes: Stroke[]; label?: string } {
  try {
    const { strokes, drawing, word, label = word } = JSON.parse(text.trim());
    const paths: number[][][] =
      strokes ??
      drawing.map(([xs, ys]: number[][]) => {
        if (xs.length !== ys.length) throw new RangeError();
        return xs.map((x, i) => [x, ys[i]]);
      });
    // The core works in float32, in which coordinates far from 0 would lose their detail.
    const [left, top] = paths.find((path) => path.length > 0)?.[0] ?? [];
    const from = (origin: number, value: unknown) => {
      if (typeof value !== "number" || Math.abs(value) > FARTHEST) throw new RangeError();
      return value - origin;
    };
    const flat = paths.map((path) => {
      const stroke: number[] = [];
      path.forEach((point) => {
        if (point.length > 2) throw new RangeError();
        stroke.push(from(left, point[0]), from(top, point[1]));
      });
      return stroke;
    });
    const isLabel = typeof label === "string" || typeof label === "number";
    return { strokes: flat, label: isLabel ? String(label) : undefined };
  } catch {
    throw new Problem("bad-drawing", { line: number });
  }
}
