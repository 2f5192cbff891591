/** The chosen columns of a sheet, with an account of every gap that is filled and every row left out. */

import { ascending, greatest, range, rollup, sum } from "d3-array";
import { GAP } from "../../experiment/table";
import { TINY } from "../../experiment/table-settings";
import { Problem } from "../../i18n/problems/io";
import type { Column } from "./columns";
import { type Measure, measureOf } from "./measure";
import type { Note } from "./notes";
import type { Profile } from "./profile";
import type { Choice } from "./proposal";
import type { Sheet } from "./sheet";
import { MOST_CLASSES } from "./target";

const MOST_INPUTS = 256;
const MOST_TARGETS = 64;

/** The different values of a column in the rows that are used, in order, with their names. */
export type Levels = { value: number; name: string }[];

export interface Selection {
  rows: number[];
  /** One for each row that is left out, in the file's order. */
  skipped: Note[];
  /** The number of gaps in those rows' inputs. */
  filled: number;
  notes: Note[];
  /** For each chosen input; a column of numbers has none. */
  categories: Levels[];
  classes: Levels;
  /** For each chosen input, and then each target. */
  measures: Measure[];
}

/** Gaps come last, as the value NaN. */
function levelsOf({ kind, values, categories }: Column, rows: number[]): Levels {
  const present = new Set<number>();
  for (const row of rows) present.add(values[row]);
  const gap = present.delete(Number.NaN) ? [{ value: Number.NaN, name: GAP }] : [];
  const isText = kind === "text";
  return [...present]
    .map((value) => ({ value, name: isText ? categories[value] : String(value) }))
    .sort((a, b) => (isText ? ascending(a.name, b.name) : a.value - b.value))
    .concat(gap);
}

function checkChoice({ columns }: Sheet, { inputs, targets, task }: Choice): void {
  for (const { name, kind, unclearDate } of [...targets, ...inputs].map(
    (index) => columns[index],
  )) {
    if (kind === "empty") throw new Problem("column-empty", { name });
    if (unclearDate) throw new Problem("column-dates", { name, example: unclearDate });
  }
  if (targets.length > MOST_TARGETS) throw new Problem("too-many-targets", { limit: MOST_TARGETS });
  for (const index of targets) {
    const { name, kind } = columns[index];
    if (inputs.includes(index)) throw new Problem("column-twice", { name });
    if (targets.length > 1 && (kind === "text" || task !== "regression"))
      throw new Problem("several-targets");
    if (task === "regression" && kind === "text") throw new Problem("target-text", { name });
  }
  if (inputs.length === 0) throw new Problem("no-inputs");
}

const gapsIn = ({ values }: Column, rows: number[]): number[] =>
  rows.filter((row) => Number.isNaN(values[row]));

/** Keeps the rows that have a value in each of the `needed` columns. */
function sortRows(
  { columns, lines, ragged }: Sheet,
  needed: Column[],
): Pick<Selection, "rows" | "skipped"> {
  const rows: number[] = [];
  const skipped = ragged.map(({ line, cells }): [number, Note] => [
    line,
    ["ragged", { line, cells: cells.length, width: columns.length }],
  ]);
  for (const [row, line] of lines.entries()) {
    const lacking = needed.find(({ values }) => Number.isNaN(values[row]));
    if (!lacking) rows.push(row);
    else {
      const cell = lacking.words.get(row) ?? "";
      skipped.push([line, [cell ? "unreadable" : "missing", { line, name: lacking.name, cell }]]);
    }
  }
  if (rows.length === 0) {
    const worst = greatest(needed, (column) => gapsIn(column, range(lines.length)).length);
    throw new Problem("no-complete-rows", { name: worst?.name ?? "" });
  }
  return { rows, skipped: skipped.sort(([a], [b]) => a - b).map(([, note]) => note) };
}

