/** From marks to text: a number, a sum, or several lines of them. */

import { groups } from "d3-array";
import type { DigitReader, Mark } from "../core/core.mjs";
import { type Core, guarded } from "../module";
import { type Sum, workOut } from "./arithmetic";
import { answerFor, type Stroke } from "./reading";

/**
 * The built-in reader's classes in order, as in `symbols.h`. The last two are "not a digit" and
 * "several run together".
 */
export const SYMBOLS = "0123456789+-*/=??";
export const DIGITS = 10;
export const NO_SYMBOL = SYMBOLS.indexOf("?");

export interface Transcript {
  /** A character of `SYMBOLS` for each mark. */
  symbols: string[];
  /** All of them, with a break between lines. */
  text: string;
  /** One for each line. */
  sums: Sum[];
}

/** The judge is the built-in reader, which knows what is no digit. Boxes are in the strokes' units. */
export const marksIn = (core: Core, judge: DigitReader, strokes: readonly Stroke[]): Mark[] =>
  guarded(core, () => judge.splitStrokes(strokes.map((stroke) => new Float32Array(stroke))));

const symbolIn = (image: Uint8Array, reader?: DigitReader): string =>
  SYMBOLS[(reader && answerFor(reader, image)?.label) ?? NO_SYMBOL];

/** A user's own network knows only digits, so between them it takes the built-in reader's signs. */
export function transcribe(
  marks: readonly Pick<Mark, "line" | "image">[],
  builtIn: DigitReader | undefined,
  own?: DigitReader,
): Transcript {
  const symbols = marks.map(({ image }) => {
    const symbol = symbolIn(image, builtIn);
    const isSign = marks.length > 1 && /[^\d?]/.test(symbol);
    return own && !isSign ? symbolIn(image, own) : symbol;
  });
  const lines = groups(symbols, (_, mark) => marks[mark].line).map(([, line]) => line.join(""));
  return { symbols, text: lines.join("\n"), sums: lines.map(workOut) };
}
