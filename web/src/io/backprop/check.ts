/**
 * Checks a learner's gradients. First it finds the network that they are of, by the last layer and
 * the loss. Then it goes back a layer at a time, and makes each slip in turn until one fits.
 */

import { cross, least, maxIndex, range, sum } from "d3-array";
import type { LayerGradient, Solution, WayBack } from "../../engine/core/core.mjs";
import { type Core, guarded } from "../../engine/module";
import type { Arrays } from "../arrays";
import { type Assumption, assumptionsFor, scalesFor } from "./assumptions";
import {
  COSTS,
  errorOf,
  factorOf,
  floorOf,
  likeWeights,
  type Match,
  matchBiases,
  matchWeights,
  type Setting,
  times,
} from "./matching";
import { CORNER, type Corner, type Report, type Row, type Slip } from "./report";
import {
  type Given,
  type GivenLayer,
  layoutsOf,
  readSubmission,
  type Submission,
} from "./submission";

/**
 * By the bytes in a number. The first tells slips apart even where tiny weights make every
 * activation nearly straight. Where none fits, the second allows for an ε in a formula.
 */
const TOLERANCES: Record<number, [strict: number, loose: number]> = {
  8: [1e-7, 1e-4],
  4: [1e-5, 1e-3],
  2: [1e-2, 1e-2],
};

const RIGHT_WAY: WayBack = { slope: "right", isTransposed: true };
const SLOPE_SLIPS: Record<WayBack["slope"], Slip[]> = {
  right: [],
  "at-kink": [],
  missing: ["missing-derivative"],
  "at-output": ["derivative-at-output"],
  "output-formula": ["derivative-formula"],
  value: ["value-for-derivative"],
};
const slipsOf = ({ slope, isTransposed }: WayBack): Slip[] =>
  isTransposed ? SLOPE_SLIPS[slope] : ["untransposed-weights", ...SLOPE_SLIPS[slope]];

/** `ways` holds the hidden layers that have been looked at; the rest go the right way. */
function solve(core: Core, assumed: Assumption, ways: WayBack[] = []): Solution {
  const { layout, activations, output, loss, slip } = assumed;
  const architecture = {
    ...{ widths: Int32Array.from(layout.widths), activations, norms: [], skip: false },
    ...{ head: { output, loss, classifies: false }, dropout: new Float64Array(), switches: [] },
  };
  const all = activations.map((_, layer) => ways[layer] ?? RIGHT_WAY);
  return guarded(core, () =>
    core.solve({ ...layout, architecture }, all, slip?.differentiated ?? loss),
  );
}

interface Identified {
  assumed: Assumption;
  setting: Setting;
  isSummed: boolean;
  lossAgrees: boolean;
  /** 0 for one that the loss and the last layer both bear out. */
  doubt: number;
}

/** How unlike a multiple of the computed gradient the learner's is, from 0 to 1. */
function unlikeness(
  { weights, weightGradient }: GivenLayer,
  computed: LayerGradient,
  isByUnit: boolean,
) {
  const right = likeWeights(computed.weights, weights, isByUnit);
  const { values } = weightGradient;
  const error =
    values.length === right.length ? errorOf(values, times(right, factorOf(values, right))) : 1;
  return Number.isNaN(error) ? 1 : error;
}

function weigh(
  core: Core,
  { layers, loss, precision }: Submission,
  assumed: Assumption,
): Identified[] {
  const { examples, isByUnit } = assumed.layout;
  const solution = solve(core, assumed);
  const last = layers.length - 1;
  const { weights, weightGradient } = layers[last];
  const [tolerance, loose] = TOLERANCES[precision];
  const unlike =
    sum(layers, (layer, i) => unlikeness(layer, solution.layers[i], isByUnit)) / layers.length;
  return cross(
    loss === undefined ? [false] : [false, true],
    scalesFor(assumed),
    (isSummed, each) => {
      const scale = isSummed ? each * examples : each;
      const setting = { examples, isByUnit, scale, tolerance };
      const lossAgrees = Math.abs((loss ?? 0) / (scale * solution.loss) - 1) <= loose;
      const { cost } = matchWeights(weightGradient, weights, solution.layers[last], setting);
      // Only the loss can show that a sum was meant.
      const lossDoubt =
        loss === undefined || lossAgrees ? 0 : COSTS.factor + Number(isSummed) * COSTS.factor;
      const doubt = lossDoubt + cost + (assumed.slip ? 1 : 0) + (cost >= COSTS.factor ? unlike : 0);
      return { assumed, setting, isSummed, lossAgrees, doubt };
    },
  );
}

function identify(core: Core, submission: Submission): Identified {
  const tried: Identified[] = [];
  for (const assumed of assumptionsFor(layoutsOf(submission), submission.activations)) {
    tried.push(...weigh(core, submission, assumed));
    if (tried.some(({ doubt }) => doubt === 0)) break;
  }
  return least(tried, ({ doubt }) => doubt) as Identified;
}

function matchLayer(layer: GivenLayer, computed: LayerGradient, setting: Setting): Match[] {
  const { weights, biases, weightGradient, biasGradient } = layer;
  const first = matchWeights(weightGradient, weights, computed, setting);
  if (!biases || !biasGradient) return [first];
  return [first, matchBiases(biasGradient, biases, computed, setting, first.factor)];
}

function waysInto({ activations, layout: { widths } }: Assumption, layer: number): WayBack[] {
  if (layer === activations.length) return [RIGHT_WAY];
  const hasFormula = ["sigmoid", "tanh"].includes(activations[layer]);
  const slopes = (Object.keys(SLOPE_SLIPS) as WayBack["slope"][]).filter(
    (slope) => hasFormula || slope !== "output-formula",
  );
  const isSquare = widths[layer + 1] === widths[layer + 2];
  return cross(isSquare ? [true, false] : [true], slopes, (isTransposed, slope) => ({
    slope,
    isTransposed,
  }));
}

