/** From text to rows of cells, with whichever separator makes the most regular table. */

import { greatest, mode } from "d3-array";
import Papa from "papaparse";
import { LIMITS } from "../../experiment/settings";
import { Problem } from "../../i18n/problems/io";
import { isFigure } from "./cells";

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
}

/** Of two that do equally well, the earlier wins. " " stands for any run of spaces and tabs. */
export const SEPARATORS = ["\t", ";", "|", ",", "，", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

const MOST_COLUMNS = 2048;
const SAMPLED_CHARACTERS = 100_000;
const SAMPLED_ROWS = 300;

/** Room for a title, a header and a footer around the most rows that can be used. */
const MOST_ROWS = LIMITS.rows + 1000;

export const isComment = ({ cells }: Row): boolean => /^(#(?!\S+$)|%(\s|$)|\/\/\s)/.test(cells[0]);

function splitAtSpaces(text: string, limit: number): Row[] {
  return text.split("\n", limit).map((line, index) => ({
    line: index + 1,
    cells: (line.match(/"[^"]*"(?!\S)|[^ \t]+/g) ?? [""]).map((cell) =>
      cell.replace(/^"(.*)"$/, "$1"),
    ),
  }));
}

function split(text: string, separator: Separator, limit: number): { rows: Row[]; fault?: number } {
  if (separator === " ") return { rows: splitAtSpaces(text, limit) };
  const hasQuotes = text.includes('"');
  // Papa Parse takes a quotation mark as one only at the very start of a cell.
  const tight = hasQuotes
    ? text.replace(/"[^"]*"| +(?=")/g, (match, at: number) =>
        match[0] === " " && text[at - 1] === separator ? "" : match,
      )
    : text;
  const options = { delimiter: separator, newline: "\n", preview: limit } as const;
  const { data, errors } = Papa.parse<string[]>(tight, options);
  let next = 1;
  const rows = data.map((cells) => {
    const line = next++;
    for (let i = 0; i < cells.length; i++) {
      if (hasQuotes && cells[i].includes("\n")) next += cells[i].split("\n").length - 1;
      cells[i] = cells[i].trim();
    }
    return { line, cells };
  });
  return { rows, fault: errors.length > 0 ? rows[errors[0].row ?? 0]?.line : undefined };
}

/** Blank lines, bare separators, and the rules and fences of Markdown hold nothing. */
const RULE = /^(:?-{3,}:?|[-=+ ]{5,}|```\w*)?$/;
const hasContent = ({ cells }: Row): boolean => !cells.every((cell) => RULE.test(cell));

/** Of two that are as common, the lower rows' width. */
export function usualWidth(rows: Row[]): number {
  const sample = rows.slice(0, 10 * SAMPLED_ROWS).filter((row) => !isComment(row));
  return mode(sample.map(({ cells }) => cells.length).reverse()) ?? 0;
}

/** How well a separator does: the share of rows of one width, and of their cells that are figures. */
function trial(sample: string, separator: Separator) {
  const rows = split(sample, separator, SAMPLED_ROWS).rows.filter(
    (row) => hasContent(row) && !isComment(row),
  );
  const width = usualWidth(rows);
  const regular = rows.filter(({ cells }) => cells.length === width);
  const cells = regular.slice(-20).flatMap((row) => row.cells.slice(0, 50));
  const [share, figures] = [
    regular.length / rows.length,
    cells.filter(isFigure).length / cells.length,
  ];
  // Text and timestamps have spaces in them, so spaces separate only where little else does.
  const score = width < 2 ? 0 : (share + figures / 4) * (separator === " " ? 0.6 : 1);
  return { separator, width, share, score };
}

function findSeparator(sample: string): Separator {
  const trials = SEPARATORS.map((separator) => trial(sample, separator));
  const best = greatest(trials, ({ score }) => score) ?? trials[0];
  const spaces = trials[SEPARATORS.indexOf(" ")];
  // Columns that are lined up with spaces may have a tab among them.
  const isLinedUp =
    best.separator === "\t" && /\d {2,}\S/.test(sample) && spaces.width > best.width;
  return isLinedUp && spaces.share >= best.share ? " " : best.separator;
}

export function checkWidth(width: number): void {
  if (width > MOST_COLUMNS) throw new Problem("table-too-wide", { limit: MOST_COLUMNS });
}

/** The rows that hold anything, with no check of their number or their quotation marks. */
export const skimRows = (text: string, separator: Separator): Row[] =>
  split(text, separator, MOST_ROWS).rows.filter(hasContent);

export const withPlainLineEnds = (text: string): string =>
  text
    .replace(/\r+\n?/g, "\n")
    .replaceAll("\0", "")
    .replaceAll("\x1a", "");

/** Text with plain line ends, and its separator. One that starts too wide is refused here. */
export function separated(
  given: string,
  chosen?: Separator,
): { text: string; separator: Separator } {
  const unix = withPlainLineEnds(given);
  // Excel's hint stays as a blank line, so that lines keep their numbers.
  const [hint = "", named] = /^\ufeff?"?sep=(.)"?.*/i.exec(unix) ?? [];
  const text = unix.slice(hint.length);
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  const separator = chosen ?? SEPARATORS.find((each) => each === named) ?? findSeparator(sample);
  checkWidth(trial(sample, separator).width);
  return { text, separator };
}

export function readGrid(text: string, separator: Separator): Row[] {
  // Twice as many, since some files have a blank line after every row.
  const { rows, fault } = split(text, separator, 2 * MOST_ROWS);
  const kept = rows.filter(hasContent);
  if (kept.length > MOST_ROWS || rows.length === 2 * MOST_ROWS) {
    throw new Problem("too-many-rows", { limit: LIMITS.rows });
  }
  if (kept.length === 0) throw new Problem("table-empty");
  if (fault !== undefined) throw new Problem("table-quote", { line: fault });
  checkWidth(usualWidth(kept));
  return kept;
}
