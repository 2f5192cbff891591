/** A model as an ONNX graph, from raw inputs to the outputs that the page shows. */

import { forOrdinaryImages } from "../../engine/pixel-order";
import type { Model } from "../../engine/queries/exports";
import { ACTIVATIONS, type Activation, type OnnxTerm } from "../../experiment/activations";
import { type Feature, hasImages } from "../../experiment/settings";
import type { Names } from "../names";
import { layersOf, normTensorsAt, scalingOf } from "./layers";
import { encodeModel, FLOAT, type Message } from "./onnx-schema";
import { metadataFor } from "./safetensors";

/** Old enough for nearly every runtime, and new enough for a softmax over the last axis. */
const USUAL = { irVersion: 7, opset: 13 };
const WITH_LAYER_NORM = { irVersion: 8, opset: 17 };

/** Their default ε is the core's. */
const NORM_OPERATORS: Record<string, string> = {
  "batch-norm": "BatchNormalization",
  "layer-norm": "LayerNormalization",
};

/** Each method adds to the graph, and gives the name of the value that it made. */
class Graph {
  readonly node: Message[] = [];
  readonly initializer: Message[] = [];

  floats(name: string, values: Float32Array, dims = [values.length]): string {
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.initializer.push({ name, dims, data_type: FLOAT, raw_data: bytes });
    return name;
  }

  apply(op: string, given: (string | number)[], as?: string): string {
    const input = given.map((each) =>
      typeof each === "string"
        ? each
        : this.floats(`constant${this.initializer.length}`, Float32Array.of(each), []),
    );
    const output = as ?? `${op.toLowerCase()}${this.node.length}`;
    this.node.push({ op_type: op, input, output });
    return output;
  }
}

function activate(graph: Graph, name: Activation | "softmax", z: string): string {
  const add = (term: OnnxTerm): string | number => {
    if (!Array.isArray(term)) return term === "z" ? z : term;
    const [operator, ...inputs] = term;
    return graph.apply(operator, inputs.map(add));
  };
  return String(add(name === "softmax" ? ["Softmax", "z"] : ACTIVATIONS[name].onnx));
}

/** Each feature is plain + left × right + sin(angle), and each of those is x, y or 0. */
export const TERMS: Record<Feature, Partial<Record<Term, "x" | "y">>> = {
  x: { plain: "x" },
  y: { plain: "y" },
  x2: { left: "x", right: "x" },
  y2: { left: "y", right: "y" },
  xy: { left: "x", right: "y" },
  sinx: { angle: "x" },
  siny: { angle: "y" },
};
type Term = "plain" | "left" | "right" | "angle";

/** Matrices of 0 and 1 pick the columns, because OpenCV 4 fails to join them one by one. */
function withFeatures(graph: Graph, raw: string, features: readonly Feature[]): string {
  const pick = (term: Term) => {
    const picks = ["x", "y"].flatMap((axis) => features.map((name) => TERMS[name][term] === axis));
    const matrix = graph.floats(`features.${term}`, Float32Array.from(picks, Number), [
      2,
      features.length,
    ]);
    return graph.apply("MatMul", [raw, matrix]);
  };
  const products = graph.apply("Mul", [pick("left"), pick("right")]);
  const sines = graph.apply("Sin", [pick("angle")]);
  return graph.apply("Add", [graph.apply("Add", [pick("plain"), products]), sines]);
}

function addNetwork(graph: Graph, model: Model): void {
  const { settings } = model.experiment;
  const { inputs: scaling, target } = scalingOf(model);
  const { features } = model.encoder;
  let x = "inputs";
  if (model.medians) {
    const isPresent = graph.apply("Equal", [x, x]); // NaN is not equal to itself
    x = graph.apply("Where", [isPresent, x, graph.floats("medians", model.medians)]);
  }
  if (features.length > 0) x = withFeatures(graph, x, features);
  if (hasImages(settings)) x = graph.apply("Div", [x, 255]);
  if (scaling) {
    x = graph.apply("Sub", [x, graph.floats("center", scaling.center)]);
    x = graph.apply("Div", [x, graph.floats("spread", scaling.spread)]);
  }
  const { architecture } = model;
  const parameters = forOrdinaryImages(
    model.parameters,
    architecture.widths[1],
    model.encoder.pixelOrder,
  );
  const dense = layersOf(parameters, architecture);
  let entry = x;
  for (const { kind, depth } of architecture.layers) {
    if (kind === "dense") {
      const { weights, biases, inputs, units } = dense[depth];
      const w = graph.floats(`layers.${depth}.weight`, weights, [inputs, units]);
      entry = x;
      x = graph.apply("Gemm", [x, w, graph.floats(`layers.${depth}.bias`, biases)]);
    } else if (kind in NORM_OPERATORS) {
      const tensors = normTensorsAt(depth, parameters, architecture);
      const given = tensors.map(({ name, values }) => graph.floats(name, values));
      x = graph.apply(NORM_OPERATORS[kind], [x, ...given]);
    } else if (kind === "activation") x = activate(graph, architecture.activations[depth], x);
    else if (kind === "switches") {
      x = graph.apply("Mul", [x, graph.floats(`switches.${depth}`, architecture.switches[depth])]);
    } else if (kind === "skip") x = graph.apply("Add", [x, entry]);
    else if (kind !== "dropout") throw new Error(`ONNX has no form for a ${kind} layer`);
  }
  x = activate(graph, architecture.head.output, x);
  if (target) {
    x = graph.apply("Mul", [x, graph.floats("target_spread", target.spread)]);
    x = graph.apply("Add", [x, graph.floats("target_center", target.center)]);
  }
  graph.apply("Identity", [x], "outputs");
}

function valueInfo(name: string, columns: number): Message {
  const dim: Message[] = [{ dim_param: "examples" }, { dim_value: columns }];
  return { name, type: { tensor_type: { elem_type: FLOAT, shape: { dim } } } };
}

/** The classes' names are metadata, because OpenCV cannot load a graph that holds text. */
export function writeOnnx(model: Model, names: Names): Uint8Array<ArrayBuffer> {
  const graph = new Graph();
  addNetwork(graph, model);
  const input = valueInfo("inputs", names.inputs.length);
  const output = valueInfo("outputs", model.architecture.widths.at(-1) ?? 1);
  // Any shuffle of the pixels is inside the first weights.
  const settings = { ...model.experiment.settings, permute: false };
  const { irVersion, opset } = model.architecture.norms.includes("layer") ? WITH_LAYER_NORM : USUAL;
  return encodeModel({
    ir_version: irVersion,
    producer_name: "Glassnet",
    graph: { name: "glassnet", node: graph.node, initializer: graph.initializer, input, output },
    opset_import: { domain: "", version: opset },
    metadata_props: Object.entries(metadataFor(settings, names)).map(([key, value]) => ({
      key,
      value,
    })),
  });
}
