/**
 * From a file's steps to layers as the core has them: weights, then any normalisation, then an
 * activation. A rescaling is multiplied into the nearest weights. Whatever else comes out of that
 * order gets a layer of its own that starts as the identity, so the outputs stay what they were.
 */

import type { Activation } from "../../../experiment/activations";
import { LIMITS } from "../../../experiment/settings";
import { Problem } from "../../../i18n/problems/models";
import { at, type Note, type Rescaling, rescale, type Step, tooLarge, widthsOf } from "./steps";

/** What the core adds to a variance. */
const EPSILON = 1e-5;

interface Norm {
  kind: "batch" | "layer";
  gamma: Float64Array;
  beta: Float64Array;
  /** The running mean and variance of batch normalisation. */
  statistics: Float64Array[];
}

export interface Layer {
  /** [inputs × units] */
  weights: Float64Array;
  biases: Float64Array;
  norm?: Norm;
  activation?: Activation;
  skips?: boolean;
}

export interface Perceptron {
  layers: Layer[];
  /** What the last layer's sums go through, if the file has it. */
  output?: "softmax" | "sigmoid" | "tanh";
  notes: Note[];
}

/** Scaling by one float32 and back by its reciprocal is meant to change nothing. */
function composed(first: Rescaling, second: Rescaling, width: number): Rescaling | undefined {
  const factor = new Float64Array(width).map((_, i) => at(first.factor, i) * at(second.factor, i));
  const shift = factor.map(
    (_, i) => at(first.shift, i) * at(second.factor, i) + at(second.shift, i),
  );
  // What is left where two shifts cancel is rounding, and a tiny bias by itself is not.
  const cancels = (i: number) =>
    Math.abs(shift[i]) <= Math.min(1e-9, Math.abs(at(second.shift, i)) / 2);
  const isNone = factor.every((each, i) => Math.abs(each - 1) < 2e-7 && cancels(i));
  return isNone ? undefined : rescale(factor, shift);
}

/** So that the layer takes what came before the rescaling. */
function foldBefore({ weights, biases }: Layer, { factor, shift }: Rescaling): void {
  for (let input = 0, i = 0; i < weights.length; input++) {
    for (let unit = 0; unit < biases.length; unit++, i++) {
      biases[unit] += shift[input] * weights[i];
      weights[i] *= factor[input];
    }
  }
}

/** So that the layer, which has no activation yet, gives what came after it. */
function foldAfter({ weights, biases, norm }: Layer, { factor, shift }: Rescaling): void {
  const [scaled, shifted] = norm ? [norm.gamma, norm.beta] : [weights, biases];
  for (let i = 0; i < scaled.length; i++) scaled[i] *= at(factor, i);
  for (let i = 0; i < shifted.length; i++) shifted[i] = shifted[i] * at(factor, i) + at(shift, i);
}

interface Options {
  /** For the steps that name none. */
  activation: Activation;
  /** Otherwise it becomes the fixed rescaling that it is when predicting. */
  keepsBatchNorm: boolean;
}

