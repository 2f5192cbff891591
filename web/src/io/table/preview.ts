/** What the dialog shows of a sheet and a choice: small enough to send on every click. */

import { isAbsent } from "./cells";
import type { Column } from "./columns";
import type { Note } from "./notes";
import type { Choice, Profile } from "./proposal";
import { select } from "./selection";
import type { Sheet } from "./sheet";

const SHOWN_ROWS = 6;
const LISTED_ROWS = 100;

export interface Preview {
  reading: Sheet["reading"];
  columns: (Pick<Column, "name" | "kind"> & Profile)[];
  /** Numbers as they were understood, and text. `isUsable` is false for a gap or a misprint. */
  rows: { line: number; cells: { text: string; isUsable: boolean }[] }[];
  choice: Choice;
  notes: Note[];
  /** Missing if the choice cannot be trained on, and then `error` says why. */
  outcome?: { rows: number; skipped: number; firstSkipped: Note[]; classes: string[] };
  error?: { name: string; message: string };
}

function cellIn({ kind, values, categories }: Column, row: number, given: string) {
  const isUsable = !Number.isNaN(values[row]);
  if (!isUsable) return { text: isAbsent(given) ? "–" : given, isUsable };
  const text = {
    number: String(values[row]),
    text: categories[values[row]],
    date: given,
    empty: "",
  }[kind];
  return { text, isUsable };
}

export function previewOf(sheet: Sheet, profiles: Profile[], choice: Choice): Preview {
  const preview = {
    reading: sheet.reading,
    columns: sheet.columns.map(({ name, kind }, index) => ({ name, kind, ...profiles[index] })),
    rows: sheet.rows.slice(0, SHOWN_ROWS).map(({ line, cells }, row) => ({
      line,
      cells: sheet.columns.map((column, index) => cellIn(column, row, cells[index])),
    })),
    choice,
  };
  try {
    const { rows, skipped, notes, classes } = select(sheet, choice);
    const outcome = {
      rows: rows.length,
      skipped: skipped.length,
      firstSkipped: skipped.slice(0, LISTED_ROWS),
      classes: classes.map(({ name }) => name),
    };
    return { ...preview, notes, outcome };
  } catch (error) {
    const { name, message } = error as Error;
    return { ...preview, notes: sheet.notes, error: { name, message } };
  }
}
