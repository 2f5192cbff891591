/** Named experiments. Each is made of ordinary settings, and has no code of its own. */

import type { Patch } from "./resolve";

const sigmoidsOnNoise = {
  data: "noise",
  dimensions: 784,
  classes: 10,
  scaling: "none",
  hidden: [128],
  activation: ["sigmoid"],
  output: "sigmoid",
  loss: "squared",
  init: "he",
  optimizer: "sgd",
  batch: 0,
} as const;
const hundredNoisy = { ...sigmoidsOnNoise, count: 100, split: "fresh", stop: 1000 } as const;
const fiftyUnits = { data: "mnist", hidden: [50], optimizer: "sgd", lr: 0.1 } as const;
const annealed = { data: "mnist", optimizer: "adamw", decay: 0.1, schedule: "cosine" } as const;
const wave = { data: "wave", split: "fresh", hidden: [10], batch: 0 } as const;

const presets = {
  neuron: { data: "rows", rows: [[1, 2, 3]], hidden: [], weights: [0.2, 0.8, -0.5, 2] },
  layer: {
    data: "rows",
    rows: [
      [1, 2, 3, 2.5],
      [2, 5, -1, 2],
      [-1.5, 2.7, 3.3, -0.8],
    ],
    hidden: [],
    outputs: 3,
    weights: [
      [0.2, 0.5, -0.26],
      [0.8, -0.91, -0.27],
      [-0.5, 0.26, 0.17],
      [1, -0.5, 0.87],
      [2, 3, 0.5],
    ].flat(),
  },
  "overfit-one": { ...sigmoidsOnNoise, count: 1, test: 0, lr: 0.1, stop: 90 },
  "memorise-noise": { ...hundredNoisy, lr: 1 },
  saturated: { ...hundredNoisy, lr: 10 },
  moons: {
    data: "moons",
    noise: 0.2,
    scaling: "range",
    scaleOn: "all",
    hidden: [4],
    activation: ["relu"],
    output: "sigmoid",
    init: "he",
    optimizer: "sgd",
    lr: 0.1,
    // Chosen: most seeds stall, which is the lesson of this recipe.
    seed: 1,
  },
  "wave-stuck": {
    ...wave,
    scaling: "none",
    activation: ["relu"],
    init: "uniform",
    optimizer: "sgd",
    lr: 0.1,
  },
  wave: {
    ...wave,
    scaling: "range",
    activation: ["tanh"],
    optimizer: "adam",
    lr: 0.03,
    stop: 3000,
  },
  "digits-full-batch": { ...fiftyUnits, init: "normal", batch: 0, stop: 500 },
  // The seed is the first that reaches the published training accuracy; see docs/recipes.md.
  "digits-50": { ...fiftyUnits, init: "he", batch: 32, stop: 30, seed: 2 },
  digits: { ...annealed, hidden: [128], lr: 0.003, batch: 128, stop: 10 },
  "digits-99": {
    ...{ ...annealed, affine: 0.4, elastic: 0.45, thickness: 0.3 },
    ...{ hidden: [256, 128], norm: ["batch"], lr: 0.006, batch: 128, stop: 10 },
  },
  "digits-best": {
    ...{ ...annealed, affine: 0.5, elastic: 0.5, thickness: 0.4, generated: 40_000 },
    ...{ hidden: [512, 256], lr: 0.003, batch: 256, stop: 90 },
  },
  autoencoder: {
    data: "mnist",
    task: "autoencoder",
    hidden: [128, 64, 2, 64, 128],
    lr: 0.004,
    batch: 128,
    schedule: "cosine",
    stop: 8,
  },
} satisfies Record<string, Patch>;

export type PresetName = keyof typeof presets;
export const PRESETS: Record<PresetName, Patch> = presets;
export const PRESET_NAMES = Object.keys(presets) as PresetName[];
