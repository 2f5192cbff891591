/** A model as the `state_dict` of the exported PyTorch program. */

import type { Model } from "../../engine/queries/exports";
import { pick, writePatch } from "../../experiment/resolve";
import type { Settings } from "../../experiment/settings";
import { packTensors, type Tensor } from "../../experiment/tensors";
import type { Names } from "../names";
import { layersOf, normTensorsAt, scalingOf, switchesOf, transposed } from "./layers";

/** The settings that tensors do not show, and that are needed to open a model again. */
export const NETWORK_KEYS = [
  "features",
  "permute",
  "activation",
  "skip",
  "output",
  "loss",
] as const;

/** The same keys go into an ONNX file. Lists are JSON, and `network` is written as a link is. */
export const metadataFor = (
  settings: Settings,
  { inputs, targets, classes }: Names,
): Record<string, string> => ({
  network: writePatch(pick(settings, NETWORK_KEYS))
    .map((pair) => pair.join("="))
    .join("&"),
  inputs: JSON.stringify(inputs),
  target: targets.length > 1 ? JSON.stringify(targets) : targets[0],
  classes: JSON.stringify(classes),
});

export function writeSafetensors(model: Model, names: Names): Uint8Array<ArrayBuffer> {
  const tensors: Record<string, Tensor> = {};
  for (const [i, layer] of layersOf(model.parameters, model.architecture).entries()) {
    const { inputs, units, weights, biases } = layer;
    tensors[`layers.${i}.weight`] = { values: transposed(weights, inputs), shape: [units, inputs] };
    tensors[`layers.${i}.bias`] = { values: biases };
    for (const { name, values } of normTensorsAt(i, model.parameters, model.architecture))
      tensors[name] = { values };
  }
  for (const [side, scaling] of Object.entries(scalingOf(model))) {
    const prefix = side === "target" ? "target_" : "";
    for (const [name, values] of Object.entries(scaling ?? {})) tensors[prefix + name] = { values };
  }
  if (model.medians) tensors.medians = { values: model.medians };
  const switches = switchesOf(model);
  if (switches) {
    const widest = Math.max(...switches.map(({ length }) => length));
    const values = new Float32Array(switches.length * widest).fill(1);
    for (const [layer, row] of switches.entries()) values.set(row, layer * widest);
    tensors.switches = { values, shape: [switches.length, widest] };
  }
  return packTensors({ format: "pt", ...metadataFor(model.experiment.settings, names) }, tensors);
}