export function assemble(steps: Step[], { activation, keepsBatchNorm }: Options): Perceptron {
  const layers: Layer[] = [];
  const notes: Note[] = [];
  let [width] = widthsOf(steps);
  let pending: Rescaling | undefined;
  let branchedAt = 0;
  let output: Perceptron["output"];
  const filled = (value: number) => new Float64Array(width).fill(value);
  const checkWidths = (...lists: ArrayLike<number>[]) => {
    if (lists.some(({ length }) => length !== 1 && length !== width))
      throw new Problem("model-branches");
  };
  const postpone = (step: Rescaling) => {
    checkWidths(step.factor, step.shift);
    pending = composed(pending ?? rescale([1]), step, width);
  };

  /** The last layer, if it can take more. Any rescaling since is then a part of it. */
  function open(): Layer | undefined {
    const layer = layers.at(-1);
    if (!layer || layer.activation) return undefined;
    if (pending) foldAfter(layer, pending);
    pending = undefined;
    return layer;
  }
  function close(): void {
    const layer = open();
    if (layer) layer.activation = "linear";
  }
  function begin(weights: Float64Array, units: number): Layer {
    if (layers.length > LIMITS.layers) throw tooLarge();
    close();
    const layer = { weights, biases: new Float64Array(units) };
    if (pending) foldBefore(layer, pending);
    [pending, width] = [undefined, units];
    layers.push(layer);
    return layer;
  }
  function identity(): Layer {
    notes.push({ code: "added" });
    return begin(
      new Float64Array(width * width).map((_, i) => Number(i % (width + 1) === 0)),
      width,
    );
  }
  const bare = (): Layer | undefined => (open()?.norm ? undefined : open());
  const normOf = (kind: Norm["kind"], statistics: Float64Array[] = []): Norm => ({
    ...{ kind, statistics },
    ...{ gamma: filled(1), beta: filled(0) },
  });

  if (widthsOf(steps).some((units) => units > LIMITS.units)) throw tooLarge();
  for (const [index, step] of steps.entries()) {
    if (output) throw new Problem("model-operator", { name: "Softmax" });
    if (step.kind === "dense") {
      if (step.inputs !== width || step.weights.length === 0) throw new Problem("model-branches");
      begin(Float64Array.from(step.weights), step.units);
    } else if (step.kind === "rescale") postpone(step);
    else if (step.kind === "activation")
      (open() ?? identity()).activation = step.name ?? activation;
    else if (step.kind === "softmax") output = "softmax";
    else if (step.kind === "layer") {
      // Sums that are larger by some factor make ε count for less, by its square.
      const layer = bare() ?? identity();
      if (Math.abs(step.epsilon / EPSILON - 1) > 1e-6)
        foldAfter(layer, rescale([Math.sqrt(EPSILON / step.epsilon)]));
      layer.norm = normOf("layer");
    } else if (step.kind === "batch") {
      checkWidths(step.mean, step.variance);
      const mean = filled(0).map((_, i) => at(step.mean, i));
      const variance = mean.map((_, i) => at(step.variance, i));
      const isHidden = steps.slice(index).some(({ kind }) => kind === "dense");
      const layer = keepsBatchNorm && isHidden ? bare() : undefined;
      if (layer)
        layer.norm = normOf("batch", [
          mean,
          variance.map((each) => each + (step.epsilon - EPSILON)),
        ]);
      else {
        const factor = variance.map((each) => 1 / Math.sqrt(each + step.epsilon));
        postpone(
          rescale(
            factor,
            mean.map((each, i) => -each * factor[i]),
          ),
        );
        notes.push({ code: "folded" });
      }
    } else {
      close();
      const isOneLayer = step.kind === "branch" || layers.length === branchedAt + 1;
      if (pending || !isOneLayer) throw new Problem("model-branches");
      if (step.kind === "join") layers[branchedAt].skips = true;
      branchedAt = layers.length;
    }
  }

  const last = layers[layers.length - 1];
  const squashes =
    last.activation === "sigmoid" || last.activation === "tanh" ? last.activation : undefined;
  if (squashes && !output && !pending && !last.norm && !last.skips) output = squashes;
  else if (!bare()) identity();
  return { layers, output, notes };
}

/** In the core's logical order, with the running statistics last. */
export function parametersOf({ layers }: Perceptron): Float32Array {
  const lists = [
    ...layers.flatMap(({ weights, biases, norm }) => [
      weights,
      biases,
      ...(norm ? [norm.gamma, norm.beta] : []),
    ]),
    ...layers.flatMap(({ norm }) => norm?.statistics ?? []),
  ];
  const parameters = new Float32Array(lists.reduce((total, { length }) => total + length, 0));
  let filled = 0;
  for (const list of lists) {
    parameters.set(list, filled);
    filled += list.length;
  }
  if (!parameters.every(Number.isFinite)) throw new Problem("model-values");
  return parameters;
}
