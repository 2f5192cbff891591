/** Which rows of a file are its header and its data, and which are titles, units, notes or totals. */

import { greatest, range, sum } from "d3-array";
import { Problem } from "../../i18n/problems/io";
import { isBlank, isFigure, spelledNumber } from "./cells";
import { isComment, type Row, usualWidth } from "./grid";

export interface Layout {
  width: number;
  header?: Row;
  /** As wide as the table, at least. */
  data: Row[];
  /** Among the data, but with too few or too many cells to tell which is which. */
  ragged: Row[];
  /** Not data at all. */
  ignored: Row[];
}

const SAMPLE = 200;
const TOTAL =
  /^((grand |sub)?totals?|sum|summe|gesamt|mean|average|avg|median|合计|总计|小计|平均值?|итого)[\s:：]*$/i;
const UNIT = /^([([].*[)\]]|units?|.{0,3}|\S+\/\S+)$/i;

const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** The columns that hold figures in most rows, judged past anything that may stand above the data. */
function figureColumns(rows: Row[], width: number): number[] {
  const sample = rows.slice(Math.min(Math.floor(rows.length / 2), 8), SAMPLE);
  return range(width).filter((column) => {
    const cells = sample.map((row) => row.cells[column]).filter((cell) => !isBlank(cell));
    return cells.filter(isFigure).length > cells.length / 2;
  });
}

/** Names such as 2019, 2020, 2021, or the 0, 1, 2 of pandas, over rows that do not count up so. */
function isNumberedHeader([first, ...rest]: Row[], columns: number[]): boolean {
  const startOf = (row: Row) => {
    const cells = columns.map((column) => row.cells[column]).filter(isFigure);
    const countsUp = cells.length > 1 && cells.every((cell, i) => cell === `${+cells[0] + i}`);
    return countsUp ? Number(cells[0]) : undefined;
  };
  const start = startOf(first) ?? -1;
  const sample = rest.slice(0, 20);
  const hasFractions = sample.some((row) => columns.some((at) => /[.,]/.test(row.cells[at])));
  const looksRight =
    (start >= 1800 && start < 2200) || (start === 0 && (hasFractions || !first.cells[0]));
  return looksRight && sample.every((row) => startOf(row) === undefined);
}

/** The index of the header among rows that all fit the table, and that of the first row of data. */
function findHeader(rows: Row[], width: number): { header: number; start: number } {
  const columns = figureColumns(rows, width);
  const top = rows.slice(0, 60);
  const cellsOf = (row: Row) =>
    columns.map((column) => row.cells[column]).filter((c) => !isBlank(c));
  const isWords = (row: Row) => cellsOf(row).length > 0 && !cellsOf(row).some(isFigure);
  const isData = (row: Row) => cellsOf(row).length > 0 && cellsOf(row).every(isFigure);

  if (columns.length === 0) {
    // With nothing but text, a header is a row whose words do not come again in their columns.
    const first = Math.max(
      top.findIndex((row) => filled(row).length > width / 2),
      0,
    );
    const below = rows.slice(first + 1, SAMPLE);
    const repeats = rows[first].cells.filter(
      (cell, i) => cell && below.some((row) => row.cells[i] === cell),
    );
    return repeats.length > width / 2
      ? { header: -1, start: first }
      : { header: first, start: first + 1 };
  }

  // Details such as "Rows,150" look like data, but a blank line parts them from the header.
  const afterGap = top.findIndex(
    (row, i) =>
      i > 0 && row.line > top[i - 1].line + 1 && isWords(row) && filled(row).length >= width - 1,
  );
  const isPreamble =
    afterGap > 0 && afterGap < rows.length - 1 && top.slice(0, afterGap).filter(isData).length < 4;
  const from = isPreamble ? afterGap : 0;
  const isFull = (row: Row) => filled(row).length > width / 2;
  const found = top.findIndex((row, i) => i >= from && isData(row) && isFull(row));
  const firstData = found >= 0 ? found : top.findIndex((row, i) => i >= from && isData(row));
  if (firstData >= 0 && isNumberedHeader(rows.slice(firstData), columns)) {
    return { header: firstData, start: firstData + 1 };
  }

  // The fullest row of words, and of two such the lower, unless that one holds units.
  const merit = (index: number) => {
    const words = filled(top[index]).filter((cell) => !isFigure(cell));
    const holdsUnits =
      index > from &&
      top[index].line === top[index - 1].line + 1 &&
      words.every((word) => UNIT.test(word));
    return new Set(words).size + (holdsUnits ? -0.5 : index / 100);
  };
  const above = range(from, firstData < 0 ? 1 : firstData);
  const header =
    greatest(
      above.filter(
        (i) =>
          filled(top[i]).length >= Math.max(width / 2, width > 2 ? 2 : 1) &&
          (width > 2 || !isComment(top[i]) || filled(top[i]).length > 1),
      ),
      merit,
    ) ?? -1;
  const start = top.findIndex(
    (row, i) => i > header && cellsOf(row).some(isFigure) && (header >= 0 || i >= firstData),
  );
  return { header, start: start < 0 ? header + 1 : start };
}

