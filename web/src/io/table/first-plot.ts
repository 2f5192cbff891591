/** Which two inputs to plot first. A slice along inputs that say little would only mislead. */

import { mean, range, sort } from "d3-array";
import type { Table } from "../../experiment/table";

const SAMPLE = 2000;
/** Rows that fall on fewer places than this hide one another. */
const PLACES = 40;

/** The share of an input's variance that lies between classes, or between quarters of the target. */
function relevance(values: number[], groups: number[]): number {
  const center = mean(values) ?? 0;
  const sums = new Map<number, [total: number, count: number]>();
  let [spread, between] = [0, 0];
  for (const [i, value] of values.entries()) {
    if (Number.isNaN(value)) continue;
    const [total, count] = sums.get(groups[i]) ?? [0, 0];
    sums.set(groups[i], [total + value - center, count + 1]);
    spread += (value - center) ** 2;
  }
  for (const [total, count] of sums.values()) between += total ** 2 / count;
  return between / spread || 0;
}

export function firstPlot({ names, values, targets }: Table): { across: number; up: number } {
  const { columns, inputs, classes } = names;
  const width = names.targets.length;
  const count = targets.length / width;
  const ranked = sort(range(0, count, Math.ceil(count / SAMPLE)), (row) => targets[row * width]);
  const groups = ranked.map((row, rank) =>
    classes.length > 0 ? targets[row] : Math.floor((4 * rank) / ranked.length),
  );
  const numbers = columns
    .filter(({ categories }) => categories.length === 0)
    .map(({ name }) => inputs.indexOf(name));
  const columnOf = (input: number) => ranked.map((row) => values[row * inputs.length + input]);
  const best = sort(numbers, (input) => -relevance(columnOf(input), groups));
  const first = columnOf(best[0] ?? 0);
  // Two inputs that repeat one another, with few values, would pile every row on a few places.
  const addsPlaces = (input: number): boolean => {
    const second = columnOf(input);
    const places = new Set(second.map((value, i) => `${first[i]} ${value}`)).size;
    const alone = Math.max(new Set(first).size, new Set(second).size);
    return places >= Math.min(PLACES, ranked.length / 2, 2 * alone);
  };
  const partner = best.slice(1).find(addsPlaces) ?? [];
  const [across, up] = sort(
    [...new Set([best.slice(0, 1), partner, best, 0, 1].flat())].slice(0, 2),
  );
  return { across, up };
}
