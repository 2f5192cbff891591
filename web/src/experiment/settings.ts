/**
 * The table of settings. Links, validation, the controls and the reference page all come from it.
 * A row may look only at the rows above it. Links leave out defaults, so a default never changes
 * within a link version.
 */

import { DATA_NAMES, DATA_SETS, type DataName, type Task } from "./data-sets";
import * as field from "./fields";

export const ACTIVATIONS = ["relu", "tanh", "sigmoid", "linear", "leaky", "gelu", "sine"] as const;
export const FEATURES = ["x", "y", "x2", "y2", "xy", "sinx", "siny"] as const;
const SPLITS = ["random", "last", "fresh"] as const;
const SCALINGS = ["none", "range", "standard"] as const;
const INITIALIZERS = ["he", "xavier", "normal", "uniform", "centered", "zeros"] as const;
const OUTPUTS = ["auto", "softmax", "sigmoid", "tanh", "linear"] as const;
const LOSSES = ["cross-entropy", "squared", "absolute"] as const;
const OPTIMIZERS = ["sgd", "momentum", "rmsprop", "adam", "adamw"] as const;
const PENALTIES = ["none", "l1", "l2"] as const;
const SCHEDULES = ["constant", "step", "exponential", "cosine"] as const;

export const LIMITS = { layers: 32, units: 2048, rows: 200_000, epochs: 10_000_000 };

export type Activation = (typeof ACTIVATIONS)[number];
export type Feature = (typeof FEATURES)[number];

/** Always complete. A setting that does not apply holds its default. */
export interface Settings {
  data: DataName;
  source: string;
  task: Task;
  rows: readonly (readonly number[])[];
  dimensions: number;
  classes: number;
  outputs: number;
  count: number;
  noise: number;
  split: (typeof SPLITS)[number];
  test: number;
  dataSeed: number;
  pgSeed: string;
  subset: number;
  testSubset: number;
  scaling: (typeof SCALINGS)[number];
  scaleOn: "train" | "all";
  features: readonly Feature[];
  affine: number;
  elastic: number;
  thickness: number;
  generated: number;
  own: string;
  hidden: readonly number[];
  /** One for all hidden layers, or one for each; see `perLayer`. So is `dropout`. */
  activation: readonly Activation[];
  skip: boolean;
  output: (typeof OUTPUTS)[number];
  loss: (typeof LOSSES)[number];
  weights: readonly number[];
  from: string;
  init: (typeof INITIALIZERS)[number];
  bias: number;
  seed: number;
  optimizer: (typeof OPTIMIZERS)[number];
  lr: number;
  /** 0 for a full batch. */
  batch: number;
  momentum: number;
  decay: number;
  penalty: (typeof PENALTIES)[number];
  lambda: number;
  dropout: readonly number[];
  stop: number;
  schedule: (typeof SCHEDULES)[number];
  gamma: number;
  period: number;
  clip: number;
  shuffle: boolean;
  patience: number;
  validation: number;
}

export type SettingKey = keyof Settings;
export type Group = "data" | "network" | "training";

export interface Setting<Value> {
  field: field.Field<Value>;
  group: Group;
  default(above: Settings): Value;
  /** Whether it can change in the middle of a run. Any other change restarts. */
  isLive?: boolean;
  /** The setting that leaves this one without meaning, if any does. */
  blockedBy?(above: Settings): SettingKey | false;
  /** The setting with which this value makes no sense, if there is one. */
  clash?(value: Value, above: Settings): SettingKey | false;
  /** Its simplest form that suits the settings above. */
  fit?(value: Value, above: Settings): Value;
  /** A change to one of these brings back the default. */
  resetBy?: readonly SettingKey[];
  /** Where its slider stops. */
  stops?: readonly number[];
}

