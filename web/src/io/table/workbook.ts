/** An Excel workbook's sheets as rows of cells. */

import { max, range, sum } from "d3-array";
import { strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { Problem } from "../../i18n/problems/io";
import type { Member } from "../zip";
import type { Row } from "./grid";
import { inParts } from "./sheet-parts";

/** The library makes room for every cell up to the last row and the last column in use. */
const MOST_CELLS = 26_000_000;
const EXCEL_ROWS = 2 ** 20;

/** A row's or a cell's place, and the slash of a cell that has nothing but a style. */
const PLACE = /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;
const PIECE = 2 ** 22;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);

/** The last row and the last column in use. */
type Extent = [rows: number, last: string];

/** Refuses a sheet of which a stray cell, far from the others, would fill the memory. */
function checkExtent(xml: Uint8Array, [rows, last]: Extent = [0, ""]): Extent {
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
  return [rows, last];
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

/** A row that holds anything. */
interface Filled {
  line: number;
  values: unknown[];
}

const isFilled = (value: unknown) => value !== null && value !== undefined;

/** All of one length, without the empty columns on their left. */
function rowsOf(filled: Filled[]): Row[] {
  const starts = filled.slice(-20).map(({ values }) => values.findIndex(isFilled));
  const isUnused = (column: number) => !filled.some(({ values }) => isFilled(values[column]));
  let margin = 0;
  while (margin < (max(starts) ?? 0) && isUnused(margin)) margin++;
  const width = max(filled, ({ values }) => values.length) ?? 0;
  const columns = range(margin, width);
  return filled.map(({ line, values }) => ({ line, cells: columns.map((i) => textOf(values[i])) }));
}

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const NO_ROWS = strToU8("<worksheet><sheetData></sheetData></worksheet>");

/** Those that hold anything. A sheet of more than `partBytes` is read a part at a time. */
export async function sheetsOf(members: Member[], partBytes = 2 ** 22) {
  const sheets = new Map<string, Filled[]>();
  async function read(files: Record<string, Uint8Array>, above = 0): Promise<void> {
    const found = await readWorkbook(zipSync(files, { level: 0 }).buffer).catch(() => {
      throw new Problem("workbook-damaged");
    });
    for (const { sheet, data } of found) {
      const filled = sheets.get(sheet) ?? [];
      sheets.set(sheet, filled);
      for (const [index, values] of data.entries())
        if (values.some(isFilled)) filled.push({ line: above + index + 1, values });
    }
  }

  const wanted = members.filter(({ name }) => /\.(xml|rels)$/.test(name));
  // The shared texts are read again with each part, so a part is no smaller than they are.
  const length = Math.max(
    partBytes,
    sum(wanted, ({ name, size }) => (WORKSHEET.test(name) ? 0 : size)),
  );
  const large = wanted.filter(({ size }) => size > length);
  const files: Record<string, Uint8Array> = {};
  for (const member of wanted) {
    const xml = large.includes(member) ? NO_ROWS : await member.read();
    if (/sheet|strings|styles|workbook/i.test(member.name)) checkTexts(xml);
    checkExtent(xml);
    files[member.name] = xml;
  }
  await read(files);

  for (const { name } of wanted) if (WORKSHEET.test(name)) files[name] = NO_ROWS;
  for (const member of large) {
    let extent: Extent | undefined;
    await inParts(member, length, (text, above) => {
      const xml = strToU8(text);
      checkTexts(xml);
      extent = checkExtent(xml, extent);
      return read({ ...files, [member.name]: xml }, above);
    });
  }
  return [...sheets]
    .filter(([, filled]) => filled.length > 0)
    .map(([name, filled]) => ({
      name,
      size: sum(filled, ({ values }) => values.filter(isFilled).length),
      rows: () => rowsOf(filled),
    }));
}
