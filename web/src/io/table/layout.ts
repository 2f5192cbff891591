/** Which rows of a file are its header and its data, and which are titles, units, notes or totals. */

import { range, sum } from "d3-array";
import { Problem } from "../../i18n/problems/io";
import { isFigure, spelledNumber } from "./cells";
import { isComment, type Row, usualWidth } from "./grid";
import { filled, findTop } from "./header";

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

const hasFigures = ({ cells }: Row): boolean => cells.some(isFigure);
const fits = ({ cells }: Row, width: number): boolean =>
  cells.length >= width && cells.every((cell, i) => i < width || cell === "");

/** A last row that is labelled as a total, or that holds the sums of the rows above it. */
function isTotal(row: Row, above: Row[]): boolean {
  const label = row.cells.findIndex((cell) => TOTAL.test(cell));
  if (label >= 0)
    return hasFigures(row) && !above.some(({ cells }) => cells[label] === row.cells[label]);
  const readings = row.cells.map(spelledNumber);
  const isSum = (column: number) =>
    (["point", "comma"] as const).some((mark) => {
      const terms = above
        .map(({ cells }) => spelledNumber(cells[column] ?? "")?.[mark])
        .filter(Boolean);
      const error = Math.abs(sum(terms) / (readings[column]?.[mark] ?? 0) - 1);
      return terms.length >= 5 && error < 1e-4;
    });
  const columns = range(row.cells.length).filter((column) => readings[column]);
  return above.length <= 20_000 && columns.length > 0 && columns.every(isSum);
}

/** Takes notes and totals off the end of the rows. */
function takeFooter(rows: Row[], width: number): Row[] {
  const footer: Row[] = [];
  while (rows.length > 1 && footer.length < 50) {
    const last = rows[rows.length - 1];
    const isLone = width > 1 && filled(last).length === 1;
    const isNote = !hasFigures(last) && (!fits(last, width) || isLone);
    if (!isNote && (width === 1 || !isTotal(last, rows.slice(0, -1)))) break;
    footer.unshift(rows.pop() as Row);
  }
  return footer;
}

/** NumPy writes "#" before its header, and R leaves out the name of its column of row names. */
function withHeaderMended(rows: Row[], width: number): Row[] {
  const first = rows.findIndex((row) => fits(row, width) && !isComment(row));
  const header = rows[first - 1];
  if (!header || hasFigures(header) || !hasFigures(rows[first])) return rows;
  const [mark, ...names] = header.cells;
  if (/^[#%]$/.test(mark))
    return names.length === width ? rows.with(first - 1, { ...header, cells: names }) : rows;
  const rowNames = rows.slice(first, first + SAMPLE).map(({ cells }) => cells[0]);
  const hasRowNames =
    new Set(rowNames).size === rowNames.length &&
    !rowNames.some((name) => /^[-\d]*[.,]\d+$/.test(name));
  const isOneShort =
    width > 2 && header.cells.length === width - 1 && header.line === rows[first].line - 1;
  return isOneShort && hasRowNames
    ? rows.with(first - 1, { ...header, cells: ["", ...header.cells] })
    : rows;
}

/** Names that do not match the rows under them mean that cells were split in the wrong places. */
function checkHeaderless(before: Row | undefined, start: Row, width: number): void {
  if (!before || before.line !== start.line - 1 || isComment(before) || hasFigures(before)) return;
  const names = filled(before).length;
  const looksLikeNames = names > 1 || /^\S+$/.test(before.cells[0]);
  const hasWholeNumbers = start.cells.every((cell) => !cell.includes("."));
  if (looksLikeNames && !fits(before, width) && (names > 1 || hasWholeNumbers)) {
    throw new Problem("table-header-width", { line: before.line, names, cells: width });
  }
}

/** `hasHeader` overrules the guess. */
export function findLayout(all: Row[], hasHeader?: boolean): Layout {
  const usual = usualWidth(all);
  const regular = all.filter(({ cells }) => cells.length === usual);
  // Separators at the ends of lines make no columns.
  const width = 1 + range(usual).findLastIndex((at) => regular.some(({ cells }) => cells[at]));
  if (width < 1) throw new Problem("table-one-column");

  const rows = withHeaderMended(all, width);
  const fitting = rows.filter((row) => fits(row, width)).slice(0, SAMPLE);
  const top = findTop(fitting, width);
  let header: Row | undefined = fitting[top.header];
  let start = fitting[top.start];
  if (hasHeader === false && header) [header, start] = [undefined, header];
  if (hasHeader && !header) [header, start] = [start, fitting[top.start + 1]];
  if (!start) throw new Problem("table-no-rows");

  // Whatever has figures and lies under the header is data, even if it does not fit.
  let first = rows.indexOf(start);
  while (header && rows[first - 1] !== header && hasFigures(rows[first - 1])) first--;
  if (!header && hasHeader === undefined) checkHeaderless(rows[first - 1], start, width);

  const body = rows.slice(first);
  const footer = takeFooter(body, width);
  const ignored = rows.slice(0, first).filter((row) => row !== header);
  const layout: Layout = { width, header, data: [], ragged: [], ignored };
  for (const row of body) {
    const repeatsHeader = header?.cells.every((cell, i) => cell === row.cells[i]);
    const isRemark = isComment(row) && !(fits(row, width) && hasFigures(row));
    layout[repeatsHeader || isRemark ? "ignored" : fits(row, width) ? "data" : "ragged"].push(row);
  }
  ignored.push(...footer);
  if (layout.data.length === 0) throw new Problem("table-no-rows");
  return layout;
}