const origin = (s: Settings) => DATA_SETS[s.data].origin;
export const hasImages = (s: Settings): boolean => origin(s) === "images";
const isGenerated = (s: Settings) => origin(s) === "generator";
export const isPlayground = (s: Settings): boolean => origin(s) === "playground";
const isCurve = (s: Settings) => s.dimensions === 1 && s.task === "regression";
const isAdaptive = (s: Settings) => s.optimizer !== "sgd" && s.optimizer !== "momentum";
const givenWeights = (s: Settings) => (s.weights.length > 0 ? "weights" : s.from !== "" && "from");
const dataOnly =
  (...names: DataName[]) =>
  (s: Settings) =>
    !names.includes(s.data) && "data";

export type Workspace = "points" | "curve" | "digits";
export const workspaceOf = (s: Settings): Workspace =>
  hasImages(s) ? "digits" : isCurve(s) ? "curve" : "points";

/** One value for each hidden layer. The last one given serves for the rest. */
export const perLayer = <Value>(values: readonly Value[], s: Settings): Value[] =>
  s.hidden.map((_, layer) => values[Math.min(layer, values.length - 1)]);

const layerwise = {
  clash: (values: readonly unknown[], s: Settings) =>
    values.length > 1 && values.length !== s.hidden.length && "hidden",
  fit<Value>(values: readonly Value[], s: Settings): readonly Value[] {
    const each = perLayer(values, s);
    return new Set(each).size > 1 ? each : [values[0]];
  },
} as const;

/** 1, 3, 10, 30 and so on, from 10^low to 10^high. */
const decades = (low: number, high: number): number[] =>
  Array.from({ length: 2 * (high - low) + 1 }, (_, i) =>
    Number(`${i % 2 ? 3 : 1}e${low + Math.floor(i / 2)}`),
  );
const evenly = (least: number, most: number, step: number): number[] =>
  Array.from({ length: Math.round((most - least) / step) + 1 }, (_, i) =>
    Number((least + i * step).toFixed(6)),
  );

const seedField = field.integer(0, 2 ** 32 - 1);
const SHAPE: SettingKey[] = ["data", "dimensions", "classes", "outputs", "features", "hidden"];
const WEIGHT_MAKERS: SettingKey[] = [...SHAPE, "init", "bias"];

const distortion: Setting<number> = {
  field: field.number(0, 1),
  group: "data",
  default: () => 0,
  blockedBy: (s) => !hasImages(s) && "data",
  stops: evenly(0, 1, 0.1),
};

