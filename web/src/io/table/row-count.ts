/** Counting a long table's rows takes a fraction of the time of splitting them into cells. */

import { LIMITS } from "../../experiment/settings";
import { type Separator, skimRows } from "./grid";
import { findLayout } from "./layout";

/** Titles, headers, notes and totals lie within this many lines of either end. */
const END = 300;

/** Has a digit, and does not start as a comment may. */
const ROW = /^(?![\s"]*[#%/@]).*?\d/;

/**
 * At most the table's number of rows, and as a rule exactly that; 0 if it is within the limit anyway.
 * Only the two ends are read as a table.
 */
export function leastRows(text: string, separator: Separator, hasHeader?: boolean): number {
  const oneLineEach = text.replace(/"[^"]*"/g, (cell) => cell.replaceAll("\n", " "));
  const lines = oneLineEach.split("\n", 3 * LIMITS.rows);
  if (lines.length <= LIMITS.rows) return 0;
  const rest = lines.slice(END).filter((line) => ROW.test(line));
  if (END + rest.length <= LIMITS.rows) return 0;
  const ends = [...lines.slice(0, END), ...rest.splice(-END)].join("\n");
  const { header, data, ragged } = findLayout(skimRows(ends, separator), hasHeader);
  const repeatedHeader = header && lines[header.line - 1];
  return data.length + ragged.length + rest.filter((line) => line !== repeatedHeader).length;
}
