// Writes small .xlsx files, as ECMA-376 describes them.
import { zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** `{ day }` is a date, counted as Excel counts them, and `{ error }` is a formula that failed. */
function cellOf(value, place) {
  if (value === null) return "";
  const cell = (attributes, held) => `<c r="${place}"${attributes}>${held}</c>`;
  if (typeof value === "string") return cell(' t="inlineStr"', `<is><t>${value}</t></is>`);
  if (typeof value === "boolean") return cell(' t="b"', `<v>${Number(value)}</v>`);
  if (value.error) return cell(' t="e"', `<v>${value.error}</v>`);
  return cell(value.day === undefined ? "" : ' s="1"', `<v>${value.day ?? value}</v>`);
}

const rowOf = (cells, index) =>
  `<row r="${index + 1}">${cells.map((value, i) => cellOf(value, String.fromCharCode(65 + i) + (index + 1))).join("")}</row>`;

/** `sheets` has each sheet's rows by its name. `more` is markup that follows them. */
export function workbook(sheets, more = "") {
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
