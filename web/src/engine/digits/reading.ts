/** From a drawing to an answer. The pad and the command line both go this way. */

import type { DigitReader, Reading } from "../core/core.mjs";
import { type Core, guarded } from "../module";
import type { Model } from "./model";

/** From pen down to pen up: x, y, x, y, … with y pointing down. */
export type Stroke = readonly number[];

export interface Answer extends Reading {
  /** The likeliest class, and the next. */
  label: number;
  runnerUp: number;
}

/** The caller must `delete` it. */
export const readerFor = (core: Core, { architecture, parameters }: Model): DigitReader =>
  guarded(core, () => new core.DigitReader(architecture, parameters));

/** If not `fitted`, the unit square becomes the image with no centring or scaling. */
export const imageOf = (core: Core, strokes: readonly Stroke[], fitted = true): Uint8Array =>
  core.drawStrokes(
    strokes.map((stroke) => new Float32Array(stroke)),
    fitted,
  );

/** About 100 units tall, and centred on 0. */
export const generatedDigit = (core: Core, digit: number, seed: number): Stroke[] =>
  core.writeDigit(digit, seed).map((stroke) => [...stroke]);

export const isBlank = (image: Uint8Array): boolean => !image.some(Boolean);

/** A blank image has none. */
export function answerFor(reader: DigitReader, image: Uint8Array): Answer | undefined {
  if (isBlank(image)) return undefined;
  const reading = reader.read(image);
  const { probabilities } = reading;
  const ranked = [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]);
  return { ...reading, label: ranked[0], runnerUp: ranked[1] };
}
