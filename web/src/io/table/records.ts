/** A table as cells of text under their headings, whichever kind of file it came in. */

import { range } from "d3-array";
import { LIMITS } from "../../experiment/settings";
import { Problem } from "../../i18n/problems/io";
import { isArff, readArff } from "./arff";
import { type DecimalMark, isBlank } from "./cells";
import type { NaReading } from "./columns";
import { decode } from "./decode";
import { type Row, readGrid, type Separator, separated } from "./grid";
import { findLayout } from "./layout";
import type { Note } from "./notes";
import { leastRows } from "./row-count";

/** Each overrules a guess. */
export interface ReadingOptions {
  separator?: Separator;
  hasHeader?: boolean;
  decimal?: DecimalMark;
  encoding?: string;
  na?: NaReading;
  /** Of a workbook, or a file in an archive: its name, or its number from 1. */
  sheet?: string;
}

/** How a file was read. It lacks whatever its format leaves no doubt about. */
export type Reading = Omit<ReadingOptions, "na"> & { sheets?: string[] };

export interface Records {
  /** One for each column, as the header gives them: possibly empty, or the same twice. */
  headings: string[];
  rows: Row[];
  ragged: Row[];
  /** The columns that the file declares to hold categories, however they are spelt. */
  nominal?: number[];
  reading: Reading;
  notes: Note[];
}

/** NumPy starts its header with "# ". Over a column of counts, or before "of", that means "number". */
function withoutCommentMark(headings: string[], rows: Row[]): string[] {
  const [, name] = /^#\s+(?!of\s)(.+)/is.exec(headings[0]) ?? [];
  const isCount = ({ cells: [cell] }: Row) => /^\d+$/.test(cell) || isBlank(cell);
  return name && !rows.every(isCount) ? headings.with(0, name) : headings;
}

function checkRows(count: number): void {
  if (count > LIMITS.rows) throw new Problem("too-many-rows", { limit: LIMITS.rows });
}

/** Finds the table among a file's rows. */
export function recordsIn(all: Row[], hasHeader?: boolean): Records {
  const { width, header, data, ragged, ignored } = findLayout(all, hasHeader);
  checkRows(data.length + ragged.length);
  const notes: Note[] = [];
  if (!header && hasHeader === undefined) notes.push(["no-header", { line: data[0].line }]);
  if (ignored.length > 0) {
    const lines = ignored.map(({ line }) => line);
    notes.push(["ignored", { lines, example: ignored[0].cells.filter(Boolean).join(" ") }]);
  }
  const given = range(width).map((column) => (header?.cells[column] ?? "").normalize());
  const headings = withoutCommentMark(given, data);
  return { headings, rows: data, ragged, reading: { hasHeader: header !== undefined }, notes };
}

function separatedRecords(decoded: string, options: ReadingOptions): Records {
  const { text, separator } = separated(decoded, options.separator);
  checkRows(leastRows(text, separator, options.hasHeader));
  const records = recordsIn(readGrid(text, separator), options.hasHeader);
  return { ...records, reading: { ...records.reading, separator } };
}

export function textRecords(bytes: Uint8Array, options: ReadingOptions = {}): Records {
  const { text, encoding } = decode(bytes, options.encoding);
  const records = isArff(text) ? readArff(text) : separatedRecords(text, options);
  const isGuessed = !options.encoding && !/^(ascii|utf)/.test(encoding);
  if (isGuessed) records.notes.unshift(["encoding", { name: encoding }]);
  return { ...records, reading: { ...records.reading, encoding } };
}
