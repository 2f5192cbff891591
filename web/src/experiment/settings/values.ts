/** What the settings of an experiment hold, and what follows from them. */

import type { Activation } from "../activations";
import { DATA_SETS, type DataName, type Task } from "../data-sets";

export const FEATURES = ["x", "y", "x2", "y2", "xy", "sinx", "siny"] as const;
export const SPLITS = ["random", "last", "fresh"] as const;
export const SCALINGS = ["none", "range", "standard"] as const;
export const INITIALIZERS = ["he", "xavier", "normal", "uniform", "centered", "zeros"] as const;
export const NORMS = ["none", "batch", "layer"] as const;
export const OUTPUTS = ["auto", "softmax", "sigmoid", "tanh", "linear"] as const;
export const LOSSES = ["cross-entropy", "squared", "absolute"] as const;
export const OPTIMIZERS = ["sgd", "momentum", "rmsprop", "adam", "adamw"] as const;
export const PENALTIES = ["none", "l1", "l2"] as const;
export const SCHEDULES = ["constant", "step", "exponential", "cosine"] as const;

export const LIMITS = { layers: 32, units: 2048, rows: 200_000, epochs: 10_000_000 };

export type Norm = (typeof NORMS)[number];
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
  mirror: boolean;
  permute: boolean;
  generated: number;
  own: string;
  hidden: readonly number[];
  /** One for all hidden layers, or one for each; see `perLayer`. So are `norm` and `dropout`. */
  activation: readonly Activation[];
  norm: readonly Norm[];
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

export const origin = (s: Settings) => DATA_SETS[s.data].origin;
export const hasImages = (s: Settings): boolean => origin(s) === "images";
export const isDistorted = (s: Settings): boolean =>
  s.affine + s.elastic + s.thickness > 0 || s.mirror;
export const isPlayground = (s: Settings): boolean => origin(s) === "playground";
export const isCurve = (s: Settings): boolean => s.dimensions === 1 && s.task === "regression";

export type Workspace = "points" | "curve" | "digits";
export const workspaceOf = (s: Settings): Workspace =>
  hasImages(s) ? "digits" : isCurve(s) ? "curve" : "points";

/** One value for each hidden layer. The last one given serves for the rest. */
export const perLayer = <Value>(values: readonly Value[], s: Settings): Value[] =>
  s.hidden.map((_, layer) => values[Math.min(layer, values.length - 1)]);
