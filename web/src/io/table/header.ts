/** Where a table's header is, and where its data starts, among rows that all have its width. */

import { greatest, range } from "d3-array";
import { isBlank, isFigure } from "./cells";
import type { Row } from "./grid";

/** Indices of rows. `header` is −1 if there is none. */
export interface Top {
  header: number;
  start: number;
}

/** How far down a header may be. */
const DEEPEST = 60;
const UNIT = /^([([].*[)\]]|units?|.{0,3}|\S+\/\S+)$/i;

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** The columns that hold figures in most rows, judged past anything that may stand above the data. */
function figureColumns(rows: Row[], width: number): number[] {
  const sample = rows.slice(Math.min(Math.floor(rows.length / 2), 8));
  return range(width).filter((column) => {
    const cells = sample.map((row) => row.cells[column]).filter((cell) => !isBlank(cell));
    return cells.filter(isFigure).length > cells.length / 2;
  });
}

/** With nothing but text, a header is a row whose words do not come again in their columns. */
function topOfText(rows: Row[], width: number): Top {
  const first = Math.max(
    0,
    rows.findIndex((row) => filled(row).length > width / 2),
  );
  const below = rows.slice(first + 1);
  const repeats = rows[first].cells.filter(
    (cell, i) => cell && below.some((row) => row.cells[i] === cell),
  );
  return repeats.length > width / 2
    ? { header: -1, start: first }
    : { header: first, start: first + 1 };
}

/** What a row has in the columns of figures. */
interface Contents {
  figures: string[];
  words: number;
}

/** The step by which a row's figures count up or down evenly in whole numbers, or 0. */
function strideOf({ figures }: Contents): number {
  const [first, stride] = [Number(figures[0]), Number(figures[1]) - Number(figures[0])];
  const isEven = figures.every(
    (cell, i) => /^\d+$/.test(cell) && Number(cell) === first + i * stride,
  );
  return figures.length > 1 && isEven ? stride : 0;
}

/** Names such as 2019, 2020, 2021, or the 0, 1, 2 of pandas, over rows that do not count so. */
function isNumbered(row: Row, [own, ...below]: Contents[]): boolean {
  if (strideOf(own) === 0 || below.slice(0, 5).some((each) => strideOf(each) !== 0)) return false;
  const areYears = own.figures.every((cell) => /^(18|19|20|21)\d\d$/.test(cell));
  const isUnlikeData = !row.cells[0] || below.some(({ figures }) => /[.,]/.test(figures.join("")));
  return (
    areYears || own.words > 0 || (own.figures[0] === "0" && strideOf(own) === 1 && isUnlikeData)
  );
}

export function findTop(rows: Row[], width: number): Top {
  const columns = figureColumns(rows, width);
  if (columns.length === 0) return topOfText(rows, width);
  const contents = rows.slice(0, DEEPEST).map((row): Contents => {
    const cells = columns.map((column) => row.cells[column]).filter((cell) => !isBlank(cell));
    const figures = cells.filter(isFigure);
    return { figures, words: cells.length - figures.length };
  });
  const indices = range(contents.length);
  const isFull = (i: number) => filled(rows[i]).length > width / 2;
  const follows = (i: number) => i > 0 && rows[i].line === rows[i - 1].line + 1;
  const isData = (i: number) => contents[i].figures.length > 0 && contents[i].words === 0;
  const isNames = (i: number) =>
    (contents[i].words > contents[i].figures.length &&
      (isFull(i) || (width === 2 && !rows[i].cells[0]))) ||
    isNumbered(rows[i], contents.slice(i));

  // Details such as "Rows,150" look like data, but a blank line parts them from the header.
  const afterGap =
    indices.find((i) => i > 0 && i < rows.length - 1 && !follows(i) && isNames(i)) ?? 0;
  const from = range(afterGap).filter((i) => isData(i) && isFull(i)).length < 4 ? afterGap : 0;
  const firstData = indices.find((i) => i >= from && isData(i) && isFull(i) && !isNames(i));

  // The row with the most names, and of two such the lower, unless that one holds units or data.
  const merit = (i: number) => {
    const names = filled(rows[i]);
    const holdsUnits = follows(i) && names.every((name) => UNIT.test(name));
    const holdsData = contents[i].figures.length > 0 && !isNumbered(rows[i], contents.slice(i));
    return new Set(names).size + (holdsUnits || (holdsData && follows(i)) ? -0.5 : i / DEEPEST / 2);
  };
  const header = greatest(indices.slice(from, firstData ?? from + 3).filter(isNames), merit) ?? -1;
  const start = indices.find((i) => i > header && contents[i].figures.length > 0);
  return { header, start: start ?? header + 1 };
}