/** The plainest account of one layer, given the ways back through those after it. */
function explainLayer(
  core: Core,
  submission: Submission,
  { assumed, setting }: Identified,
  layer: number,
  ways: WayBack[],
) {
  const accounts = [];
  for (const way of waysInto(assumed, layer)) {
    const computed = solve(core, assumed, Object.assign([...ways], { [layer]: way })).layers[layer];
    for (const [doubt, tolerance] of TOLERANCES[submission.precision].entries()) {
      const matches = matchLayer(submission.layers[layer], computed, { ...setting, tolerance });
      // A few biases can fit a slip by chance, so the weights must bear it out.
      if (slipsOf(way).length > 0 && matches[0].cost >= COSTS.unexplained) continue;
      accounts.push({
        way,
        matches,
        cost: slipsOf(way).length + sum(matches, ({ cost }) => cost) + 1.5 * doubt,
      });
    }
    if (accounts.some(({ cost }) => cost === 0)) break;
  }
  return least(accounts, ({ cost }) => cost) as (typeof accounts)[number];
}

const rounded = (value: number): number | null =>
  Number.isFinite(value) ? Number(value.toPrecision(4)) : null;

type Matrix = Omit<Given, "name">;

function cornerOf({ shape, rows, columns, values }: Matrix, [top, left]: number[]): Corner {
  const span = (start: number, end: number) => range(start, Math.min(start + CORNER, end));
  const cells = span(top, rows).map((row) =>
    span(left, columns).map((column) => rounded(values[row * columns + column])),
  );
  return { shape, cells };
}

/** Biases are shown as a row, however they were saved. */
const asRow = (array: Matrix): Matrix =>
  Math.min(array.rows, array.columns) === 1
    ? { ...array, rows: 1, columns: array.values.length }
    : array;

function compare(yours: Matrix, right: Matrix, floor: number) {
  const areAlike = yours.rows === right.rows && yours.columns === right.columns;
  // The first pixels of an image are blank, so the corner is around the largest right value.
  const largest =
    areAlike && right.rows + right.columns > 8 * CORNER
      ? Math.max(maxIndex(right.values, Math.abs), 0)
      : 0;
  const start = [Math.floor(largest / right.columns), largest % right.columns].map(
    (at) => at - (at % CORNER),
  ) as Row["start"];
  return {
    error: areAlike ? rounded(errorOf(yours.values, right.values, floor)) : null,
    isZero: [yours, right].every(({ values }) => values.every((value) => value === 0)),
    ...{ start, yours: cornerOf(yours, start), right: cornerOf(right, start) },
  };
}

function comparisonsOf(layer: GivenLayer, computed: LayerGradient, { scale, isByUnit }: Setting) {
  const { weights, biases, weightGradient, biasGradient } = layer;
  const right = {
    ...weights,
    values: times(likeWeights(computed.weights, weights, isByUnit), scale),
  };
  const flat = weightGradient.shape.length < 2 ? asRow : (same: Matrix) => same;
  const first = { name: weightGradient.name, ...compare(flat(weightGradient), flat(right), 0) };
  if (!biases || !biasGradient) return [first];
  const sums = biases.values.length === 1 ? Float64Array.of(sum(computed.biases)) : computed.biases;
  const second = compare(
    asRow(biasGradient),
    asRow({ ...biases, values: times(sums, scale) }),
    scale * floorOf(computed),
  );
  return [first, { name: biasGradient.name, ...second }];
}

export function checkGradients(core: Core, arrays: Arrays, file: string): Report {
  const submission = readSubmission(arrays);
  const identified = identify(core, submission);
  const { assumed, setting, isSummed, lossAgrees } = identified;
  const { layout, activations, output, loss } = assumed;
  const ways: WayBack[] = [];
  const found = range(activations.length, -1, -1).map((layer) => {
    const { way, matches } = explainLayer(core, submission, identified, layer, ways);
    ways[layer] = way;
    const isOutput = layer === activations.length;
    return {
      layer,
      matches,
      inDelta: isOutput && assumed.slip ? [assumed.slip.name] : slipsOf(way),
    };
  });

  // Either side of a kink is right, so the learner's is kept.
  const sides = ways.map(
    ({ slope }): WayBack => (slope === "at-kink" ? { ...RIGHT_WAY, slope } : RIGHT_WAY),
  );
  const right = solve(core, { ...assumed, slip: undefined }, sides);
  const rows = found.flatMap(({ layer, matches, inDelta }, place) =>
    comparisonsOf(submission.layers[layer], right.layers[layer], setting).map((comparison, i) => ({
      ...comparison,
      name: comparison.name.slice(0, 200),
      layer,
      slips: [...inDelta, ...matches[i].slips],
      inherits: found.slice(0, place).some((later) => later.inDelta.length > 0),
      factor: rounded(matches[i].factor),
      penalty: rounded(matches[i].penalty ?? Number.NaN),
    })),
  );
  const { widths, examples, isByUnit } = layout;
  const lossValue = submission.loss === undefined ? "absent" : lossAgrees ? "agrees" : "differs";
  const scale = setting.scale / (isSummed ? examples : 1);
  return {
    file: file.slice(0, 200),
    widths,
    examples,
    isByUnit,
    activations,
    output,
    loss,
    scale,
    isSummed,
    lossValue,
    rows,
  };
}