/** A last row that is labelled as a total, or that holds the sums of the rows above it. */
function isTotal(row: Row, above: Row[]): boolean {
  const label = row.cells.findIndex((cell) => TOTAL.test(cell));
  if (label >= 0) return !above.some(({ cells }) => cells[label] === row.cells[label]);
  const readings = row.cells.map(spelledNumber);
  const isSum = (column: number) =>
    (["point", "comma"] as const).some((mark) => {
      const total = sum(above, ({ cells }) => spelledNumber(cells[column])?.[mark]);
      return (
        total !== 0 && Math.abs(total - (readings[column]?.[mark] ?? 0)) <= 1e-4 * Math.abs(total)
      );
    });
  const columns = range(row.cells.length).filter((column) => readings[column]);
  return above.length >= 5 && above.length <= 20_000 && columns.length > 0 && columns.every(isSum);
}

/** Takes notes and totals off the end of the rows. */
function takeFooter(rows: Row[], fits: (row: Row) => boolean): Row[] {
  const footer: Row[] = [];
  while (rows.length > 1 && footer.length < 50) {
    const last = rows[rows.length - 1];
    const isNote = !last.cells.some(isFigure) && (!fits(last) || filled(last).length === 1);
    if (!isNote && !isTotal(last, rows.slice(0, -1))) break;
    footer.unshift(rows.pop() as Row);
  }
  return footer;
}

/** Gives a header that is one cell off, for a known reason, the width of its table. */
function mended(row: Row, width: number, hasRowNames: boolean): Row {
  const [first, ...rest] = row.cells;
  if (/^[#%]$/.test(first) && rest.length === width) return { ...row, cells: rest }; // NumPy
  if (row.cells.length === width - 1 && hasRowNames && width > 2) {
    return { ...row, cells: ["", ...row.cells] }; // R
  }
  return row;
}

/** `hasHeader` overrules the guess. */
export function findLayout(all: Row[], hasHeader?: boolean): Layout {
  const usual = usualWidth(all);
  const regular = all.filter(({ cells }) => cells.length === usual);
  // Separators at the ends of lines make no columns.
  const width = 1 + range(usual).findLastIndex((at) => regular.some(({ cells }) => cells[at]));
  if (width < 2) throw new Problem("table-one-column");
  const fits = ({ cells }: Row) =>
    cells.length >= width && cells.every((cell, i) => i < width || cell === "");

  const firstCells = regular.slice(0, SAMPLE).map(({ cells }) => cells[0]);
  const hasRowNames = new Set(firstCells).size === firstCells.length;
  const firstRegular = all.findIndex((row) => fits(row) && !isComment(row));
  const isNames = (row: Row) => !row.cells.some(isFigure);
  const hasOwnHeader = isNames(all[firstRegular]) && !regular.slice(1, 5).every(isNames);
  const rows = all.map((row, i) =>
    i === firstRegular - 1 && !hasOwnHeader && isNames(row) ? mended(row, width, hasRowNames) : row,
  );

  const top = rows.slice(0, SAMPLE + firstRegular).filter((row) => fits(row));
  const guess = findHeader(top, width);
  let header: Row | undefined = top[guess.header];
  let start = top[guess.start];
  if (hasHeader === false && header) [header, start] = [undefined, header];
  if (hasHeader && !header) [header, start] = [start, top[guess.start + 1]];
  if (!start) throw new Problem("table-no-rows");

  const above = rows.slice(0, rows.indexOf(start));
  const before = above.at(-1);
  if (!header && hasHeader === undefined && before && !isComment(before) && isNames(before)) {
    const names = filled(before).length;
    if (names > 1 && !fits(before) && before.line === start.line - 1) {
      throw new Problem("table-header-width", { line: before.line, names, cells: width });
    }
  }

  const body = rows.slice(above.length);
  const footer = takeFooter(body, fits);
  const layout: Layout = { width, header, data: [], ragged: [], ignored: [] };
  layout.ignored = above.filter((row) => row !== header);
  for (const row of body) {
    const repeatsHeader = header?.cells.every((cell, i) => cell === row.cells[i]);
    const isRemark = isComment(row) && (!fits(row) || !row.cells.slice(1).some(isFigure));
    layout[repeatsHeader || isRemark ? "ignored" : fits(row) ? "data" : "ragged"].push(row);
  }
  layout.ignored.push(...footer);
  if (layout.data.length === 0) throw new Problem("table-no-rows");
  return layout;
}
