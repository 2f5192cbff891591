/**
 * An ONNX graph as steps. The way from its input to its output is cut wherever all of it passes
 * through one value, and each piece between two cuts must be something that a perceptron does.
 */

import { greatest } from "d3-array";
import { FEATURES, type Feature, LIMITS } from "../../../experiment/settings";
import { Problem } from "../../../i18n/problems/models";
import { transposed } from "../layers";
import { TERMS } from "../onnx";
import { sizeOf } from "./floats";
import {
  attributeOf,
  type Companions,
  constantsOf,
  floatsAmong,
  PASSES_ON,
  unsupported,
} from "./onnx-constants";
import type { GraphProto, NodeProto } from "./onnx-decoding";
import { applied, isElementwise, recognise } from "./operators";
import {
  denseIn,
  type Floats,
  type ModelFile,
  type Note,
  rescale,
  type Step,
  standardise,
  tooLarge,
} from "./steps";

const MOST_NODES = 64 * LIMITS.layers;

const is = (pattern: RegExp) => (node: NodeProto) => pattern.test(node.op_type ?? "");
const isDense = is(/^(Gemm|MatMul)$/);
/** These turn probabilities into labels, or two of them into a pair. */
const isAfterword = is(/^(ArgMax|ZipMap|ArrayFeatureExtractor|Concat|TopK|Greater|Round)$/);

/** The inputs whose values it uses, and not merely their shape or type. */
function operandsOf(node: NodeProto): string[] {
  if (is(/^(Shape|Size)$/)(node)) return [];
  return is(PASSES_ON)(node) ? node.input.slice(0, 1) : node.input;
}

/** The nodes that lead from the input to the output with the most layers behind it, in order. */
function pathOf(graph: GraphProto, input: string): NodeProto[] {
  const defined = new Set(["", input, ...graph.initializer.map(({ name }) => name)]);
  const varying = new Set([input]);
  const moving = graph.node.filter((node) => {
    const isSorted = node.input.every((name) => defined.has(name));
    if (!isSorted || defined.has(node.output[0])) throw new Error("The nodes are not in order");
    const varies = operandsOf(node).some((name) => varying.has(name));
    for (const name of node.output)
      for (const set of varies ? [defined, varying] : [defined]) set.add(name);
    return varies;
  });
  const paths = graph.output.slice(0, 16).map(({ name }) => {
    const needed = new Set([name]);
    const backwards = moving.toReversed().filter((node) => {
      const isNeeded = node.output.some((each) => needed.has(each));
      for (const each of isNeeded ? operandsOf(node) : []) needed.add(each);
      return isNeeded;
    });
    return backwards.reverse();
  });
  return greatest(paths, (path) => path.filter(isDense).length) ?? [];
}

interface Piece {
  entry: string;
  nodes: NodeProto[];
}

function piecesOf({ entry, nodes }: Piece): Piece[] {
  const lastUse = new Map(nodes.flatMap((node, i) => operandsOf(node).map((name) => [name, i])));
  const pieces: Piece[] = [];
  let [from, start, reach] = [entry, 0, lastUse.get(entry) ?? 0];
  for (const [i, { op_type, output }] of nodes.entries()) {
    // Values less their mean are only half of a normalisation.
    const isHalfway = op_type === "Sub" && nodes[i - 1]?.op_type === "ReduceMean";
    if (reach <= i && !(isHalfway && i < nodes.length - 1)) {
      pieces.push({ entry: from, nodes: nodes.slice(start, i + 1) });
      [from, start] = [output[0], i + 1];
    }
    reach = Math.max(reach, ...output.map((name) => lastUse.get(name) ?? 0));
  }
  return pieces;
}

/** The extra inputs of a file of ours, such as x₁², by the matrices that pick their columns. */
function featuresIn(picksOf: (term: string) => Floats): Feature[] {
  const terms = ["plain", "left", "right", "angle"] as const;
  const count = picksOf("plain").length / 2;
  const isAt = (column: number, feature: Feature) =>
    terms.every((term) =>
      ["x", "y"].every(
        (axis, row) =>
          picksOf(term)[row * count + column] === Number(TERMS[feature][term] === axis),
      ),
    );
  return FEATURES.filter((feature) => FEATURES.some((_, i) => i < count && isAt(i, feature)));
}

