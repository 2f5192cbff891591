/** Keeps a diagram's labels inside it, and off its tiles and each other. */

import { cross, range, sort } from "d3-array";
import { brief } from "../../i18n/numbers";
import type { Box } from "../../plots/axes";
import type { Label } from "./labelling";

/** In sizes of the type. */
const HEIGHT = 1.6;
const GAP = 0.2;
/** Where a label may go, nearest first. Sideways counts double, since that leads to another wire. */
const MOVES = sort(cross(range(-3, 3.1, 0.5), range(12, -12, -GAP)), ([x, y]) =>
  Math.hypot(2 * x, y),
);

export const shownValue = (value: number | undefined): string =>
  value === undefined ? "" : brief(value, 4);

export const wordsOf = (symbol: string, shown: string): string =>
  shown ? `${symbol} = ${shown}` : symbol;

/** Raised and lowered characters are narrow. */
function widthOf(words: string, size: number): number {
  const small = words.match(/[⁽⁾⁰¹²³⁴-⁹₀-₉]/g)?.length ?? 0;
  return (0.58 * (words.length - small) + 0.36 * small + 0.9) * size;
}

export function boxOf({ x, y }: { x: number; y: number }, words: string, size: number): Box {
  const [width, height] = [widthOf(words, size), HEIGHT * size];
  return { left: x - width / 2, top: y - height / 2, width, height };
}

interface Room {
  width: number;
  tiles: Box[];
  /** Of the type. */
  size: number;
  /** Whether training changes the values. Each then gets room for a long one, and stays where it is. */
  isChanging: boolean;
}

/** Each label goes to the nearest free place, in their order. One that is `beside` another follows it. */
export function spaced(labels: Label[], { width, tiles, size, isChanging }: Room): Label[] {
  const taken = [...tiles];
  const gap = GAP * size;
  const isFree = (box: Box) =>
    box.top >= 0 &&
    taken.every(
      (other) =>
        box.left >= other.left + other.width ||
        other.left >= box.left + box.width ||
        box.top >= other.top + other.height + gap ||
        other.top >= box.top + box.height + gap,
    );
  const places = new Map<string, { x: number; y: number }>();
  return labels.map((label) => {
    if (label.tile) return label;
    const shown = shownValue(label.value);
    const words = wordsOf(label.symbol, shown && isChanging ? shown.padEnd(8) : shown);
    const half = widthOf(words, size) / 2;
    const start = places.get(label.beside ?? "") ?? label;
    const [least, most] = label.between ?? [0, width];
    const within = (x: number, low: number, high: number) =>
      high - low < 2 * half ? (low + high) / 2 : Math.min(Math.max(x, low + half), high - half);
    const x = within(start.x, least, most);
    // A weight would rather be over its wire, and its gradient under the weight.
    const down = label.beside ? size : -size;
    const movedBy = ([across, along]: number[]) => ({
      x: within(x + (label.between ? across * size : 0), 2, width - 2),
      y: start.y + along * down,
    });
    const place = movedBy(
      MOVES.find((move) => isFree(boxOf(movedBy(move), words, size))) ?? [0, 0],
    );
    taken.push(boxOf(place, words, size));
    places.set(label.symbol, place);
    return { ...label, ...place };
  });
}