export const SETTINGS: { [Key in SettingKey]: Setting<Settings[Key]> } = {
  data: { field: field.choice(DATA_NAMES), group: "data", default: () => "moons" },
  source: {
    field: field.hash,
    group: "data",
    default: () => "",
    blockedBy: dataOnly("table", "images"),
    resetBy: ["data"],
  },
  task: {
    field: field.choice(["classification", "regression", "none"]),
    group: "data",
    default: (s) => DATA_SETS[s.data].task,
    blockedBy: dataOnly("table", "rows", "empty"),
    clash: (task, s) => task === "none" && s.data !== "rows" && "data",
    resetBy: ["data"],
  },
  rows: {
    field: field.numberRows,
    group: "data",
    default: () => [[0, 0]],
    blockedBy: dataOnly("rows"),
    clash: (rows, s) => s.task !== "none" && rows[0].length < 2 && "task",
  },
  dimensions: {
    field: field.integer(1, LIMITS.units),
    group: "data",
    default: (s) =>
      s.data === "rows"
        ? s.rows[0].length - Number(s.task !== "none")
        : DATA_SETS[s.data].dimensions,
    blockedBy: dataOnly("table", "noise"),
    resetBy: ["data"],
    stops: [1, 2, 3, 5, 10, 30, 100, 784],
  },
  classes: {
    field: field.integer(2, 64),
    group: "data",
    default: (s) => DATA_SETS[s.data].classes ?? (hasImages(s) ? 10 : 2),
    blockedBy: (s) =>
      s.task !== "classification"
        ? "task"
        : !DATA_SETS[s.data].classes && dataOnly("table", "images", "rows")(s),
    clash: (classes, s) => classes > 10 && isGenerated(s) && "data",
    resetBy: ["data"],
    stops: evenly(2, 10, 1),
  },
  outputs: {
    field: field.integer(1, 64),
    group: "network",
    default: () => 1,
    blockedBy: (s) => s.task !== "none" && "task",
    stops: evenly(1, 8, 1),
  },
  count: {
    field: field.integer(1, LIMITS.rows),
    group: "data",
    default: (s) => DATA_SETS[s.data].count ?? 500,
    blockedBy: (s) => !isGenerated(s) && "data",
    stops: [10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000],
  },
  noise: {
    field: field.number(0, 2),
    group: "data",
    default: (s) => DATA_SETS[s.data].noise ?? 0.05,
    blockedBy: (s) => (!(isGenerated(s) || isPlayground(s)) || s.data === "noise") && "data",
    stops: evenly(0, 0.6, 0.05),
  },
  split: {
    field: field.choice(SPLITS),
    group: "data",
    default: (s) => (isPlayground(s) ? "last" : "random"),
    blockedBy: (s) => (s.data === "mnist" || origin(s) === "hand" || isPlayground(s)) && "data",
    clash: (split, s) => split === "fresh" && !isGenerated(s) && "data",
  },
  test: {
    field: field.integer(0, 99),
    group: "data",
    default: (s) => (s.data === "rows" ? 0 : isPlayground(s) ? 50 : 20),
    blockedBy: (s) => (s.data === "mnist" ? "data" : s.split === "fresh" && "split"),
    stops: evenly(0, 90, 10),
  },
  dataSeed: {
    field: seedField,
    group: "data",
    default: () => 42,
    blockedBy: (s) => (origin(s) === "hand" || isPlayground(s)) && "data",
  },
  pgSeed: {
    field: field.text(100),
    group: "data",
    default: () => "0",
    blockedBy: (s) => !isPlayground(s) && "data",
  },
  subset: {
    field: field.integer(1, 250_000, "all"),
    group: "data",
    default: () => 0,
    blockedBy: (s) => origin(s) === "hand" && "data",
    stops: [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 0],
  },
  testSubset: {
    field: field.integer(1, 250_000, "all"),
    group: "data",
    default: () => 0,
    blockedBy: (s) => !hasImages(s) && "data",
    stops: [100, 500, 1000, 2000, 5000, 0],
  },
  scaling: {
    field: field.choice(SCALINGS),
    group: "data",
    default: (s) => (s.data === "rows" || hasImages(s) || isPlayground(s) ? "none" : "standard"),
    blockedBy: (s) => hasImages(s) && "data",
  },
  scaleOn: {
    field: field.choice(["train", "all"]),
    group: "data",
    default: () => "train",
    blockedBy: (s) => (origin(s) === "hand" ? "data" : s.scaling === "none" && "scaling"),
  },
  features: {
    field: field.list(field.choice(FEATURES), 1, FEATURES.length),
    group: "data",
    default: () => ["x", "y"],
    blockedBy: (s) => s.dimensions !== 2 && "dimensions",
    fit: (chosen) => FEATURES.filter((feature) => chosen.includes(feature)),
  },
  affine: distortion,
  elastic: distortion,
  thickness: distortion,
  generated: {
    field: field.integer(0, 100_000, "off"),
    group: "data",
    default: () => 0,
    blockedBy: dataOnly("mnist"),
    stops: [0, 1000, 3000, 10_000, 30_000, 60_000],
  },
  own: { field: field.hash, group: "data", default: () => "", blockedBy: dataOnly("mnist") },

  hidden: {
    field: field.list(field.integer(1, LIMITS.units), 0, LIMITS.layers),
    group: "network",
    default: (s) => (hasImages(s) ? [128] : [8, 8]),
  },
  activation: {
    field: field.list(field.choice(ACTIVATIONS), 1, LIMITS.layers),
    group: "network",
    default: (s) => [hasImages(s) ? "relu" : "tanh"],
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
    clash: (output, s) => output === "softmax" && s.task === "regression" && "task",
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
      if (loss === "absolute") return s.task !== "regression" && "task";
      if (loss === "squared") return s.output === "softmax" && "output";
      if (s.task !== "classification") return "task";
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
    default(s) {
      if (isPlayground(s)) return "centered";
      return ["relu", "leaky", "gelu"].includes(s.activation[0]) ? "he" : "xavier";
    },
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

  optimizer: {
    field: field.choice(OPTIMIZERS),
    group: "training",
    default: () => "adam",
    isLive: true,
  },
  lr: {
    field: field.number(0, 1e9),
    group: "training",
    default(s) {
      if (isAdaptive(s)) return hasImages(s) ? 0.001 : 0.01;
      return s.optimizer === "sgd" ? 0.1 : 0.03;
    },
    isLive: true,
    stops: decades(-5, 2),
  },
  batch: {
    field: field.integer(1, 1_000_000, "full"),
    group: "training",
    default: () => 32,
    isLive: true,
    stops: [1, 2, 4, 8, 16, 32, 64, 128, 256, 0],
  },
  momentum: {
    field: field.number(0, 0.9999),
    group: "training",
    default: () => 0.9,
    blockedBy: (s) => s.optimizer !== "momentum" && "optimizer",
    isLive: true,
    stops: [0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99],
  },
  decay: {
    field: field.number(0, 100),
    group: "training",
    default: () => 0.01,
    blockedBy: (s) => s.optimizer !== "adamw" && "optimizer",
    isLive: true,
    stops: [0, ...decades(-3, 0)],
  },
  penalty: {
    field: field.choice(PENALTIES),
    group: "training",
    default: () => "none",
    isLive: true,
  },
  lambda: {
    field: field.number(0, 1000),
    group: "training",
    default: (s) => (hasImages(s) ? 0.0001 : 0.001),
    blockedBy: (s) => s.penalty === "none" && "penalty",
    isLive: true,
    stops: decades(-5, 1),
  },
  dropout: {
    field: field.list(field.number(0, 0.95), 1, LIMITS.layers),
    group: "training",
    default: () => [0],
    blockedBy: (s) => s.hidden.length === 0 && "hidden",
    isLive: true,
    stops: evenly(0, 0.8, 0.1),
    ...layerwise,
  },
  stop: {
    field: field.integer(0, LIMITS.epochs),
    group: "training",
    default: (s) => {
      if (s.task === "none") return 0;
      return hasImages(s) ? 20 : origin(s) === "hand" ? 10_000 : 1000;
    },
    stops: decades(0, 5),
  },
  schedule: {
    field: field.choice(SCHEDULES),
    group: "training",
    default: () => "constant",
    isLive: true,
  },
  gamma: {
    field: field.number(0, 1),
    group: "training",
    default: (s) => (s.schedule === "step" ? 0.5 : hasImages(s) ? 0.9 : 0.995),
    blockedBy: (s) => s.schedule !== "step" && s.schedule !== "exponential" && "schedule",
    isLive: true,
    stops: [0.1, 0.3, 0.5, 0.7, 0.9, 0.95, 0.99, 0.995, 0.999],
  },
  period: {
    field: field.integer(1, LIMITS.epochs),
    group: "training",
    default: (s) => (s.schedule === "cosine" ? Math.max(s.stop, 1) : hasImages(s) ? 5 : 200),
    blockedBy: (s) => s.schedule !== "step" && s.schedule !== "cosine" && "schedule",
    isLive: true,
    stops: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000],
  },
  clip: {
    field: field.number(0, 1e6, "off"),
    group: "training",
    default: () => 0,
    isLive: true,
    stops: [...decades(-2, 1), 0],
  },
  shuffle: { field: field.flag, group: "training", default: (s) => !isPlayground(s), isLive: true },
  patience: {
    field: field.integer(0, 100_000, "off"),
    group: "training",
    default: () => 0,
    stops: [0, 1, 2, 5, 10, 20, 50, 100, 200],
  },
  validation: {
    field: field.integer(0, 90),
    group: "training",
    default: (s) => (s.patience > 0 ? 20 : 0),
    clash: (percent, s) => percent === 0 && s.patience > 0 && "patience",
    stops: evenly(0, 50, 5),
  },
};

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];
