/** What the dialog shows of a sheet and a choice: small enough to send on every click. */

import { isAbsent } from "./cells";
import type { Column } from "./columns";
import type { Note } from "./notes";
import type { Profile } from "./profile";
import type { Choice } from "./proposal";
import { select } from "./selection";
import type { Sheet } from "./sheet";
import { numberedTargets, targetCandidates } from "./target";

const LISTED_ROWS = 100;

export interface Preview {
  reading: Sheet["reading"];
  columns: ({ name: string } & Profile)[];
  /** The columns that might be the target, if that is a toss-up. */
  candidates: number[];
  /** Whether they are the likes of Y1 and Y2, which can be predicted together. */
  areAlike: boolean;
  /** Numbers as they were understood, and text. `isUsable` is false for a gap or a misprint. */
  rows: { line: number; cells: { text: string; isUsable: boolean }[] }[];
  choice: Choice;
  notes: Note[];
  /** Missing if the choice cannot be trained on, and then `error` says why. */
  outcome?: {
    rows: number;
    skipped: number;
    filled: number;
    firstSkipped: Note[];
    classes: string[];
  };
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
  const candidates = targetCandidates(sheet, profiles);
  const preview = {
    reading: sheet.reading,
    columns: sheet.columns.map(({ name }, index) => ({ name, ...profiles[index] })),
    rows: sheet.firstRows.map(({ line, cells }, row) => ({
      line,
      cells: sheet.columns.map((column, index) => cellIn(column, row, cells[index])),
    })),
    choice,
    candidates: candidates.length > 1 ? candidates : [],
    areAlike: String(candidates) === String(numberedTargets(sheet)),
  };
  try {
    const { rows, skipped, filled, notes, classes } = select(sheet, profiles, choice);
    const outcome = {
      rows: rows.length,
      skipped: skipped.length,
      filled,
      firstSkipped: skipped.slice(0, LISTED_ROWS),
      classes: classes.map(({ name }) => name),
    };
    return { ...preview, notes, outcome };
  } catch (error) {
    const { name, message } = error as Error;
    return { ...preview, notes: sheet.notes, error: { name, message } };
  }
}
