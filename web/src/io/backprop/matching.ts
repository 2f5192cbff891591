/** How one of a learner's gradients relates to a computed one: the same, or the same but for a slip. */

import { least, range, sum } from "d3-array";
import type { LayerGradient } from "../../engine/core/core.mjs";
import { transposed } from "../model/layers";
import type { Slip } from "./report";
import type { Given } from "./submission";

export interface Match {
  slips: Slip[];
  /** How far-fetched it is: 0 for the same numbers. */
  cost: number;
  factor: number;
  penalty?: number;
}

export interface Setting {
  examples: number;
  isByUnit: boolean;
  /** The learner's loss over the core's. */
  scale: number;
  tolerance: number;
}

/** The cost of a factor that has no name, and of no match at all. */
export const COSTS = { factor: 3, unexplained: 9 };

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((total, each, i) => total + each * b[i], 0);
export const norm = (a: Float64Array): number => Math.sqrt(dot(a, a));
export const times = (a: Float64Array, factor: number) => a.map((each) => each * factor);

/** Where a sum has cancelled, its error is relative to `floor`: the size of its terms. */
export function errorOf(yours: Float64Array, right: Float64Array, floor = 0): number {
  const gap = norm(yours.map((each, i) => each - right[i]));
  return gap === 0 ? 0 : gap / Math.max(norm(yours), norm(right), floor);
}

/** The multiple of `right` that is nearest. */
export const factorOf = (yours: Float64Array, right: Float64Array): number =>
  dot(yours, right) / dot(right, right) || 0;

const failure = (slip: Slip): Match => ({ slips: [slip], cost: COSTS.unexplained, factor: 1 });

/** A sign, and powers of the batch's size. Dividing again in every layer gives the low ones. */
function namedFactors(examples: number): Match[] {
  const powers = examples > 1 ? [0, 1, ...range(-1, -5, -1)] : [0];
  return powers.flatMap((power) =>
    [1, -1].map((sign) => {
      const slips: Slip[] = power === 0 ? [] : [power > 0 ? "sum" : "divided-again"];
      if (sign < 0) slips.push("sign");
      return { slips, cost: slips.length, factor: sign * examples ** power };
    }),
  );
}

function scaled(
  yours: Float64Array,
  right: Float64Array,
  setting: Setting,
  other?: number,
  floor = 0,
) {
  const fits = ({ factor }: Match) =>
    errorOf(
      yours,
      times(right, factor * setting.scale),
      floor * Math.abs(factor * setting.scale),
    ) <= setting.tolerance;
  const unnamed: Match[] = other ? [{ slips: ["factor"], cost: COSTS.factor, factor: other }] : [];
  return [...namedFactors(setting.examples), ...unnamed].find(fits);
}

const also = (slip: Slip, match?: Match): Match | undefined =>
  match && { ...match, slips: [slip, ...match.slips], cost: match.cost + 1 };

const best = (matches: (Match | undefined)[]): Match =>
  least(
    matches.filter((match) => match !== undefined),
    ({ cost }) => cost,
  ) ?? failure("unexplained");

/** As the learner's W is laid out. */
export const likeWeights = (computed: Float64Array, { columns }: Given, isByUnit: boolean) =>
  isByUnit ? transposed(computed, columns) : computed;

export function matchWeights(
  yours: Given,
  weights: Given,
  computed: LayerGradient,
  setting: Setting,
): Match {
  const { rows, columns } = weights;
  if (!yours.values.every(Number.isFinite)) return failure("not-finite");
  // A flat list is taken for the row or column that it stands for.
  const isFlat =
    yours.shape.length < 2 && Math.min(rows, columns) === 1 && yours.rows === rows * columns;
  const isSame = isFlat || (yours.rows === rows && yours.columns === columns);
  const isTurned = !isFlat && yours.rows === columns && yours.columns === rows;
  if (!isSame && !isTurned) return failure("shape");

  const right = likeWeights(computed.weights, weights, setting.isByUnit);
  // Any number is some multiple of another, so a factor without a name needs several to show it.
  const match = (values: Float64Array) =>
    scaled(values, right, setting, values.length > 2 ? factorOf(values, right) / setting.scale : 0);
  const withPenalty = (): Match | undefined => {
    const rest = yours.values.map((each, i) => each - setting.scale * right[i]);
    const penalty = factorOf(rest, weights.values);
    const isPenalty =
      rest.length > 2 &&
      penalty > 0 &&
      errorOf(rest, times(weights.values, penalty)) <= 100 * setting.tolerance;
    return isPenalty ? { slips: [], cost: 0.5, factor: 1, penalty } : undefined;
  };
  const asGiven = isSame ? (match(yours.values) ?? withPenalty()) : undefined;
  if (asGiven?.cost === 0 || !isTurned) return best([asGiven]);
  const turned = match(transposed(yours.values, yours.rows));
  return best([
    asGiven,
    also("transposed", turned ?? (isSame ? undefined : failure("unexplained"))),
  ]);
}

export const floorOf = ({ deltas }: LayerGradient): number => norm(deltas) / 10;

/** `factor` is that of the layer's weights, which the biases may share. */
export function matchBiases(
  yours: Given,
  biases: Given,
  computed: LayerGradient,
  setting: Setting,
  factor: number,
): Match {
  const { values } = yours;
  if (!values.every(Number.isFinite)) return failure("not-finite");
  const units = computed.biases.length;
  const match = (right: Float64Array) =>
    values.length === right.length
      ? scaled(values, right, setting, factor, floorOf(computed))
      : undefined;
  const total = Float64Array.of(sum(computed.biases));
  if (biases.values.length < units) return best([match(total)]); // one bias that all units share
  const eachExample = Float64Array.from(range(setting.examples), (row) =>
    sum(computed.deltas.subarray(row * units, (row + 1) * units)),
  );
  const found = best([
    match(computed.biases),
    also("all-units", match(total)),
    also("all-units", match(times(total, 1 / units))),
    also(
      "unsummed",
      match(computed.deltas) ??
        match(transposed(computed.deltas, setting.examples)) ??
        match(eachExample),
    ),
  ]);
  return found.cost === COSTS.unexplained && values.length !== units ? failure("shape") : found;
}
