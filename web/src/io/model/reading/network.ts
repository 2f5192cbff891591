/** One reading of a model, with its gaps filled in, as an experiment whose starting weights it is. */

import { range } from "d3-array";
import type { Activation } from "../../../experiment/activations";
import type { Change, Experiment } from "../../../experiment/experiment";
import { type Patch, pick } from "../../../experiment/resolve";
import { hasImages, type Settings } from "../../../experiment/settings";
import { packWeights } from "../../../experiment/weights";
import { Problem } from "../../../i18n/problems/models";
import { type Host, patched } from "./host";
import { assemble, type Layer, type Perceptron, parametersOf } from "./perceptron";
import { type ScaleName, undone } from "./scales";
import { type ModelFile, type Note, type Step, widthsOf } from "./steps";

/** All that a file may leave unsaid. */
export interface Guess {
  reading: number;
  activation: Activation;
  scale: ScaleName;
  /** Whether a regression's outputs are standardised, or an autoencoder ends in a sigmoid. */
  hasOtherEnd: boolean;
}

/** From what the core gives the first layer, to what it expects of the last. */
function stepsFor(host: Host, model: ModelFile, guess: Guess): Step[] {
  const { settings } = host.experiment;
  const scale = host.scales[guess.scale];
  const within = model.dividesPixels && hasImages(settings) ? host.scales.unit : [];
  const steps = [...undone(host.inputs), ...scale, ...within, ...host.readings[guess.reading]];
  if (settings.task === "regression") {
    return [...steps, ...undone(guess.hasOtherEnd ? host.standardTargets : []), ...host.targets];
  }
  if (settings.task !== "autoencoder") return steps;
  const end: Step[] = guess.hasOtherEnd ? [{ kind: "activation", name: "sigmoid" }] : [];
  // Ours give pixels from 0 to 1, though they take them from 0 to 255.
  if (model.own && hasImages(settings)) return [...steps, ...end];
  return [...steps, ...end, ...undone(scale), ...host.inputs];
}

/** The settings of the last layer that give the model's own outputs. */
function headFor(settings: Settings, { layers, output }: Perceptron, own?: Patch): Patch {
  const outputs = layers[layers.length - 1].biases.length;
  if (own?.output) return pick(own, own.loss ? ["output", "loss"] : ["output"]);
  if (settings.task === "none") return { outputs, output: output ?? "linear" };
  if (settings.task !== "classification") {
    if (output === "softmax") throw new Problem("model-operator", { name: "Softmax" });
    return { output: output ?? "linear" };
  }
  const loss = "cross-entropy";
  if (outputs === 2) return { output: "softmax", loss };
  if (output === "tanh") return { output, loss: "squared" };
  return { output: output === "sigmoid" && outputs > 2 ? output : "auto", loss };
}

/** Puts the outputs in the order of the data's classes, if the model names the same ones. */
function reorder({ weights, biases }: Layer, given: string[] = [], wanted: string[] = []): boolean {
  const places = wanted.map((name) => given.indexOf(name));
  const isOther = places.some((place, label) => place !== label);
  if (given.length !== wanted.length || places.includes(-1) || !isOther) return false;
  for (const list of [weights, biases]) {
    const moved = (_: number, i: number) =>
      list[i - (i % places.length) + places[i % places.length]];
    // A lone output stands for the second class, so its sum changes sign.
    list.set(biases.length === 1 ? list.map((value) => -value) : list.map(moved));
  }
  return true;
}

/** The core skips every hidden layer that is as wide as the one before it, or none. */
function skipOf(hidden: Layer[]): boolean {
  if (!hidden.some(({ skips }) => skips)) return false;
  const canSkip = (layer: number) =>
    hidden[layer].biases.length === hidden[layer - 1]?.biases.length;
  if (hidden.some(({ skips = false }, i) => skips !== canSkip(i)))
    throw new Problem("model-branches");
  return true;
}

function unitsOff({ switches = new Float32Array() }: ModelFile, hidden: number[]): Change[] {
  const widest = Math.max(...hidden);
  return hidden
    .flatMap((units, layer) => range(units).map((unit) => ({ layer, unit })))
    .filter(({ layer, unit }) => switches[layer * widest + unit] === 0)
    .map((place) => ({ kind: "unit", ...place, on: false, step: 0 }));
}

export interface Network {
  experiment: Experiment;
  /** The asset that its `from` names, if it has one. */
  weights: Map<string, Uint8Array>;
  notes: Note[];
}

export function networkFor(
  host: Host,
  model: ModelFile,
  guess: Guess,
  nameOf: (bytes: Uint8Array) => string,
): Network {
  const { settings, changes } = host.experiment;
  const steps = stepsFor(host, model, guess);
  const perceptron = assemble(steps, { ...guess, keepsBatchNorm: !host.hasDrawnClasses });
  const { layers, notes, output } = perceptron;
  const hiddenLayers = layers.slice(0, -1);
  const hidden = hiddenLayers.map(({ biases }) => biases.length);
  if (reorder(layers[hidden.length], model.classes, host.classNames))
    notes.push({ code: "reordered" });
  const isPair = settings.task === "classification" && widthsOf(steps).at(-1) === 2;
  if (isPair && output && output !== "softmax") notes.push({ code: "two-sigmoids" });
  if (guess.hasOtherEnd && settings.task === "regression") notes.push({ code: "target" });

  const parameters = parametersOf(perceptron);
  const bytes = packWeights(parameters, { scales: host.fitted, settings });
  const from = host.hasDrawnClasses ? "" : nameOf(bytes);
  const patch: Patch = {
    hidden,
    ...(hidden.length > 0 && {
      activation: hiddenLayers.map(({ activation = "linear" }) => activation),
      norm: hiddenLayers.map(({ norm }) => norm?.kind ?? "none"),
    }),
    skip: skipOf(hiddenLayers) || (model.own?.skip ?? false),
    ...headFor(settings, perceptron, model.own),
    from,
  };
  const edits = Array.from(
    from ? [] : parameters,
    (value, index): Change => ({ kind: "weight", index, value, step: 0 }),
  );
  return {
    experiment: {
      settings: patched(settings, patch),
      changes: [...changes, ...edits, ...unitsOff(model, hidden)],
    },
    weights: new Map(from ? [[from, bytes]] : []),
    notes: [...model.notes, ...notes],
  };
}
