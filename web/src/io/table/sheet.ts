/** A file's records as named, typed columns. */

import { sum } from "d3-array";
import { Problem } from "../../i18n/problems/io";
import { tableText } from "../../i18n/table";
import type { DecimalMark } from "./cells";
import {
  type Column,
  type Figures,
  type Marks,
  readColumn,
  readFigures,
  textColumn,
  winner,
} from "./columns";
import type { Row } from "./grid";
import type { ReadingOptions, Records } from "./records";

/** It keeps no more of the cells' text than a preview shows, since that takes the most memory. */
export interface Sheet extends Omit<Records, "rows" | "nominal"> {
  columns: Column[];
  /** Where each row starts in the file. */
  lines: Int32Array;
  firstRows: Row[];
}

const SHOWN_ROWS = 6;

/** A name for each column that is not empty and not taken. */
export function namesFor(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading, index) => {
    let name = heading || tableText().column(index + 1);
    while (taken.has(name)) name += ` (${index + 1})`;
    taken.add(name);
    return name;
  });
}

export const cellsIn = ({ rows }: Records, column: number): string[] =>
  rows.map(({ cells }) => cells[column]);

/** Only separated text leaves any doubt about the decimal mark. */
export function marksFor(
  { reading: { separator } }: Records,
  figures: (Figures | undefined)[],
  chosen?: DecimalMark,
): Marks {
  const votesFor = (mark: DecimalMark) => sum(figures, (each) => each?.votes[mark]);
  return {
    chosen: separator ? chosen : "point",
    shown: winner({ point: votesFor("point"), comma: votesFor("comma") }),
    likely: separator === ";" ? "comma" : "point",
  };
}

export function sheetOf(records: Records, { decimal, na }: ReadingOptions = {}): Sheet {
  const { rows, nominal = [], ...rest } = records;
  if (rest.headings.length < 2) throw new Problem("table-one-column");
  const names = namesFor(rest.headings);
  const figures = names.map((_, i) =>
    nominal.includes(i) ? undefined : readFigures(cellsIn(records, i)),
  );
  const marks = marksFor(records, figures, decimal);
  const columns = names.map((name, i) =>
    nominal.includes(i)
      ? textColumn(name, cellsIn(records, i), na)
      : readColumn(name, cellsIn(records, i), figures[i], marks, na),
  );
  const reading = { ...rest.reading };
  if (reading.separator) reading.decimal = marks.chosen ?? marks.shown ?? marks.likely;
  const lines = Int32Array.from(rows, ({ line }) => line);
  return { ...rest, reading, columns, lines, firstRows: rows.slice(0, SHOWN_ROWS) };
}
