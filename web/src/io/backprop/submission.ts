/** A learner's arrays, sorted by what they are, and the ways in which their shapes fit together. */

import { sort, sum } from "d3-array";
import { ACTIVATION_NAMES, type Activation } from "../../experiment/activations";
import { LIMITS } from "../../experiment/settings";
import { Problem } from "../../i18n/problems/backprop";
import "../../i18n/problems/archives";
import type { Arrays, NumberArray } from "../arrays";
import { transposed } from "../model/layers";
import { ACTIVATION, holdsGradients, INPUTS, LOSS, type Role, roleOf, TARGETS } from "./names";

/** The most examples × parameters, and examples × units. */
export const MOST = { work: 100_000_000, values: 2_000_000 };

/** Any array as a matrix: a list is a column. */
export interface Given {
  name: string;
  shape: number[];
  rows: number;
  columns: number;
  values: Float64Array;
}

export interface GivenLayer {
  weights: Given;
  biases?: Given;
  weightGradient: Given;
  biasGradient?: Given;
}

export interface Submission {
  layers: GivenLayer[];
  inputs: Given;
  targets: Given;
  loss?: number;
  activations?: Activation[];
  /** The bytes in the least precise of its numbers. */
  precision: number;
}

export const shapeOf = ({ name, shape }: Pick<Given, "name" | "shape">): string =>
  `${name} ${shape.join("×") || 1}`;

function given(name: string, { shape, values }: NumberArray, mustBeFinite = true): Given {
  if (values.length === 0) throw new Problem("backprop-empty", { name });
  if (mustBeFinite && !values.every(Number.isFinite))
    throw new Problem("backprop-finite", { name });
  const rows = shape[0] ?? 1;
  return { name, shape, rows, columns: values.length / rows, values: Float64Array.from(values) };
}

function layersIn({ numbers }: Arrays): GivenLayer[] {
  const all = [...numbers].flatMap(([name, array]) => {
    const role = roleOf(name);
    return role ? { name, array, ...role } : [];
  });
  const find = (number: number, kind: Role["kind"], isGradient: boolean) => {
    const [found, again] = all.filter(
      (each) => each.number === number && each.kind === kind && each.isGradient === isGradient,
    );
    if (again) throw new Problem("backprop-twice", { names: [found.name, again.name] });
    return found && given(found.name, found.array, !isGradient);
  };
  const layerNumbers = sort(new Set(all.map(({ number }) => number)));
  if (layerNumbers.length > LIMITS.layers + 1)
    throw new Problem("backprop-deep", { limit: LIMITS.layers });
  if (layerNumbers.length === 0) throw new Problem("backprop-lacks", { name: "W1" });
  const checksBiases = all.some(({ kind, isGradient }) => kind === "biases" && isGradient);
  return layerNumbers.map((number) => {
    const [weights, weightGradient] = [false, true].map((is) => find(number, "weights", is));
    const [biases, biasGradient] = [false, true].map((is) => find(number, "biases", is));
    const lackingOfBias = biasGradient ? !biases && "b" : biases && checksBiases && "db";
    const lacking = !weights ? "W" : !weightGradient ? "dW" : lackingOfBias;
    if (lacking) throw new Problem("backprop-lacks", { name: `${lacking}${number || ""}` });
    return { weights, biases, weightGradient, biasGradient };
  });
}

function activationsIn({ texts }: Arrays): Activation[] | undefined {
  const [, said] = [...texts].find(([name]) => ACTIVATION.test(name)) ?? [];
  const words =
    said
      ?.join()
      .toLowerCase()
      .match(/leaky\W?_?relu|[a-z]+/g) ?? [];
  const known = words.flatMap(
    (word) => ACTIVATION_NAMES.find((name) => word.startsWith(name)) ?? [],
  );
  return known.length > 0 ? known : undefined;
}

