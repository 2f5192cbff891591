import { Problem } from "../../i18n/problems/drawings";

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** A small gzipped file can hold more line breaks, or a longer line, than memory can take apart. */
const MOST_LINES = 1_000_000;

/** `longest` is in characters. */
export function splitLines(text: string, longest: number): Line[] {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Problem("too-many-lines", { limit: MOST_LINES });
  return lines.map((text, index) => {
    if (text.length > longest)
      throw new Problem("line-too-long", { line: index + 1, limit: longest });
    return { text, number: index + 1 };
  });
}
