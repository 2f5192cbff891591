/** An Excel workbook's sheets as rows of cells. */

import { max } from "d3-array";
import readWorkbook from "read-excel-file/universal";
import { Problem } from "../../i18n/problems/io";
import type { Member } from "../zip";
import type { Row } from "./grid";

/** The library makes room for every cell up to the last row and the last column in use. */
const MOST_CELLS = 26_000_000;
const EXCEL_ROWS = 2 ** 20;

/** A row's or a cell's place, and the slash of a cell that has nothing but a style. */
const PLACE = /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;
const PIECE = 2 ** 22;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);

/** Refuses a sheet of which a stray cell, far from the others, would fill the memory. */
function checkExtent(xml: Uint8Array): void {
  let [rows, last] = [0, ""];
  for (let at = 0; at < xml.length; at += PIECE) {
    const piece = new TextDecoder().decode(xml.subarray(at, at + PIECE + 1000));
    for (const [, letters, number, isEmpty] of piece.matchAll(PLACE)) {
      const row = Number(number);
      if (row <= EXCEL_ROWS && (isEmpty || !letters)) continue;
      rows = Math.max(rows, row);
      if (letters.length > last.length || (letters.length === last.length && letters > last))
        last = letters;
    }
    if (rows > EXCEL_ROWS || rows * columnNumber(last) > MOST_CELLS) {
      throw new Problem("workbook-extent", { rows, column: last || "A", limit: MOST_CELLS });
    }
  }
}

/** Far more than Excel lets a cell hold. The library's time grows with the square of such a length. */
const LONGEST_TEXT = 2 ** 17;

function checkTexts(xml: Uint8Array): void {
  for (let at = 0; at + LONGEST_TEXT <= xml.length; at += LONGEST_TEXT) {
    const hasTag = xml.subarray(at, at + LONGEST_TEXT).includes("<".charCodeAt(0));
    if (!hasTag) throw new Problem("workbook-damaged");
  }
}

/** Excel shows fifteen digits, and hides the rounding of its sums behind them. */
function textOf(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return String(value ?? "");
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return (rounded.toJSON() ?? "").replace(/(T00:00:00)?\.000Z$/, "");
}

/** Without its empty rows, and the empty columns on their left. */
function rowsOf(data: unknown[][]): Row[] {
  const isFilled = (value: unknown) => value !== null;
  const filled = data.flatMap((values, index) =>
    values.some(isFilled) ? { line: index + 1, values } : [],
  );
  const starts = filled.slice(-20).map(({ values }) => values.findIndex(isFilled));
  const isUnused = (column: number) => !filled.some(({ values }) => isFilled(values[column]));
  let margin = 0;
  while (margin < (max(starts) ?? 0) && isUnused(margin)) margin++;
  return filled.map(({ line, values }) => ({ line, cells: values.slice(margin).map(textOf) }));
}

/** Those that hold anything. Unpacking each member first shows that it is no larger than it claims. */
export async function sheetsOf(file: File, members: Member[]) {
  for (const { name, read } of members) {
    if (!/\.(xml|rels)$/.test(name)) continue;
    const xml = await read();
    if (/sheet|strings|styles|workbook/i.test(name)) checkTexts(xml);
    checkExtent(xml);
  }
  const sheets = await readWorkbook(file).catch(() => {
    throw new Problem("workbook-damaged");
  });
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({
      name: sheet,
      size: data.reduce((total, row) => total + row.filter((cell) => cell !== null).length, 0),
      rows: () => rowsOf(data),
    }));
}
