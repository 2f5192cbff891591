/** A network's flat parameters as layers, and the facts about it that every format needs. */

import { range } from "d3-array";
import type { Outline } from "../../engine/queries/exports";

export interface Layer {
  inputs: number;
  units: number;
  /** [inputs × units] */
  weights: Float32Array;
  biases: Float32Array;
}

/** Views of parameters in logical order. */
export function layersOf(parameters: Float32Array, widths: ArrayLike<number>): Layer[] {
  let end = 0;
  const take = (count: number) => {
    end += count;
    return parameters.subarray(end - count, end);
  };
  return range(widths.length - 1).map((layer) => {
    const [inputs, units] = [widths[layer], widths[layer + 1]];
    return { inputs, units, weights: take(inputs * units), biases: take(units) };
  });
}

/** From [rows × columns] to [columns × rows]. PyTorch keeps a layer's weights as [units × inputs]. */
export function transposed(values: Float32Array, rows: number): Float32Array {
  const columns = values.length / rows;
  return values.map((_, i) => values[(i % rows) * columns + Math.floor(i / rows)]);
}

/** The hidden layers that add their input to their output. */
export const skippedLayers = ({ experiment }: Outline): number[] => {
  const { skip, hidden } = experiment.settings;
  return range(hidden.length).filter((layer) => skip && hidden[layer] === hidden[layer - 1]);
};

/** For each hidden layer, 1 for a unit that is on and 0 for one that is off, if any was switched. */
export function switchesOf({ experiment }: Outline): Float32Array[] | undefined {
  const edits = experiment.changes.filter((change) => change.kind === "unit");
  const switches = experiment.settings.hidden.map((units) => new Float32Array(units).fill(1));
  for (const { layer, unit, on } of edits) switches[layer][unit] = Number(on);
  return edits.length > 0 ? switches : undefined;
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
  const target = task === "regression" ? gather([encoder.target]) : undefined;
  return { inputs: gather(encoder.scales), target };
}
