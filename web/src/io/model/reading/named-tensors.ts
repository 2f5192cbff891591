/**
 * A perceptron from a bag of named tensors, as in a safetensors or npz file. Names pair each bias
 * with its weights, and shapes give the order. Whatever they leave open becomes another reading.
 */

import { group, sum } from "d3-array";
import { LIMITS } from "../../../experiment/settings";
import { Problem } from "../../../i18n/problems/models";
import { transposed } from "../layers";
import { type Link, orderings } from "./chains";
import { sizeOf, type Tensor } from "./floats";
import { byPlace, inOrder, type Part, partNamed } from "./roles";
import {
  type Floats,
  MOST_PARAMETERS,
  type ModelFile,
  rescale,
  type Step,
  standardise,
  tooLarge,
} from "./steps";

/** Six for each layer, and the counts and states that libraries keep beside them. */
export const MOST_TENSORS = 16 * LIMITS.layers;

/** The tensors whose names differ only in their roles. */
interface Module extends Partial<Record<Part["role"] & string, Part>> {
  stem: string;
  weight: Part;
}

interface Layer extends Link {
  module: Module;
  isTransposed: boolean;
}

const lengthOf = (part: Part): number => sizeOf(part.shape);

/** Each tensor is converted once, however many readings have it. */
function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

/** PyTorch keeps weights as [units × inputs], and Keras and scikit-learn as [inputs × units]. */
function chainsOf(matrices: Module[]): Layer[][] {
  const chains = [true, false].flatMap((isTransposed) => {
    const layers = matrices.map((module): Layer => {
      const [rows, columns] = module.weight.shape;
      const [inputs, units] = isTransposed ? [columns, rows] : [rows, columns];
      return { module, inputs, units, isTransposed, name: module.stem };
    });
    const fits = ({ module: { bias }, units }: Layer) => !bias || lengthOf(bias) === units;
    return layers.every(fits) ? orderings(layers) : [];
  });
  // Without biases a chain can be read backwards too, which is the less likely.
  const isAsNamed = (chain: Layer[]) => Number(chain[0].module === matrices[0]);
  return chains.sort((a, b) => isAsNamed(b) - isAsNamed(a));
}

/** The index of the layer that each normalisation follows, where −1 is the inputs; or undefined. */
function placesOf(norms: Module[], chain: Layer[], all: Module[]): (number | undefined)[] {
  const widths = [chain[0].inputs, ...chain.map(({ units }) => units)];
  // Names such as 0.weight, 1.running_mean, 3.weight say where it is, and so do our own.
  const named = norms.map((norm) => {
    const twin = chain.findIndex(({ name }) => name === norm.stem.replace(/^norms/, "layers"));
    if (twin >= 0) return twin;
    const before = all.slice(0, all.indexOf(norm));
    return chain.findLastIndex(({ module }) => before.includes(module));
  });
  const fit = named.every((place, i) => widths[place + 1] === lengthOf(norms[i].weight));
  if (fit && new Set(named).size === named.length && !named.includes(chain.length - 1))
    return named;
  // Names such as bn1, bn2, fc1, fc2 do not, so each takes the next layer of its width.
  const free = [...chain.keys()].toSpliced(-1, 0, -1);
  return norms.map(({ weight }) => {
    const found = free.findIndex((place) => widths[place + 1] === lengthOf(weight));
    return found < 0 ? undefined : free.splice(found, 1)[0];
  });
}

export function readNamedTensors(tensors: Map<string, Tensor>): ModelFile {
  if (tensors.size > MOST_TENSORS) throw tooLarge();
  const named = [...tensors].map(([name, tensor]) => partNamed(name, tensor));
  const parts = named.some(({ role }) => role) ? named : byPlace(named);
  const convolution = parts.find(({ shape }) => shape.length > 2 && shape.length < 6);
  if (convolution) throw new Problem("model-convolution", { name: convolution.name });
  if (sum(parts, lengthOf) > 1.1 * MOST_PARAMETERS) throw tooLarge();

  const valuesOf = remembering((part: Part) => part.values());
  const turned = remembering((part: Part) => transposed(valuesOf(part), part.shape[0]));
  const modules = inOrder(
    [...group(parts, ({ stem }) => stem)].flatMap(([stem, members]): Module[] => {
      const roles = Object.fromEntries(members.map((part) => [part.role, part]));
      return roles.weight ? [{ ...roles, stem, weight: roles.weight }] : [];
    }),
  );
  const matrices = modules.filter(({ weight }) => weight.shape.length === 2);
  const norms = modules.filter(({ weight, bias }) => weight.shape.length === 1 && bias);
  if (matrices.length > LIMITS.layers + 1) throw tooLarge();
  const paired = new Set(modules.map(({ bias }) => bias));
  const lone = inOrder(parts.filter((part) => part.role === "bias" && !paired.has(part)));
  const plain = (...names: string[]) => parts.find(({ name }) => names.includes(name));

  const used = new Set<Part | undefined>();
  function use(part: Part): Floats {
    used.add(part);
    return valuesOf(part);
  }
  function normSteps({ weight, bias, mean, variance }: Module): Step[] {
    const epsilon = weight.isKeras ? 1e-3 : 1e-5;
    return [
      mean && variance
        ? { kind: "batch", mean: use(mean), variance: use(variance), epsilon }
        : { kind: "layer", epsilon },
      rescale(use(weight), bias && use(bias)),
    ];
  }

  function stepsOf(chain: Layer[], normsFirst: boolean): Step[] {
    const places = placesOf(norms, chain, modules);
    const normAt = (place: number) =>
      norms.filter((_, i) => places[i] === place).flatMap(normSteps);
    const spare = [...lone];
    const layers = chain.flatMap(({ module, inputs, units, isTransposed }, place): Step[] => {
      const found = module.bias ? -1 : spare.findIndex((part) => lengthOf(part) === units);
      const bias = found < 0 ? module.bias : spare.splice(found, 1)[0];
      const stored = use(module.weight);
      const bend: Step[] = place < chain.length - 1 ? [{ kind: "activation" }] : [];
      return [
        { kind: "dense", inputs, units, weights: isTransposed ? turned(module.weight) : stored },
        rescale([1], bias && use(bias)),
        ...(normsFirst ? [...normAt(place), ...bend] : [...bend, ...normAt(place)]),
      ];
    });
    const [center, spread] = [plain("center", "mean"), plain("spread", "std", "scale")];
    const [targetCenter, targetSpread] = [plain("target_center"), plain("target_spread")];
    return [
      ...(center && spread ? standardise(use(center), use(spread)) : []),
      ...normAt(-1),
      ...layers,
      ...(targetCenter && targetSpread ? [rescale(use(targetSpread), use(targetCenter))] : []),
    ];
  }

  const sides = norms.length > 0 ? [true, false] : [true];
  const readings = chainsOf(matrices).flatMap((chain) => sides.map((side) => stepsOf(chain, side)));
  if (readings.length === 0) {
    const shapes = parts.slice(0, 8).map(({ name, shape }) => `${name} ${shape.join("×") || 1}`);
    throw new Problem("model-layers", { shapes: shapes.join(", ").slice(0, 300) });
  }
  const switches = plain("switches");
  const names = parts
    .filter((part) => !used.has(part) && part !== switches)
    .map(({ name }) => name)
    .filter((name) => !/^medians$|num_batches_tracked|seed_generator/.test(name));
  const notes = names.length > 0 ? [{ code: "left-out", names } as const] : [];
  return { readings, notes, switches: switches?.values() };
}
