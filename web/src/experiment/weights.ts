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

/** `scales` are those of the inputs and then the targets, under these settings. Images have none. */
export function packWeights(
  parameters: Float32Array,
  scaled?: { scales: Scale[]; settings: Settings },
) {
  const tensors = { parameters: { values: parameters } };
  if (!scaled) return packTensors({}, tensors);
  const values = Float32Array.from(scaled.scales.flatMap(({ offset, factor }) => [offset, factor]));
  return packTensors({ scaling: scalingOf(scaled.settings) }, { ...tensors, scales: { values } });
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