export function readSubmission(arrays: Arrays): Submission {
  // NumPy pickles a dictionary, and the None of a gradient that is still to be written.
  for (const [name, type] of arrays.unread) {
    if (roleOf(name)) throw new Problem("backprop-unread", { name });
    if (!holdsGradients(arrays)) throw new Problem("array-type", { name, type });
  }
  const entries = [...arrays.numbers];
  const named = (pattern: RegExp) => entries.find(([name]) => pattern.test(name));
  const [inputs, targets, loss] = [INPUTS, TARGETS, LOSS].map(named);
  if (!inputs || !targets) throw new Problem("backprop-lacks", { name: inputs ? "y" : "X" });
  // Before anything is copied. `layoutsOf` knows the examples, and so has the exact limits.
  const count = sum(entries, ([name, { values }]) =>
    roleOf(name) || INPUTS.test(name) ? values.length : 0,
  );
  if (count > 10 * MOST.values) throw new Problem("backprop-large", MOST);
  const floats = entries.filter(([name, { type }]) => roleOf(name) && type.startsWith("f"));
  return {
    layers: layersIn(arrays),
    inputs: given(...inputs),
    targets: given(...targets),
    loss: loss?.[1].values.length === 1 ? loss[1].values[0] : undefined,
    activations: activationsIn(arrays),
    precision: Math.min(8, ...floats.map(([, { type }]) => Number(type[1]))),
  };
}

/** The arrays as the core takes them: an example is a row, and W is [inputs × units]. */
export interface Layout {
  /** Whether the learner's W has a row for each unit, as in W @ x. */
  isByUnit: boolean;
  widths: number[];
  examples: number;
  parameters: Float64Array;
  inputs: Float64Array;
  targets: Float64Array;
}

/** Its values with this many columns, transposed if need be. `isTurned` settles a square. */
function withColumns(array: Given, columns: number, isTurned: boolean): Float64Array | undefined {
  const fitsTurned = array.rows === columns;
  if (array.columns === columns && !(isTurned && fitsTurned)) return array.values;
  return fitsTurned ? transposed(array.values, array.rows) : undefined;
}

function targetsFor(y: Given, examples: number, outputs: number, isTurned: boolean) {
  if (y.values.length === examples * outputs) return withColumns(y, outputs, isTurned);
  if (y.values.length !== examples) return undefined;
  const oneHot = new Float64Array(examples * outputs);
  for (const [row, label] of y.values.entries()) {
    if (!Number.isInteger(label) || label < 0 || label >= outputs) return undefined;
    oneHot[row * outputs + label] = 1;
  }
  return oneHot;
}

function widthsOf(layers: GivenLayer[], isByUnit: boolean): number[] | undefined {
  const sides = layers.map(({ weights: { rows, columns } }) =>
    isByUnit ? [columns, rows] : [rows, columns],
  );
  const isChain = sides.every(
    ([inputs, units], i) =>
      layers[i].weights.shape.length <= 2 &&
      (i === 0 || inputs === sides[i - 1][1]) &&
      [1, units].includes(layers[i].biases?.values.length ?? units),
  );
  return isChain ? [sides[0][0], ...sides.map(([, units]) => units)] : undefined;
}

function parametersOf(layers: GivenLayer[], widths: number[], isByUnit: boolean): Float64Array {
  const parameters = new Float64Array(sum(layers, (_, i) => (widths[i] + 1) * widths[i + 1]));
  let at = 0;
  for (const [i, { weights, biases }] of layers.entries()) {
    parameters.set(isByUnit ? transposed(weights.values, weights.rows) : weights.values, at);
    at += weights.values.length;
    for (let unit = 0; unit < widths[i + 1]; unit++) {
      parameters[at++] = biases ? biases.values[unit % biases.values.length] : 0;
    }
  }
  return parameters;
}

/** There is more than one where matrices are square. The usual ones come first. */
export function layoutsOf({ layers, inputs: x, targets: y }: Submission): Layout[] {
  const layouts: Layout[] = [];
  for (const [isByUnit, isTurned] of [
    [false, false],
    [true, true],
    [true, false],
    [false, true],
  ]) {
    const widths = widthsOf(layers, isByUnit);
    if (!widths || (isTurned ? x.rows : x.columns) !== widths[0]) continue;
    const examples = x.values.length / widths[0];
    const parameters = parametersOf(layers, widths, isByUnit);
    if (examples * parameters.length > MOST.work || examples * sum(widths) > MOST.values)
      throw new Problem("backprop-large", MOST);
    const targets = targetsFor(y, examples, widths[layers.length], isTurned);
    const inputs = isTurned ? transposed(x.values, x.rows) : x.values;
    if (targets) layouts.push({ isByUnit, widths, examples, parameters, inputs, targets });
  }
  if (layouts.length > 0) return layouts;
  const arrays = [x, ...layers.flatMap(({ weights, biases }) => [weights, biases ?? []].flat()), y];
  throw new Problem("backprop-shapes", { shapes: arrays.slice(0, 12).map(shapeOf).join(", ") });
}
