/** A coarse grid of losses made smooth, with the levels of its contours and their colours. */

import { extent, range, ticks } from "d3-array";
import { type ContourMultiPolygon, contours } from "d3-contour";
import type { Palette, Rgb } from "../palette";

/** Shares of the frame, from 0 to 1, across and up. */
export type Share = readonly [across: number, up: number];

export interface Relief {
  side: number;
  /** Row by row from the bottom. What has overflowed is as high as the highest. */
  values: Float64Array;
  low: number;
  high: number;
  levels: number[];
  /** For each level, the outlines of all that lies above it. */
  outlines: Share[][][];
}

/** Through b and c, at 0 and 1. It is exact for a parabola, so a bowl stays a bowl. */
const cubic = (a: number, b: number, c: number, d: number, t: number): number =>
  b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));

/** Makes each row `factor` times as fine, and turns the rows into columns. */
function refinedAndTurned(values: Float64Array, width: number, factor: number): Float64Array {
  const [height, finer] = [values.length / width, (width - 1) * factor + 1];
  const result = new Float64Array(finer * height);
  for (let row = 0; row < height; row++) {
    const v = values.subarray(row * width, (row + 1) * width);
    for (let column = 0; column < finer; column++) {
      const i = Math.min(Math.floor(column / factor), width - 2);
      const before = i > 0 ? v[i - 1] : 3 * (v[0] - v[1]) + v[2];
      const after = i < width - 2 ? v[i + 2] : 3 * (v[i + 1] - v[i]) + v[i - 1];
      const value = cubic(before, v[i], v[i + 1], after, column / factor - i);
      // Beside a cliff a cubic swings far too low, and would dig a pit that is not there.
      result[column * height + row] = Math.max(value, 0.7 * Math.min(v[i], v[i + 1]));
    }
  }
  return result;
}

const ROUND_STEPS = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];
const MOST_LEVELS = 13;

/** Even steps, or where the loss spans powers of ten, even ratios: those show the valley's floor. */
export function levelsFor(low: number, high: number): number[] {
  if (!(high > low * (1 + 1e-5))) return [];
  const isInside = (level: number) => level > low && level < high;
  if (high < 12 * low) return ticks(low, high, 10).filter(isInside);
  const least = Math.max(low, Math.min(high / 1000, 1));
  const powers = range(Math.floor(Math.log10(least)), Math.log10(high));
  const choices = ROUND_STEPS.map((steps) =>
    powers
      .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
      .filter((level) => level >= least && isInside(level)),
  );
  const levels = choices.find(({ length }) => length <= MOST_LEVELS) ?? choices[choices.length - 1];
  return levels.filter((_, i) => i % Math.ceil(levels.length / MOST_LEVELS) === 0);
}

/** d3 puts a grid's points in the middles of cells, so outlines reach half a cell past the frame. */
const ringsOf = ({ coordinates }: ContourMultiPolygon, side: number): Share[][] =>
  coordinates
    .flat()
    .map((ring) => ring.map(([x, y]): Share => [(x - 0.5) / (side - 1), (y - 0.5) / (side - 1)]));

/** Undefined if every loss has overflowed. `cells` is a power of two. */
export function reliefOf(losses: Float64Array, width: number, cells: number): Relief | undefined {
  const [low, high] = extent(losses.filter(Number.isFinite));
  if (low === undefined) return undefined;
  const factor = Math.max(cells / (width - 1), 1);
  const side = (width - 1) * factor + 1;
  const finite = losses.map((loss) => (Number.isFinite(loss) ? loss : high));
  const values = refinedAndTurned(refinedAndTurned(finite, width, factor), width, factor);
  const levels = levelsFor(low, high);
  const tracer = contours().size([side, side]);
  // A contour is placed between two points as if the ground were straight, and its root is straighter.
  const roots = Array.from(values, Math.cbrt);
  const outlines = levels.map((level) => ringsOf(tracer.contour(roots, Math.cbrt(level)), side));
  return { side, values, low, high, levels, outlines };
}

/** Between the four nearest points. */
export function lossAt({ side, values }: Relief, across: number, up: number): number {
  const [x, y] = [across, up].map((share) => Math.min(Math.max(share, 0), 1) * (side - 1));
  const [column, row] = [Math.min(Math.floor(x), side - 2), Math.min(Math.floor(y), side - 2)];
  const along = (cell: number) => values[cell] + (x - column) * (values[cell + 1] - values[cell]);
  const below = along(row * side + column);
  return below + (y - row) * (along((row + 1) * side + column) - below);
}

// Neither orange nor blue, which mean a sign. The valley is nearest to the page's own colour in both
// themes, because that is where paths end and must be seen best.
const RAMPS: Record<"light" | "dark", Rgb[]> = {
  light: [
    [255, 252, 232],
    [231, 244, 210],
    [184, 224, 198],
    [134, 193, 190],
    [101, 152, 174],
  ],
  dark: [
    [17, 22, 40],
    [27, 50, 74],
    [32, 83, 100],
    [50, 118, 117],
    [104, 156, 130],
  ],
};

/** From 0, the lowest loss, to 1. */
export function reliefColor({ surface }: Palette, share: number): Rgb {
  const ramp = RAMPS[surface[0] > 128 ? "light" : "dark"];
  const place = Math.min(Math.max(share, 0), 1) * (ramp.length - 1);
  const i = Math.min(Math.floor(place), ramp.length - 2);
  const mix = (part: number) =>
    Math.round(ramp[i][part] + (place - i) * (ramp[i + 1][part] - ramp[i][part]));
  return [mix(0), mix(1), mix(2)];
}

/** Band 0 lies below the first level. */
export const bandColor = (palette: Palette, { levels }: Relief, band: number): Rgb =>
  reliefColor(palette, band / Math.max(levels.length, 1));
