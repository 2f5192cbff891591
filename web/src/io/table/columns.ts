/** A column's cells as numbers, dates or categories. The column as a whole decides which. */

import { greatest, min } from "d3-array";
import {
  type DecimalMark,
  isAbsent,
  isBlank,
  plainNumber,
  type Spelled,
  spelledNumber,
  unitOf,
} from "./cells";
import { DAY, dateAsNumber, momentOf } from "./dates";
import type { Note } from "./notes";

export interface Column {
  name: string;
  kind: "number" | "date" | "text" | "empty";
  /** For text, an index into `categories`. NaN where there is no usable value. */
  values: Float64Array | Float32Array;
  categories: string[];
  /** Among numbers or dates, the cells that are neither those nor blank, by their row. */
  words: Map<number, string>;
  /** A date that could have its day or its month first, if nothing in the column says which. */
  unclearDate?: string;
  /** For dates with times of day: the moment from which `values` count days. */
  since?: number;
  notes: Note[];
}

/** A column read as numbers, before it is known which decimal mark the table uses. */
export interface Figures {
  values: Column["values"];
  /** The rows, such as 1,234, whose value depends on the mark. */
  unsure: number[];
  /** How many cells can be read only with each mark. */
  votes: Record<DecimalMark, number>;
  unit?: string;
}

/** So few different values may be categories, even if most of them look like numbers. */
const FEW = 10;
const SAMPLE = 1000;
const GROUP_OR_FRACTION = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

/** Cells from all over the column that are not blank. */
function sampleOf(cells: string[]): string[] {
  const step = Math.ceil(cells.length / SAMPLE);
  const sample = cells.filter((cell, row) => row % step === 0 && !isBlank(cell));
  return sample.length > FEW ? sample : cells.filter((cell) => !isBlank(cell)).slice(0, SAMPLE);
}

/** Gives nothing for a column that is not mostly numbers. */
export function readFigures(cells: string[]): Figures | undefined {
  const sample = sampleOf(cells);
  const sampleUnits = sample.map(unitOf);
  const isFew = new Set(sample).size <= FEW;
  // "12 kg" is a number if the whole column is in kg. "1st" and "5K" beside "2M" are not.
  const units = new Set(sampleUnits.filter((each) => each !== undefined));
  const unit =
    units.size === 1 && (!isFew || sample.some((cell) => /[\s.]/.test(cell))) ? [...units][0] : "";
  const others = sample.filter((_, i) => sampleUnits[i] !== unit);
  const hasWordCategory = isFew && new Set(others).size < others.length - 1;
  return others.length >= sample.length / 2 || hasWordCategory ? undefined : figuresIn(cells, unit);
}

/** Every cell that is a number in this unit. */
export function figuresIn(cells: string[], unit = ""): Figures {
  const figures: Figures = {
    values: new Float64Array(cells.length),
    unsure: [],
    votes: { point: 0, comma: 0 },
    unit,
  };
  const { values, unsure, votes } = figures;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    values[row] = plainNumber(cell);
    if (!Number.isNaN(values[row])) {
      if (!cell.includes(".")) continue;
      if (cell[cell.length - 4] === "." && GROUP_OR_FRACTION.test(cell)) unsure.push(row);
      else votes.point++;
      continue;
    }
    const reading = cell === "" ? undefined : spelledNumber(cell);
    if (reading?.unit !== unit) continue;
    const only = Number.isNaN(reading.comma) ? "point" : Number.isNaN(reading.point) && "comma";
    values[row] = reading[only || "point"];
    if (only) votes[only]++;
    else if (reading.point !== reading.comma) unsure.push(row);
  }
  // Only short numbers can be very many, and those take half the room in this form.
  const isShort =
    unsure.length === 0 && values.every((value) => Object.is(Math.fround(value), value));
  return isShort ? { ...figures, values: new Float32Array(values) } : figures;
}

/** The mark that these votes are for, if there are any. */
export const winner = ({ point, comma }: Figures["votes"]): DecimalMark | undefined =>
  point + comma === 0 ? undefined : comma > point ? "comma" : "point";

export interface Marks {
  /** By the user. */
  chosen?: DecimalMark;
  /** By the other columns' cells. */
  shown?: DecimalMark;
  /** By the file's separator. */
  likely: DecimalMark;
}

function wordsIn(cells: string[], values: Column["values"]): Column["words"] {
  const words = new Map<number, string>();
  for (let row = 0; row < cells.length; row++) {
    if (Number.isNaN(values[row]) && !isBlank(cells[row])) words.set(row, cells[row]);
  }
  return words;
}

