/** A network's flat parameters as layers, and the facts about it that every format needs. */

import { denseTensors, depthsWith, type Network, valuesIn } from "../../engine/network";
import type { Outline } from "../../engine/queries/exports";

export interface Layer {
  inputs: number;
  units: number;
  /** [inputs × units] */
  weights: Float32Array;
  biases: Float32Array;
}

/** The dense layers, as views of parameters in logical order. */
export const layersOf = (parameters: Float32Array, network: Network): Layer[] =>
  denseTensors(network).map(([weights, biases]) => ({
    inputs: weights.rows,
    units: weights.columns,
    weights: valuesIn(parameters, weights),
    biases: valuesIn(parameters, biases),
  }));

export type NormKind = Exclude<Network["norms"][number], "none">;

/** Each has γ and β among its `tensors`, and for batches then the running mean and variance. */
export const normsIn = ({ layers, norms }: Network) =>
  layers
    .filter(({ kind }) => kind.endsWith("-norm"))
    .map(({ depth, tensors, statistics }) => ({
      kind: norms[depth] as NormKind,
      depth,
      tensors: [...tensors, ...statistics],
    }));

/** Those tensors' values, by their names in PyTorch. */
export function normTensorsAt(depth: number, parameters: Float32Array, network: Network) {
  const names = ["weight", "bias", "running_mean", "running_var"];
  return (normsIn(network).find((norm) => norm.depth === depth)?.tensors ?? []).map(
    (tensor, i) => ({ name: `norms.${depth}.${names[i]}`, values: valuesIn(parameters, tensor) }),
  );
}

/** From [rows × columns] to [columns × rows]. PyTorch keeps a layer's weights as [units × inputs]. */
export function transposed<Values extends Float32Array | Float64Array>(
  values: Values,
  rows: number,
): Values {
  const columns = values.length / rows;
  const turned = values.slice() as Values;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      turned[column * rows + row] = values[row * columns + column];
  }
  return turned;
}

/** The hidden layers that add their input to their output. */
export const skippedLayers = ({ architecture }: Outline): number[] =>
  depthsWith(architecture, "skip");

/** For each hidden layer, 1 for a unit that is on and 0 for one that is off, if any was switched. */
export function switchesOf({ architecture: { switches, widths } }: Outline) {
  const orAllOn = (own: Float32Array, depth: number) =>
    own.length > 0 ? own : new Float32Array(widths[depth + 1]).fill(1);
  return switches.length > 0 ? switches.map(orAllOn) : undefined;
}

/** scaled = (value − center) / spread */
export interface Scaling {
  center: Float32Array;
  spread: Float32Array;
}

export function scalingOf({ experiment, encoder }: Outline): {
  inputs?: Scaling;
  target?: Scaling;
} {
  const { scaling, task } = experiment.settings;
  if (scaling === "none") return {};
  const gather = (scales: Outline["encoder"]["scales"]): Scaling => ({
    center: Float32Array.from(scales, ({ offset }) => offset),
    spread: Float32Array.from(scales, ({ factor }) => 1 / factor),
  });
  const target =
    task === "regression" || task === "autoencoder" ? gather(encoder.targets) : undefined;
  return { inputs: gather(encoder.scales), target };
}
