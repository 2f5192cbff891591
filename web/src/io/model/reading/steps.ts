/** A model as its file tells it: what happens to an example, one step after another. */

import type { Activation } from "../../../experiment/activations";
import type { Patch } from "../../../experiment/resolve";
import { LIMITS } from "../../../experiment/settings";
import { Problem } from "../../../i18n/problems/models";

export type Floats = Float32Array | Float64Array;

export interface Dense {
  kind: "dense";
  inputs: number;
  units: number;
  /** [inputs × units] */
  weights: Floats;
}

/** value · factor + shift. A list of one serves every unit. Biases, γ and β are such steps too. */
export interface Rescaling {
  kind: "rescale";
  factor: ArrayLike<number>;
  shift: ArrayLike<number>;
}

export type Step =
  | Dense
  | Rescaling
  | { kind: "batch"; mean: Floats; variance: Floats; epsilon: number }
  | { kind: "layer"; epsilon: number }
  /** Without a name, the file does not say which. */
  | { kind: "activation"; name?: Activation }
  | { kind: "softmax" }
  /** A skip connection leaves, and joins again. */
  | { kind: "branch" | "join" };

/** Whatever makes the network differ from its file. */
export type Note =
  | { code: "folded" | "added" | "gelu" | "two-sigmoids" | "reordered" | "target" }
  | { code: "left-out"; names: string[] };

export interface ModelFile {
  /** Each way in which the file can be read, the likeliest first. They differ in order alone. */
  readings: Step[][];
  notes: Note[];
  /** What its outputs stand for, if it says. */
  classes?: string[];
  /** Set if Glassnet wrote it, and so it takes raw inputs: the settings that it names. */
  own?: Patch;
  /** Set if pixels are divided by 255 outside the file, as the exported PyTorch program does. */
  dividesPixels?: boolean;
  /** Those that it has switched off, as [layers × the widest], with 0 for off. */
  switches?: Floats;
}

export const rescale = (factor: ArrayLike<number>, shift: ArrayLike<number> = [0]): Rescaling => ({
  kind: "rescale",
  factor,
  shift,
});

export const at = (list: ArrayLike<number>, unit: number): number => list[unit % list.length];

/** (value − center) / spread */
export const standardise = (center: ArrayLike<number>, spread: ArrayLike<number>): Rescaling[] => [
  rescale(
    [1],
    Float64Array.from(center, (value) => -value),
  ),
  rescale(Float64Array.from(spread, (value) => 1 / value)),
];

export const denseIn = (steps: Step[]): Dense[] => steps.filter((step) => step.kind === "dense");

export function widthsOf(steps: Step[]): number[] {
  const layers = denseIn(steps);
  return [layers[0].inputs, ...layers.map(({ units }) => units)];
}

/** The core's own limit, which is checked here before anything of that size is made. */
export const MOST_PARAMETERS = 5_000_000;

export const tooLarge = (): Problem =>
  new Problem("model-size", { ...LIMITS, parameters: MOST_PARAMETERS });
