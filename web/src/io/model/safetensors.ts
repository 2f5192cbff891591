/** A model as the `state_dict` of the exported PyTorch program, and such a file as starting weights. */

import { range } from "d3-array";
import type { Model } from "../../engine/queries/exports";
import { pick, writePatch } from "../../experiment/resolve";
import { packTensors, type Tensor, type TensorFile, unpackTensors } from "../../experiment/tensors";
import { Problem } from "../../i18n/problems/io";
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
  { experiment }: Model,
  { inputs, targets, classes }: Names,
): Record<string, string> => ({
  network: writePatch(pick(experiment.settings, NETWORK_KEYS))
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
  return packTensors({ format: "pt", ...metadataFor(model, names) }, tensors);
}

function finite(file: TensorFile, name: string): Float32Array {
  const values = file.types.get(name) === "F32" ? file.get(name, "F32") : undefined;
  if (!values?.every(Number.isFinite)) throw new Problem("weights-values", { name });
  return values;
}

/** The units that a file of ours has switched off. */
export function readUnitsOff(bytes: Uint8Array, hidden: readonly number[]) {
  const file = unpackTensors(bytes);
  const switches = file.shapes.has("switches") ? finite(file, "switches") : [];
  return hidden
    .flatMap((units, layer) => range(units).map((unit) => ({ layer, unit })))
    .filter(({ layer, unit }) => switches[layer * Math.max(...hidden) + unit] === 0);
}

/**
 * Parameters in logical order, for a network of these widths. The layers may have any names that
 * sort in their order, as `0.weight`, `2.weight` or `fc1.weight`, `fc2.weight` do.
 */
export function readWeights(bytes: Uint8Array, widths: readonly number[]): Float32Array {
  const file = unpackTensors(bytes);
  const wanted = widths.join("-");
  const layers = [...file.shapes]
    .filter(([name]) => name.endsWith("weight"))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([name, shape]) => ({ name, shape, bias: name.replace(/weight$/, "bias") }));
  const isChain = layers.every(
    ({ shape, bias }, i) =>
      shape.length === 2 &&
      String(file.shapes.get(bias)) === String(shape[0]) &&
      (i === 0 || shape[1] === layers[i - 1].shape[0]),
  );
  if (layers.length === 0 || !isChain) {
    const shapes = [...file.shapes.values()].slice(0, 8).map((shape) => shape.join("×"));
    throw new Problem("weights-layers", { shapes: shapes.join(", "), wanted });
  }
  const given = [layers[0].shape[1], ...layers.map(({ shape }) => shape[0])].join("-");
  if (given !== wanted) throw new Problem("weights-shape", { given, wanted });

  return Float32Array.from(
    layers
      .flatMap(({ name, shape, bias }) => [
        transposed(finite(file, name), shape[0]),
        finite(file, bias),
      ])
      .flatMap((values) => [...values]),
  );
}
