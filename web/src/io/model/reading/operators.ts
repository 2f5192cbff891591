/**
 * What a few of ONNX's nodes compute between them. Exporters spell GELU or layer normalisation in many
 * ways, so the nodes are run on some rows of numbers, and the result is compared with each known function.
 */

import { range, sum } from "d3-array";
import { ACTIVATION_NAMES, ACTIVATIONS, type OnnxTerm } from "../../../experiment/activations";
import { at, type Floats, type Note, rescale, type Step } from "./steps";

/** Abramowitz and Stegun's 7.1.26, which is within 1.5e-7. */
function erf(x: number): number {
  const t = 1 / (1 + 0.3275911 * Math.abs(x));
  const terms = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return (
    Math.sign(x) * (1 - terms.reduce((total, term) => (total + term) * t, 0) * Math.exp(-x * x))
  );
}

const softplus = (x: number): number => Math.log1p(Math.exp(x));

/** `y` is the second input, or for LeakyRelu its slope. */
const ELEMENTWISE: Record<string, (x: number, y: number) => number> = {
  Add: (x, y) => x + y,
  Sub: (x, y) => x - y,
  Mul: (x, y) => x * y,
  Div: (x, y) => x / y,
  Pow: Math.pow,
  Max: Math.max,
  Neg: (x) => -x,
  Reciprocal: (x) => 1 / x,
  Sqrt: Math.sqrt,
  Sign: Math.sign,
  Sin: Math.sin,
  Tanh: Math.tanh,
  Erf: erf,
  Softplus: softplus,
  Relu: (x) => Math.max(x, 0),
  LeakyRelu: (x, y) => (x > 0 ? x : x * (y ?? 0.01)),
  Sigmoid: (x) => 1 / (1 + Math.exp(-x)),
  Mish: (x) => x * Math.tanh(softplus(x)),
  Gelu: (x) => (x * (1 + erf(x / Math.SQRT2))) / 2,
};

export const isElementwise = (operator: string): boolean => Object.hasOwn(ELEMENTWISE, operator);

/** On one example. Undefined unless each input has one value, or as many as the longest. */
export function applied(operator: string, [x, y]: Floats[]): Floats | undefined {
  if (operator === "ReduceMean") return Float64Array.of(sum(x) / x.length);
  const length = Math.max(x.length, y?.length ?? 1);
  if ([x, y].some((each) => each && each.length !== 1 && each.length !== length)) return undefined;
  const compute = ELEMENTWISE[operator];
  return new Float64Array(length).map((_, i) => compute(at(x, i), y && at(y, i)));
}

function evaluated(term: OnnxTerm, z: Floats): Floats {
  if (!Array.isArray(term)) return term === "z" ? z : Float64Array.of(term);
  const [operator, ...inputs] = term;
  return applied(
    operator,
    inputs.map((input) => evaluated(input, z)),
  ) as Floats;
}

function normalised(z: Floats, epsilon: number): Floats {
  const mean = sum(z) / z.length;
  const variance = sum(z, (value) => (value - mean) ** 2) / z.length;
  return z.map((value) => (value - mean) / Math.sqrt(variance + epsilon));
}

/** Near zero, where activations bend, and far out, where some are cut off. Every unit meets each. */
const LEVELS = [-30, 0.3, -2.7, 6.5, -0.2, 2, -5, 30, -1, 0.9, -0.6];

const probesOf = (width: number): Floats[] =>
  LEVELS.map((_, row) =>
    new Float64Array(width).map((_, unit) => at(LEVELS, row + unit) * (1 + Math.sin(unit) / 10)),
  );

/** The rescaling of each unit that turns `from` into `to`, if one does to within the tolerance. */
function rescalingBetween(from: Floats[], to: Floats[], tolerance: number): Step | undefined {
  const [factor, shift] = [0, 1].map(() => new Float64Array(from[0].length));
  for (const unit of factor.keys()) {
    factor[unit] = 1;
    if (from.every((row, i) => Math.abs(row[unit] - to[i][unit]) <= tolerance)) continue;
    const rows = range(from.length).sort((a, b) => from[a][unit] - from[b][unit]);
    const [low, high] = [rows[0], rows[rows.length - 1]];
    factor[unit] = (to[high][unit] - to[low][unit]) / (from[high][unit] - from[low][unit]);
    shift[unit] = to[low][unit] - factor[unit] * from[low][unit];
    const allowed = tolerance * Math.abs(factor[unit]) + 1e-12 * Math.abs(shift[unit]);
    const errorIn = (row: number) => from[row][unit] * factor[unit] + shift[unit] - to[row][unit];
    if (!rows.every((row) => Math.abs(errorIn(row)) <= allowed)) return undefined;
  }
  return rescale(factor, shift);
}

/** The steps that do what `compute` does, if any do. `epsilons` are what a normalisation might add. */
export function recognise(
  compute: (example: Floats) => Floats,
  width: number,
  epsilons: number[],
): { steps: Step[]; note?: Note } | undefined {
  const probes = probesOf(width);
  const results = probes.map(compute);
  if (results[0].length !== width) return undefined;
  const matching = (known: (z: Floats) => Floats, steps: Step[], tolerance = 2e-6) => {
    const rescaling = rescalingBetween(probes.map(known), results, tolerance);
    return rescaling && { steps: [...steps, rescaling] };
  };
  const straight = matching((z) => z, [], 1e-11);
  if (straight) return straight;
  for (const name of ACTIVATION_NAMES.filter((each) => each !== "linear")) {
    const found = matching(
      (z) => evaluated(ACTIVATIONS[name].onnx, z),
      [{ kind: "activation", name }],
    );
    if (found) return found;
  }
  for (const epsilon of epsilons) {
    const found = matching((z) => normalised(z, epsilon), [{ kind: "layer", epsilon }]);
    if (found) return found;
  }
  // The core has GELU's tanh form, which is within 0.0005 of the exact one.
  const gelu = matching(
    (z) => applied("Gelu", [z]) as Floats,
    [{ kind: "activation", name: "gelu" }],
    2e-3,
  );
  return gelu && { ...gelu, note: { code: "gelu" } };
}
