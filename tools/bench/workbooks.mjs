// Writes .xlsx files of up to 26 columns, as ECMA-376 describes them, for the benchmark and the tests.
import { zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/**
 * `day` is a date, counted as Excel counts them, and `error` is what a formula gave.
 * @typedef {null | string | boolean | number | { day?: number, error?: string }} Cell
 */

/** @type {(value: Cell, place: string) => string} */
function cellOf(value, place) {
  if (value === null) return "";
  const cell = (attributes = "", held = "") => `<c r="${place}"${attributes}>${held}</c>`;
  if (typeof value === "string") return cell(' t="inlineStr"', `<is><t>${value}</t></is>`);
  if (typeof value === "boolean") return cell(' t="b"', `<v>${Number(value)}</v>`);
  if (typeof value === "number") return cell("", `<v>${value}</v>`);
  if (value.error) return cell(' t="e"', `<v>${value.error}</v>`);
  return cell(' s="1"', `<v>${value.day}</v>`);
}

/** @type {(cells: Cell[], index: number) => string} */
const rowOf = (cells, index) =>
  `<row r="${index + 1}">${cells.map((value, i) => cellOf(value, String.fromCharCode(65 + i) + (index + 1))).join("")}</row>`;

/**
 * @param {Record<string, Cell[][]>} sheets each one's rows, by its name
 * @param {string} more markup that follows those rows
 */
export function workbook(sheets, more = "") {
  /** @param {(name: string, index: number) => string} write */
  const each = (write) => Object.keys(sheets).map(write).join("");
  const files = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet><sheetData>${rows.map(rowOf).join("")}${more}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i) => `<Relationship Id="s${i}" Type="${OFFICE}/worksheet" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}
