/** From marks to text: a number, a sum, or several lines of them. */

import { groups, maxIndex } from "d3-array";
import type { DigitReader, Mark } from "../core/core.mjs";
import { type Core, guarded } from "../module";
import { type Sum, workOut } from "./arithmetic";
import type { Stroke } from "./reading";

/** The built-in reader's classes in order, as in `symbols.h`. The last two are "not a digit" and "several run together". */
export const SYMBOLS = "0123456789+-*/=??";
export const NO_SYMBOL = SYMBOLS.indexOf("?");

export interface ReadMark extends Mark {
  /** The likeliest class, and its character unless that is "not a digit". */
  label: number;
  symbol?: string;
  probabilities: Float32Array;
}

export interface Writing {
  /** With a line break between lines, and "?" for a mark that has no symbol. Empty for a blank. */
  text: string;
  /** Of the only line. */
  value?: number;
  lines: ({ text: string } & Sum)[];
  marks: ReadMark[];
}

/** The judge is the built-in reader, which knows what is not a digit. Boxes are in the strokes' units. */
export const marksIn = (core: Core, judge: DigitReader, strokes: readonly Stroke[]): Mark[] =>
  guarded(core, () => judge.splitStrokes(strokes.map((stroke) => new Float32Array(stroke))));

/** Any reader whose classes begin as `SYMBOLS` does will do. */
export function writingOf(reader: DigitReader, unread: readonly Mark[]): Writing {
  const marks = unread.map((mark): ReadMark => {
    const { probabilities } = reader.read(mark.image);
    const label = maxIndex(probabilities);
    return {
      ...mark,
      label,
      symbol: label < NO_SYMBOL ? SYMBOLS[label] : undefined,
      probabilities,
    };
  });
  const lines = groups(marks, ({ line }) => line).map(([, onLine]) => {
    const text = onLine.map(({ symbol }) => symbol ?? SYMBOLS[NO_SYMBOL]).join("");
    return { text, ...workOut(text) };
  });
  const text = lines.map((line) => line.text).join("\n");
  return { text, value: lines.length === 1 ? lines[0].value : undefined, lines, marks };
}