export function numberColumn(
  name: string,
  cells: string[],
  figures: Figures,
  marks: Marks,
): Column {
  const { values, unsure, votes, unit } = figures;
  const notes: Note[] = unit ? [["unit", { name, unit }]] : [];
  const sure = marks.chosen ?? winner(votes);
  const example = cells[unsure[0]] ?? "";
  const mark = sure ?? marks.shown ?? marks.likely;
  for (const row of unsure) {
    if (mark === "comma" || cells[row].includes(",")) {
      values[row] = (spelledNumber(cells[row]) as Spelled)[mark];
    }
  }
  // 1.234 in a file of commas or tabs is no surprise, but a whole column like 20.000 and 3.500 is.
  const isOrdinary =
    mark === "point" &&
    marks.likely === "point" &&
    !example.includes(",") &&
    !unsure.every((row) => cells[row].endsWith("00"));
  if (example && !sure && !isOrdinary) {
    notes.push(["decimal", { name, example, value: values[unsure[0]] }]);
  }
  const code = cells.find((cell) => /^-(9{3,}(\.[09]*)?|99\.9+)$/.test(cell));
  if (code) notes.push(["sentinel", { name, example: code }]);
  return { name, kind: "number", values, categories: [], words: wordsIn(cells, values), notes };
}

const isFound = (moment: number): boolean => !Number.isNaN(moment);

/** A column to predict is counted `from` the moment that training had, or in years if that is null. */
export function dateColumn(
  name: string,
  cells: string[],
  from?: number | null,
): Column | undefined {
  const sample = sampleOf(cells);
  const isDate = (cell: string) => isFound(momentOf(cell, "day") || momentOf(cell, "month"));
  if (sample.filter(isDate).length <= sample.length / 2) return undefined;
  const [day, month] = (["day", "month"] as const).map((order) =>
    Float64Array.from(cells, (cell) => momentOf(cell, order)),
  );
  const lead = day.filter(isFound).length - month.filter(isFound).length;
  const differing = cells.find((_, row) => Math.abs(day[row] - month[row]) > 0);
  const moments = lead >= 0 ? day : month;
  const hasTimes = moments.some((moment) => Math.abs(moment % DAY) > 0);
  const own = hasTimes ? Math.floor((min(moments) as number) / 1000) * 1000 : undefined;
  const since = from === undefined ? own : (from ?? undefined);
  const values = moments.map((moment) => dateAsNumber(moment, since));
  const first = values.findIndex(isFound);
  const notes: Note[] =
    since !== undefined ? [] : [["date", { name, example: cells[first], value: values[first] }]];
  const unclearDate = lead === 0 ? differing : undefined;
  return {
    name,
    kind: "date",
    values,
    categories: [],
    words: wordsIn(cells, values),
    unclearDate,
    since,
    notes,
  };
}

/** Spellings that differ only in case, width or a last full stop are one category, unless short. */
export function keyOf(spelling: string): string {
  const key = spelling.normalize("NFKC").replace(/\s+/g, " ");
  return key.length > 2 ? key.toLowerCase().replace(/\.$/, "") : key;
}

/** What words such as NA, null and ? are in a column of text. */
export type NaReading = "missing" | "category";

/** NA among EU and APAC is North America, and Na among K and Ca is sodium. Among YES and NO, neither. */
function isCodeAmong(word: string, others: string[]): boolean {
  const form = [/^[A-Z]{2}$/, /^[A-Z][a-z]$/].find((each) => each.test(word));
  const isLike = (other: string) => form?.test(other) && !/^(no|ok)$/i.test(other);
  return others.some(isLike) && others.every(({ length }) => length <= 5);
}

export function textColumn(name: string, cells: string[], na?: NaReading): Column {
  const counts = new Map<string, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  counts.delete("");
  const others = [...counts.keys()].filter((cell) => !isAbsent(cell));
  const doubtful = [...counts.keys()].filter(isAbsent);
  const kept = doubtful.filter((word) => (na ? na === "category" : isCodeAmong(word, others)));
  const spellings = new Map<string, string[]>();
  for (const cell of [...others, ...kept]) {
    const key = keyOf(cell);
    spellings.get(key)?.push(cell) ?? spellings.set(key, [cell]);
  }
  const notes: Note[] = [];
  const indices = new Map<string, number>();
  const categories = [...spellings.values()].map((group, index) => {
    const usual = (greatest(group, (cell) => counts.get(cell)) as string).normalize();
    for (const cell of group) indices.set(cell, index);
    const other = group.find((cell) => cell.normalize() !== usual);
    if (other && notes.length < 3) notes.push(["merged", { name, other, usual }]);
    return usual;
  });
  if (kept.length > 0) notes.push(["na-category", { name, example: kept[0] }]);
  else if (doubtful.length > 0) notes.push(["na-missing", { name, example: doubtful[0] }]);
  const values = new Float64Array(cells.map((cell) => indices.get(cell) ?? Number.NaN));
  return {
    name,
    kind: categories.length > 0 ? "text" : "empty",
    values,
    categories,
    words: new Map(),
    notes,
  };
}

export function readColumn(
  name: string,
  cells: string[],
  figures: Figures | undefined,
  marks: Marks,
  na?: NaReading,
): Column {
  if (figures) return numberColumn(name, cells, figures, marks);
  return dateColumn(name, cells) ?? textColumn(name, cells, na);
}
