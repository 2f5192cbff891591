/** Rows to predict: a file's columns, found by the names of a network's inputs and read as those were. */

import { range } from "d3-array";
import { GAP, spansOf, type TableNames } from "../../experiment/table";
import { Problem } from "../../i18n/problems/io";
import { type DecimalMark, isAbsent, isBlank, unitOf } from "./cells";
import { type Column, dateColumn, figuresIn, keyOf, numberColumn, readFigures } from "./columns";
import type { Note } from "./notes";
import { namesAnId } from "./profile";
import { indexOfName } from "./proposal";
import type { Reading, Records } from "./records";
import { wordsNote } from "./selection";
import { cellsIn, marksFor, namesFor } from "./sheet";

export interface NewRows {
  /** [rows × inputs] for each row of the file, in order, with NaN in the gaps. */
  values: Float32Array<ArrayBuffer>;
  /** The rows that have too few or too many cells, and so get no prediction. */
  unread: number[];
  count: number;
  id?: { name: string; cells: string[] };
  reading: Reading;
  notes: Note[];
}

const measureFor = ({ measured }: TableNames, name: string) =>
  measured?.find((each) => each.name === name) ?? { heading: name, origin: 0 };

/** A column that had no heading was called by its number, in the page's language. */
const numberIn = (name: string): number => Number(/^(?:column |第 )(\d+)(?: 列)?$/.exec(name)?.[1]);

/** Where the file has each of the network's columns, or −1. */
function placesOf({ headings, reading }: Records, names: TableNames): number[] {
  const wanted = names.columns.map(({ name }) => measureFor(names, name).heading);
  const own = namesFor(headings);
  const isUnnamed = reading.hasHeader === false;
  if (isUnnamed && own.length === wanted.length) return range(own.length);
  return wanted.map((name) => {
    const number = numberIn(name);
    return headings[number - 1] === "" ? number - 1 : indexOfName(own, name);
  });
}

/**
 * Whether a file has all that a network needs, and whether it has the answers too. One with no
 * header fits only in the second way, since any table of its width would.
 */
export function fitOf(records: Records, names: TableNames): "questions" | "examples" | undefined {
  if (placesOf(records, names).includes(-1)) return undefined;
  if (records.reading.hasHeader === false) return "examples";
  const hasAnswers = names.targets.some((name) => {
    const place = indexOfName(records.headings, measureFor(names, name).heading);
    return place >= 0 && records.rows.some(({ cells }) => !isBlank(cells[place]));
  });
  return hasAnswers ? "examples" : "questions";
}

/** The index of each cell's category. A gap or a new word has none, unless training had gaps. */
function categoriesIn(name: string, cells: string[], categories: string[]): Column {
  const indices = new Map(categories.map((category, index) => [keyOf(category), index]));
  const words = new Map<number, string>();
  const values = Float32Array.from(cells, (cell, row) => {
    const index = indices.get(keyOf(cell)) ?? (isAbsent(cell) ? indices.get(GAP) : undefined);
    if (index === undefined && !isAbsent(cell)) words.set(row, cell);
    return index ?? Number.NaN;
  });
  return { name, kind: "text", values, categories, words, notes: [] };
}

function readColumns(records: Records, names: TableNames, places: number[], decimal?: DecimalMark) {
  const figures = names.columns.map(({ categories }, i) => {
    if (categories.length > 0) return undefined;
    const cells = cellsIn(records, places[i]);
    return readFigures(cells) ?? figuresIn(cells, unitOf(cells[0]));
  });
  const marks = marksFor(records, figures, decimal);
  return names.columns.map(({ name: shown, categories, since }, i): Column => {
    const { heading: name, origin } = measureFor(names, shown);
    const [cells, own] = [cellsIn(records, places[i]), figures[i]];
    if (!own) return categoriesIn(name, cells, categories);
    const dates = dateColumn(name, cells, since ?? null);
    if (dates?.unclearDate) throw new Problem("column-dates", { name, example: dates.unclearDate });
    const column = dates ?? numberColumn(name, cells, own, marks);
    if (column.words.size > cells.length / 2 && column.words.size > 1) {
      const [example] = column.words.values();
      throw new Problem("column-not-numbers", { name, example });
    }
    return origin
      ? { ...column, values: Float64Array.from(column.values, (x) => x - origin) }
      : column;
  });
}

function notesOn(columns: Column[], { rows, ragged, headings }: Records): Note[] {
  const [all, lines] = [range(rows.length), rows.map(({ line }) => line)];
  const gaps = columns
    .map(({ name, kind, values, words }) => {
      const isText = kind === "text";
      return {
        name,
        isText,
        count: values.filter(Number.isNaN).length - (isText ? words.size : 0),
      };
    })
    .filter(({ count }) => count > 0);
  const notes = columns.flatMap((column): Note[] => {
    const { name, kind, words } = column;
    if (kind !== "text") return [...column.notes, ...wordsNote(column, all, lines)];
    const [example] = words.values();
    return words.size > 0 ? [["new-category", { name, example, count: words.size }]] : [];
  });
  if (gaps.length > 0) notes.push(["filled-new", { gaps }]);
  for (const { line, cells } of ragged)
    notes.push(["ragged", { line, cells: cells.length, width: headings.length }]);
  return notes;
}

function idIn(records: Records, places: number[]): number {
  if (records.reading.hasHeader === false) return -1;
  const isUnique = (place: number) => new Set(cellsIn(records, place)).size === records.rows.length;
  return records.headings.findIndex(
    (heading, place) => !places.includes(place) && namesAnId(heading, place, isUnique(place)),
  );
}

export function newRowsOf(records: Records, names: TableNames, decimal?: DecimalMark): NewRows {
  const places = placesOf(records, names);
  const lacking = names.columns.filter((_, i) => places[i] < 0);
  if (lacking.length > 0) {
    throw new Problem("columns-lacking", {
      names: lacking.map(({ name }) => measureFor(names, name).heading),
    });
  }
  const columns = readColumns(records, names, places, decimal);
  const all = [...records.rows, ...records.ragged].sort((a, b) => a.line - b.line);
  const ragged = new Set(records.ragged);
  const read = range(all.length).filter((at) => !ragged.has(all[at]));
  const width = names.inputs.length;
  const values = new Float32Array(all.length * width);
  for (const [i, { first }] of spansOf(names).entries()) {
    const { kind, values: own } = columns[i];
    for (const [row, at] of read.entries()) {
      if (kind !== "text") values[at * width + first] = own[row];
      else if (own[row] >= 0) values[at * width + first + own[row]] = 1;
    }
  }
  const id = idIn(records, places);
  return {
    values,
    unread: range(all.length).filter((at) => ragged.has(all[at])),
    count: all.length,
    id:
      id < 0
        ? undefined
        : { name: records.headings[id], cells: all.map(({ cells }) => cells[id] ?? "") },
    reading: records.reading,
    notes: [...records.notes, ...notesOn(columns, records)],
  };
}