export function readGraph(
  graph: GraphProto,
  companions: Companions,
): ModelFile & { features?: Feature[] } {
  const convolution = graph.node.find(is(/Conv|Pool/));
  if (convolution) throw new Problem("model-convolution", { name: convolution.op_type ?? "" });
  if (graph.node.length > MOST_NODES) throw tooLarge();
  const stored = new Map(graph.initializer.map((tensor) => [tensor.name, tensor]));
  const inputs = graph.input.filter(({ name }) => !stored.has(name));
  if (inputs.length > 1) throw new Problem("model-branches");
  const [{ name: entry = "", type }] = inputs;
  const path = pathOf(graph, entry);
  const first = path.find(isDense);
  if (!first)
    throw unsupported(
      path.findLast((node) => !is(PASSES_ON)(node) && !isAfterword(node))?.op_type ?? "Identity",
    );

  const constant = constantsOf(graph, companions);
  const valuesOf = (name?: string) => (name ? constant(name).values : undefined);
  const notes: Note[] = [];
  const steps: Step[] = [];
  let width = 0;

  function denseSteps(node: NodeProto, from: string): Step[] {
    const option = (name: string) => attributeOf(node, name);
    if (node.input[0] !== from || node.input[1] === from || option("transA")?.i)
      throw unsupported("Transpose");
    const { shape, values } = constant(node.input[1]);
    if (shape.length !== 2) throw unsupported(node.op_type ?? "");
    const [inputs, units] = option("transB")?.i ? shape.toReversed() : shape;
    if (Math.max(inputs, units) > LIMITS.units) throw tooLarge();
    const weights = option("transB")?.i ? transposed(values, units) : values;
    const biases = Float64Array.from(
      valuesOf(node.input[2]) ?? [0],
      (b) => b * (option("beta")?.f ?? 1),
    );
    return [{ kind: "dense", inputs, units, weights }, rescale([option("alpha")?.f ?? 1], biases)];
  }

  /** Anything that works across an axis must do so within each example. */
  function checkAxis(node: NodeProto): void {
    const ofMean =
      node.op_type === "ReduceMean" &&
      (valuesOf(node.input[1]) ?? attributeOf(node, "axes")?.ints ?? [0]);
    const axes = ofMean || [attributeOf(node, "axis")?.i ?? -1];
    if (axes.length !== 1 || Math.abs(axes[0]) !== 1)
      throw unsupported(`${node.op_type}, axis ${axes.join(" ")}`);
  }

  /** Undefined for a node that says too little by its name. */
  function namedSteps(node: NodeProto, from: string): Step[] | undefined {
    if (isDense(node)) return denseSteps(node, from);
    if (is(PASSES_ON)(node)) return [];
    const epsilon = attributeOf(node, "epsilon")?.f ?? 1e-5;
    const list = (name: string) => floatsAmong(attributeOf(node, name)?.floats);
    const operand = (index: number) => constant(node.input[index]).values;
    const last = steps.findLast(({ kind }) => kind !== "rescale");
    switch (node.op_type) {
      case "Scaler":
        return [...standardise(list("offset"), [1]), rescale(list("scale"))];
      case "BatchNormalization":
        return [
          { kind: "batch", mean: operand(3), variance: operand(4), epsilon },
          rescale(operand(1), operand(2)),
        ];
      case "LayerNormalization":
        checkAxis(node);
        return [{ kind: "layer", epsilon }, rescale(operand(1), valuesOf(node.input[2]))];
      case "Softmax":
      case "LogSoftmax":
        checkAxis(node);
        return [{ kind: "softmax" }];
      case "Log":
        return last?.kind === "softmax" ? [] : undefined;
      case "Gelu":
        return attributeOf(node, "approximate")?.s === "tanh"
          ? [{ kind: "activation", name: "gelu" }]
          : undefined;
      case "Sign":
        if (last?.kind !== "activation" || last.name !== "relu") return undefined;
        last.name = "step";
        return [];
      default:
        return undefined;
    }
  }

  function recognisedSteps({ entry, nodes }: Piece): Step[] {
    const working = nodes.filter((node) => !is(PASSES_ON)(node));
    const strange = working.find(
      (node) => !isElementwise(node.op_type ?? "") && node.op_type !== "ReduceMean",
    );
    if (strange) throw unsupported(strange.op_type ?? "");
    const slopeOf = (node: NodeProto) =>
      node.op_type === "LeakyRelu" ? attributeOf(node, "alpha")?.f : undefined;
    const nameOf = (node: NodeProto) =>
      slopeOf(node) ? `LeakyRelu(${slopeOf(node)?.toPrecision(2)})` : node.op_type;
    const steps = [...new Set(working.map(nameOf))].join(" + ");
    // Exporters spell this activation out, and its user would not know it by its parts.
    const refusal = unsupported(steps === "Sigmoid + Mul" ? `SiLU (${steps})` : steps);
    for (const node of working.filter(is(/^ReduceMean$/))) checkAxis(node);
    const compute = (example: Floats): Floats => {
      const values = new Map([[entry, example]]);
      let result: Floats | undefined;
      for (const node of nodes) {
        const given = operandsOf(node).map((name) => values.get(name) ?? constant(name).values);
        if (given.length > 2 || given.some(({ length }) => length > width)) throw refusal;
        const slope = slopeOf(node);
        if (slope !== undefined) given.push(Float64Array.of(slope));
        result = working.includes(node) ? applied(node.op_type ?? "", given) : given[0];
        if (!result) throw refusal;
        values.set(node.output[0], result);
      }
      return result as Floats;
    };
    const made = new Set([entry, ...nodes.map(({ output }) => output[0])]);
    const added = working
      .filter(is(/^Add$/))
      .flatMap(({ input }) => input.filter((name) => !made.has(name)));
    const epsilons = added.map((name) => constant(name).values[0]).filter((value) => value > 0);
    const found = recognise(compute, width, epsilons.slice(0, 4));
    if (!found) throw refusal;
    if (found.note) notes.push(found.note);
    return found.steps;
  }

  function add(piece: Piece): void {
    const { entry, nodes } = piece;
    const last = nodes[nodes.length - 1];
    if (nodes.length > 1 && nodes.some(isDense)) {
      if (last.op_type !== "Add" || !last.input.includes(entry))
        throw new Problem("model-branches");
      steps.push({ kind: "branch" });
      for (const inner of piecesOf({ entry, nodes: nodes.slice(0, -1) })) add(inner);
      steps.push({ kind: "join" });
      return;
    }
    steps.push(...((nodes.length === 1 && namedSteps(last, entry)) || recognisedSteps(piece)));
    width = denseIn(steps).at(-1)?.units ?? width;
  }

  const pieces = piecesOf({ entry, nodes: path });
  // The core fills gaps by itself, from its own training rows.
  if (/^(Equal,Where|Imputer)$/.test(pieces[0].nodes.map(({ op_type }) => op_type).join()))
    pieces.shift();
  const features = stored.has("features.plain")
    ? featuresIn((term) => constant(`features.${term}`).values)
    : undefined;
  if (features) pieces.shift();
  const layers = pieces.flatMap(({ nodes }) => nodes.filter(isDense));
  width = denseIn(denseSteps(layers[0], layers[0].input[0]))[0].inputs;
  // A layer that is applied to each row of an image is no perceptron's.
  const given = sizeOf(
    type?.tensor_type?.shape?.dim.slice(1).map(({ dim_value }) => dim_value ?? Number.NaN) ?? [],
  );
  if (given > width) throw new Problem("model-branches");

  const lastLayer = pieces.findLastIndex(({ nodes }) => nodes.some(isDense));
  const end = pieces.findIndex(({ nodes }, i) => i > lastLayer && nodes.some(isAfterword));
  for (const piece of end < 0 ? pieces : pieces.slice(0, end)) add(piece);

  const labels = stored.get(graph.node.find(is(/^ArrayFeatureExtractor$/))?.input[0]);
  const numbered = labels && [...labels.int32_data, ...labels.int64_data].map(String);
  return {
    readings: [steps],
    notes,
    features,
    classes: numbered && [...labels.string_data, ...numbered],
  };
}
