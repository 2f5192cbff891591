/** From a user's file to its records: text, gzipped or not, a workbook, or an archive of tables. */

import { greatest } from "d3-array";
import { Problem } from "../../i18n/problems/io";
import { checkSize, tableBytes } from "./decode";
import { checkWidth, usualWidth } from "./grid";
import { type ReadingOptions, type Records, recordsIn, textRecords } from "./records";

const UNPACKED_MEGABYTES = 400;
const TEXT_FILE = /\.(csv|tsv|txt|dat|data|arff)$/i;

interface Part {
  name: string;
  size: number;
  read(): Promise<Records>;
}

async function partsOf(file: File, options: ReadingOptions): Promise<Part[]> {
  const members = await (await import("../zip")).openZip(file, UNPACKED_MEGABYTES);
  const has = (wanted: string) => members.some(({ name }) => name === wanted);
  if (has("xl/workbook.xml")) {
    const sheets = await (await import("./workbook")).sheetsOf(members);
    if (sheets.length === 0) throw new Problem("table-empty");
    return sheets.map(({ rows, ...sheet }) => ({
      ...sheet,
      async read() {
        const all = rows();
        checkWidth(usualWidth(all));
        return recordsIn(all, options.hasHeader);
      },
    }));
  }
  if (has("content.xml") || has("xl/workbook.bin")) throw new Problem("table-workbook");
  return members
    .filter(({ name }) => TEXT_FILE.test(name))
    .map(({ name, size, read }) => ({
      name,
      size,
      async read() {
        checkSize(size);
        return textRecords(await read(), options);
      },
    }));
}

/** Unless told, the largest: the others hold notes, or rows to predict. */
function chosenPart(parts: Part[], wanted?: string): Part {
  const names = parts.map(({ name }) => name);
  if (parts.length === 0) throw new Problem("table-archive");
  const part =
    wanted === undefined
      ? greatest(parts, ({ size }) => size)
      : (parts.find(({ name }) => name === wanted) ??
        parts.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
        parts[Number(wanted) - 1]);
  if (!part) throw new Problem("sheet-unknown", { name: String(wanted), names });
  return part;
}

export async function readRecords(file: Blob, options: ReadingOptions = {}): Promise<Records> {
  checkSize(file.size);
  const isZip = (await file.slice(0, 4).text()) === "PK\x03\x04";
  if (!isZip) return textRecords(await tableBytes(file), options);
  const parts = await partsOf(file instanceof File ? file : new File([file], ""), options);
  const { name, read } = chosenPart(parts, options.sheet);
  const sheets = parts.map((part) => part.name);
  const records = await read();
  if (options.sheet === undefined && sheets.length > 1) {
    records.notes.unshift(["sheet", { name, others: sheets.filter((each) => each !== name) }]);
  }
  return { ...records, reading: { ...records.reading, sheet: name, sheets } };
}
