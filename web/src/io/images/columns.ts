/** Which columns of a table of images are the pixels, the label and the ID. */

import { range, rollup } from "d3-array";
import { MOST_CLASSES } from "../../experiment/idx";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/drawings";
import { isAbsent, plainNumber, typedNumber } from "../table/cells";
import { byNumbers, nameOf } from "./labels";

const LABEL_NAME = /^(labels?|class(es)?|targets?|digits?|category|y|标签|类别)$/i;
const ID_NAME = /^(|unnamed: 0|index|#|(image|row)?[ _]?id|编号|序号)$/i;

export function numberIn(cell: string): number {
  const value = plainNumber(cell);
  return Number.isNaN(value) ? typedNumber(cell) : value;
}

/** Names such as pixel0, pixel1, pixel10 give the order, whatever order their columns are in. */
function orderOf(names: string[]): Int32Array | undefined {
  const stems = names.map((name) => name.replace(/\d+/g, ""));
  const strays = names.filter((_, i) => stems[i] !== stems[IMAGE_PIXELS / 2]);
  if (strays.length === 1) throw new Problem("stray-column", { name: strays[0] });
  if (strays.length > 0) return undefined;
  const order = range(IMAGE_PIXELS).sort((a, b) => byNumbers(names[a], names[b]));
  return order.some((column, pixel) => column !== pixel) ? Int32Array.from(order) : undefined;
}

interface Layout {
  /** The column of the first pixel. */
  first: number;
  label?: number;
  id?: number;
  /** For each pixel, its place among their columns, unless they are in order. */
  order?: Int32Array;
}

/** The pixels are the 784 neighbouring columns that leave the likeliest label and ID outside. */
export function layoutOf(
  header: string[] | undefined,
  sample: string[][],
  target?: string,
): Layout {
  const width = sample[0].length;
  const cellsIn = (column: number) => sample.map((row) => row[column]);
  const stem = (column: number) => header?.[column].replace(/\d+/g, "");
  const isChosen = (column: number) =>
    target === undefined
      ? LABEL_NAME.test(header?.[column] ?? "")
      : target === header?.[column] || (target === String(column + 1) && !header?.includes(target));
  const isId = (column: number) =>
    (header && ID_NAME.test(header[column])) ||
    (sample.length > MOST_CLASSES && new Set(cellsIn(column)).size === sample.length);
  /** From 0 to 3. A corner of an image is nearly always paper, and so nearly always the same. */
  const oddness = (column: number): number => {
    const cells = cellsIn(column);
    if (isChosen(column)) return 3;
    if (stem(column) !== stem(width >> 1) || isId(column)) return 2;
    if (cells.every((cell) => Number.isNaN(numberIn(cell)))) return 2;
    const kinds = new Set(cells);
    const isCountable = kinds.size <= MOST_CLASSES && cells.map(numberIn).every(Number.isInteger);
    return isCountable ? cells.filter((cell) => numberIn(cell) > 0).length / cells.length : 0;
  };
  const spare = width - IMAGE_PIXELS;
  const ways = Array.from({ length: spare + 1 }, (_, first) => {
    const others = Array.from({ length: spare }, (_, i) => (i < first ? i : i + IMAGE_PIXELS));
    return { first, others, score: others.reduce((total, column) => total + oddness(column), 0) };
  }).sort((a, b) => b.score - a.score);
  const [{ first, others, score }, next] = ways;
  if (next && score - next.score < 0.25 && next.score > 0) throw new Problem("label-unclear");
  const standsOut = (edge: number, inner: number) => oddness(edge) - oddness(inner) > 0.5;
  if (spare === 0 && (standsOut(0, 1) || standsOut(width - 1, width - 2))) {
    throw new Problem("pixel-columns", { count: width - 1 });
  }
  const chosen = others.find(isChosen);
  if (target !== undefined && chosen === undefined) throw new Problem("label-column", { target });
  const rest = others.filter((column) => !isId(column));
  if (chosen === undefined && rest.length > 1) throw new Problem("label-unclear");
  return {
    first,
    order: header && orderOf(header.slice(first, first + IMAGE_PIXELS)),
    label: chosen ?? rest[0],
    id: others.find((column) => column !== chosen && isId(column)),
  };
}

/** Among numbers, a word that comes only once is a slip and no class. */
export function labelsIn(cells: string[], lineOf: (row: number) => number): string[] {
  const counts = rollup(
    cells,
    (same) => same.length,
    (cell) => cell,
  );
  const values = new Map(
    [...counts.keys()].map((cell) => [cell, plainNumber(cell.normalize("NFKC").replace(",", "."))]),
  );
  const isWord = (cell: string) => Number.isNaN(values.get(cell));
  const areNumbers = cells.filter(isWord).length < cells.length / 4;
  return cells.map((cell, row) => {
    if (cell === "" || (areNumbers && isWord(cell) && (isAbsent(cell) || counts.get(cell) === 1))) {
      throw new Problem("row-unlabelled", { line: lineOf(row), cell });
    }
    return isWord(cell) ? nameOf(cell) : String(values.get(cell));
  });
}
