/** Where everything in the diagram goes. Column 0 is the inputs, and layer n feeds column n + 1. */

import { range } from "d3-array";
import type { Box } from "../../plots/axes";
import type { Point } from "../../plots/thinning";
import type { Size } from "../../ui/size";

export interface Column {
  x: number;
  /** Of its first units. */
  tiles: Box[];
  /** How many units have no tile, and the height at which to say so. */
  unshown: number;
  unshownAt: number;
  head: { x: number; y: number };
}

export interface Layout {
  columns: Column[];
  /** For each layer, where its heat map is, or undefined if its weights are lines. */
  heatMaps: (Box | undefined)[];
  /** From one column to the next. */
  spacing: number;
  /** Set if the network is too deep for columns, and is only a grid of heat maps. */
  isFolded: boolean;
}

export const MOST_TILES = 16;
const TILES_OF_WIDE_LAYER = 8;
const HEAD = 30;
const SMALLEST_PITCH = 15;
const SMALLEST_SPACING = 40;

function fold(widths: readonly number[], { width, height }: Size, zoom: number): Layout {
  const count = widths.length - 1;
  const sideWith = (across: number) =>
    Math.min(width / across - 10, height / Math.ceil(count / across) - (HEAD + 4) * zoom);
  const across = range(1, count + 1).reduce((a, b) => (sideWith(b) > sideWith(a) ? b : a));
  const side = Math.max(sideWith(across), 12);
  const [spacing, pitch] = [width / across, height / Math.ceil(count / across)];
  const heads = range(count).map((layer) => ({
    x: ((layer % across) + 0.5) * spacing,
    y: Math.floor(layer / across) * pitch,
  }));
  return {
    columns: [heads[0], ...heads].map((head) => ({
      x: head.x,
      tiles: [],
      unshown: 0,
      unshownAt: 0,
      head,
    })),
    heatMaps: heads.map(({ x, y }) => ({
      left: x - side / 2,
      top: y + (HEAD - 3) * zoom,
      width: side,
      height: side,
    })),
    spacing,
    isFolded: true,
  };
}

/** `margins` is the room that the names of the inputs and of the outputs need. Each column of `images` is one tile. */
export function layOut(
  widths: readonly number[],
  size: Size,
  margins: [left: number, right: number],
  zoom: number,
  images: number[],
): Layout {
  const gaps = widths.length - 1;
  const span = size.width - margins[0] - margins[1];
  if (span / (gaps + 0.5) < SMALLEST_SPACING * zoom) return fold(widths, size, zoom);

  const top = (HEAD + 6) * zoom;
  const room = Math.max(size.height - top, 2 * SMALLEST_PITCH);
  const fitting = Math.min(Math.floor(room / SMALLEST_PITCH), MOST_TILES);
  const counts = widths.map((units, column) => (images.includes(column) ? 1 : units));
  const slots = counts.map((units) =>
    units <= fitting ? units : Math.min(TILES_OF_WIDE_LAYER + 1, fitting),
  );
  const largest = Math.min(54 * zoom, (0.5 * span) / (gaps + 0.5));
  const pitches = slots.map((count) => Math.min(room / count, 1.6 * largest));
  const sides = pitches.map((pitch) => Math.floor(Math.min(largest, pitch * 0.88)));
  const [first, last] = [sides[0] / 2, sides[gaps] / 2];
  const spacing = Math.min((span - first - last) / gaps, 300 * zoom);
  const start = margins[0] + first + (span - first - last - spacing * gaps) / 2;

  const columns = counts.map((units, column): Column => {
    const [x, side] = [start + column * spacing, sides[column]];
    const yOf = (slot: number) =>
      top + room / 2 + (slot - (slots[column] - 1) / 2) * pitches[column];
    const shown = units > slots[column] ? slots[column] - 1 : units;
    const tiles = range(shown).map((unit) => ({
      left: Math.round(x - side / 2),
      top: Math.round(yOf(unit) - side / 2),
      width: side,
      height: side,
    }));
    return { x, tiles, unshown: units - shown, unshownAt: yOf(shown), head: { x, y: 0 } };
  });

  const heatMaps = range(gaps).map((layer): Box | undefined => {
    const isWhole = (column: number) => columns[column].tiles.length === widths[column];
    if (isWhole(layer) && isWhole(layer + 1)) return undefined;
    const [from, to] = [
      columns[layer].x + sides[layer] / 2,
      columns[layer + 1].x - sides[layer + 1] / 2,
    ];
    const width = Math.min((to - from) * 0.72, 16 * widths[layer + 1], room * 0.7);
    const height = Math.min(16 * (widths[layer] + 1), room * 0.7, 3 * (to - from));
    return { left: (from + to - width) / 2, top: top + (room - height) / 2, width, height };
  });
  return { columns, heatMaps, spacing, isFolded: false };
}

/** Lines arrive at the bias, a dot just before the tile. */
export const biasRadius = (tile: Box): number => Math.min(Math.max(tile.width / 8, 2.5), 5);
export const inlet = (tile: Box): Point => [
  tile.left - biasRadius(tile) - 1,
  tile.top + tile.height / 2,
];
export const outlet = (tile: Box): Point => [tile.left + tile.width, tile.top + tile.height / 2];

/** Its control points are at thirds, so that `heightOfWire` is exact. */
export function wirePath([x0, y0]: Point, [x1, y1]: Point): string {
  const third = (x1 - x0) / 3;
  return `M${x0} ${y0}C${(x0 + third).toFixed(1)} ${y0} ${(x1 - third).toFixed(1)} ${y1} ${x1} ${y1}`;
}

/** `along` runs from 0 at the wire's start to 1 at its end. */
export const heightOfWire = (from: Point, to: Point, along: number): number =>
  from[1] + (to[1] - from[1]) * along * along * (3 - 2 * along);
