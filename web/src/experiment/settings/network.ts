/** The rows that shape the network and give it its first weights. */

import { ACTIVATION_NAMES, ACTIVATIONS } from "../activations";
import * as field from "../fields";
import { layerwise, type Rows, seedField } from "./row";
import {
  hasImages,
  INITIALIZERS,
  isPlayground,
  LIMITS,
  LOSSES,
  NORMS,
  OUTPUTS,
  type SettingKey,
  type Settings,
} from "./values";

const givenWeights = (s: Settings) => (s.weights.length > 0 ? "weights" : s.from !== "" && "from");
const givesValues = (s: Settings) => s.task === "regression" || s.task === "autoencoder";
const SHAPE: SettingKey[] = [
  "data",
  "task",
  "dimensions",
  "classes",
  "outputs",
  "features",
  "hidden",
];
const WEIGHT_MAKERS: SettingKey[] = [...SHAPE, "norm", "init", "bias"];

export const NETWORK_ROWS = {
  hidden: {
    field: field.list(field.integer(1, LIMITS.units), 0, LIMITS.layers),
    group: "network",
    default(s) {
      if (s.task !== "autoencoder") return hasImages(s) ? [128] : [8, 8];
      return hasImages(s) ? [128, 2, 128] : [16, s.dimensions > 2 ? 2 : 1, 16];
    },
  },
  activation: {
    field: field.list(field.choice(ACTIVATION_NAMES), 1, LIMITS.layers),
    group: "network",
    default(s) {
      const usual = hasImages(s) ? "relu" : "tanh";
      if (s.task !== "autoencoder" || s.hidden.length < 2) return [usual];
      // With so few units in the code, one that died or saturated would take much of it along.
      const code = s.hidden.indexOf(Math.min(...s.hidden));
      return s.hidden.map((_, layer) => (layer === code ? "linear" : usual));
    },
    ...layerwise,
  },
  norm: {
    field: field.list(field.choice(NORMS), 1, LIMITS.layers),
    group: "network",
    default: () => ["none"],
    blockedBy: (s) => s.hidden.length === 0 && "hidden",
    ...layerwise,
  },
  skip: {
    field: field.flag,
    group: "network",
    default: () => false,
    blockedBy: (s) => !s.hidden.some((units, layer) => units === s.hidden[layer - 1]) && "hidden",
  },
  output: {
    field: field.choice(OUTPUTS),
    group: "network",
    default: (s) => (isPlayground(s) && s.task === "classification" ? "tanh" : "auto"),
    clash: (output, s) => output === "softmax" && givesValues(s) && "task",
  },
  loss: {
    field: field.choice(LOSSES),
    group: "network",
    default: (s) =>
      s.task === "classification" && s.output !== "tanh" && s.output !== "linear"
        ? "cross-entropy"
        : "squared",
    blockedBy: (s) => s.task === "none" && "task",
    clash(loss, s) {
      if (loss === "absolute") return !givesValues(s) && "task";
      if (loss === "squared") return s.output === "softmax" && "output";
      // A pixel's shade lies between 0 and 1, as a probability does.
      if (s.task !== "classification" && !hasImages(s)) return "task";
      return (s.output === "tanh" || s.output === "linear") && "output";
    },
  },
  weights: {
    field: field.list(field.anyNumber, 0, 10_000),
    group: "network",
    default: () => [],
    resetBy: WEIGHT_MAKERS,
  },
  from: {
    field: field.hash,
    group: "network",
    default: () => "",
    blockedBy: (s) => s.weights.length > 0 && "weights",
    resetBy: WEIGHT_MAKERS,
  },
  init: {
    field: field.choice(INITIALIZERS),
    group: "network",
    default: (s) => (isPlayground(s) ? "centered" : ACTIVATIONS[s.activation[0]].init),
    blockedBy: givenWeights,
  },
  bias: {
    field: field.number(-100, 100),
    group: "network",
    default: (s) => (isPlayground(s) ? 0.1 : 0),
    blockedBy: givenWeights,
    stops: [-3, -1, -0.1, 0, 0.01, 0.1, 1, 3],
  },
  seed: { field: seedField, group: "network", default: () => 1 },
} satisfies Partial<Rows>;
