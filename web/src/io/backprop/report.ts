/** What the check found. It is small, so that a link can hold it. */

import * as v from "valibot";
import { ACTIVATION_NAMES } from "../../experiment/activations";
import { LIMITS, LOSSES } from "../../experiment/settings";

/** In the δ of a layer, from where it spreads to every layer before. */
export const DELTA_SLIPS = [
  "missing-derivative",
  "extra-derivative",
  "derivative-at-output",
  "derivative-formula",
  "value-for-derivative",
  "untransposed-weights",
] as const;

const SLIPS = [
  ...DELTA_SLIPS,
  "transposed",
  "sum",
  "divided-again",
  "sign",
  "factor",
  "all-units",
  "unsummed",
  "not-finite",
  "shape",
  "unexplained",
] as const;
export type Slip = (typeof SLIPS)[number];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const few = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const name = v.pipe(v.string(), v.maxLength(200));
/** JSON writes null for what is not a number. */
const figure = v.nullable(v.number());

/** The most rows and columns of an array that are kept. */
export const CORNER = 4;
const Corner = v.object({ shape: few(count, 32), cells: few(few(figure, CORNER), CORNER) });

const Row = v.object({
  name,
  layer: count,
  /** ‖yours − right‖ over the larger of their norms, if their shapes agree. */
  error: figure,
  slips: few(v.picklist(SLIPS), SLIPS.length),
  /** Whether a slip in a later layer's δ has reached it. */
  inherits: v.boolean(),
  /** Yours over what it would otherwise be. */
  factor: figure,
  /** The λ of a term λ · W, which is no slip. */
  penalty: figure,
  isZero: v.boolean(),
  /** The row and column at which the corners begin. */
  start: v.tuple([count, count]),
  yours: Corner,
  right: Corner,
});

const Report = v.object({
  file: name,
  widths: few(count, LIMITS.layers + 2),
  examples: count,
  isByUnit: v.boolean(),
  activations: few(v.picklist(ACTIVATION_NAMES), LIMITS.layers),
  output: v.picklist(["softmax", "sigmoid", "tanh", "linear"]),
  loss: v.picklist(LOSSES),
  /** The learner's loss over the core's, which is a mean over examples, of half the squared error. */
  scale: v.number(),
  isSummed: v.boolean(),
  /** Whether the file's loss confirms all that. */
  lossValue: v.picklist(["absent", "agrees", "differs"]),
  /** From the output back. */
  rows: v.pipe(few(Row, 2 * (LIMITS.layers + 1)), v.nonEmpty()),
});

export type Corner = v.InferOutput<typeof Corner>;
export type Row = v.InferOutput<typeof Row>;
export type Report = v.InferOutput<typeof Report>;

export const isRight = ({ slips, inherits }: Row): boolean => slips.length === 0 && !inherits;

/** Nothing, if a link has been tampered with. */
export function readReport(text: string): Report | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Report), text);
  return read.success ? read.output : undefined;
}
