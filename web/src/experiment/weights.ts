/** The asset behind `from`: starting weights, and for a model from elsewhere the scales that they expect. */

import { type Assets, assetNamed } from "./assets";
import type { Settings } from "./settings";
import { packTensors, unpackTensors } from "./tensors";

interface Scale {
  offset: number;
  factor: number;
}

/** The scales hold until the user asks for other ones. */
const scalingOf = ({ scaling, scaleOn, features }: Settings): string =>
  [scaling, scaleOn, ...features].join();

/** `scales` are those of the inputs and then the targets, under these settings. */
export function packWeights(parameters: Float32Array, scales: Scale[], settings: Settings) {
  const values = Float32Array.from(scales.flatMap(({ offset, factor }) => [offset, factor]));
  return packTensors(
    { scaling: scalingOf(settings) },
    { parameters: { values: parameters }, scales: { values } },
  );
}

export const weightsIn = (settings: Settings, assets: Assets): Float32Array =>
  settings.from
    ? unpackTensors(assetNamed(settings.from, assets)).get("parameters", "F32")
    : new Float32Array(settings.weights);

/** With these, another split of the rows leaves a model's answers as they are. */
export function scalesIn(settings: Settings, assets: Assets): Scale[] {
  const file = settings.from ? unpackTensors(assetNamed(settings.from, assets)) : undefined;
  if (file?.metadata.scaling !== scalingOf(settings)) return [];
  const values = file.view("scales", "F32");
  return Array.from({ length: values.length / 2 }, (_, i) => ({
    offset: values[2 * i],
    factor: values[2 * i + 1],
  }));
}