/** Of the cells among numbers that are taken for gaps, though they say something. */
export function wordsNote(
  { name, words }: Column,
  rows: number[],
  lines: ArrayLike<number>,
): Note[] {
  const found = words.size > 0 ? rows.filter((row) => words.has(row)) : [];
  if (found.length === 0) return [];
  return [
    [
      "words",
      { name, example: words.get(found[0]) as string, lines: found.map((row) => lines[row]) },
    ],
  ];
}

/** What is worth knowing about a chosen column's values in the rows that are used. */
function notesOn(column: Column, measure: Measure, rows: number[]): Note[] {
  const { name, values } = column;
  const notes = [...column.notes];
  if (measure.name !== name) notes.push(["measured", { name, as: measure.name }]);
  if (rows.every((row) => values[row] === values[rows[0]])) notes.push(["constant", { name }]);
  return notes;
}

/** A class of one row is as a rule a misprint of another. */
function loneClasses({ name, values }: Column, rows: number[], classes: Levels): Note[] {
  const counts = rollup(
    rows,
    ({ length }) => length,
    (row) => values[row],
  );
  const lone = classes.filter(({ value }) => counts.get(value) === 1).slice(0, 3);
  return lone.map((level) => ["lone-class", { name, example: level.name }]);
}

/** Says why each column of both numbers and text goes unused. */
function unusedMixed({ columns }: Sheet, profiles: Profile[], chosen: number[]): Note[] {
  return columns.flatMap(({ name, words }, index): Note[] => {
    if (profiles[index].drawback !== "mixed" || chosen.includes(index)) return [];
    const [example] = words.values();
    return [["mixed", { name, example, count: words.size }]];
  });
}

/** Throws if the choice cannot be trained on. */
export function select(sheet: Sheet, profiles: Profile[], choice: Choice): Selection {
  checkChoice(sheet, choice);
  const [inputs, targets] = [choice.inputs, choice.targets].map((indices) =>
    indices.map((index) => sheet.columns[index]),
  );
  const chosen = [...inputs, ...targets];
  const { rows, skipped } = sortRows(sheet, choice.missing === "drop" ? chosen : targets);
  for (const { name, values } of targets) {
    if (rows.every((row) => values[row] === values[rows[0]]))
      throw new Problem("target-constant", { name });
  }
  const [{ name }] = targets;
  const classes = choice.task === "classification" ? levelsOf(targets[0], rows) : [];
  if (classes.length > MOST_CLASSES) {
    throw new Problem("target-classes", { name, count: classes.length, limit: MOST_CLASSES });
  }
  const categories = inputs.map((column) => (column.kind === "text" ? levelsOf(column, rows) : []));
  const count = sum(categories, (levels) => Math.max(levels.length, 1));
  if (count > MOST_INPUTS) throw new Problem("too-many-inputs", { count, limit: MOST_INPUTS });
  const measures = chosen.map((column) =>
    column === targets[0] && classes.length > 0 ? { name, origin: 0 } : measureOf(column, rows),
  );
  const gaps = inputs
    .map((column) => ({
      name: column.name,
      isText: column.kind === "text",
      count: gapsIn(column, rows).length,
    }))
    .filter((each) => each.count > 0);
  const notes = [
    ...sheet.notes,
    ...unusedMixed(sheet, profiles, [...choice.inputs, ...choice.targets]),
    ...chosen.flatMap((column, i) => notesOn(column, measures[i], rows)),
    ...inputs.flatMap((column) => wordsNote(column, rows, sheet.lines)),
  ];
  if (gaps.length > 0) notes.push(["filled", { gaps }]);
  if (classes.length > 0 && rows.length >= 10 * classes.length)
    notes.push(...loneClasses(targets[0], rows, classes));
  if (rows.length < TINY) notes.push(["tiny", { count: rows.length }]);
  return {
    rows,
    skipped,
    filled: sum(gaps, (each) => each.count),
    notes,
    categories,
    classes,
    measures,
  };
}
