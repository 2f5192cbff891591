/** From settings to the complete values that the core takes. */

import { type Assets, assetNamed } from "../experiment/assets";
import { DATA_SETS } from "../experiment/data-sets";
import { isDefault } from "../experiment/resolve";
import { hasImages, perLayer, type Settings } from "../experiment/settings";
import { unpackTable } from "../experiment/table";
import { scalesIn, weightsIn } from "../experiment/weights";
import type { DataSpec, Experiment, NetworkSpec, Recipe, Rows, Training } from "./core/core.mjs";
import type { Images } from "./images";

const SOURCES = {
  generator: "generator",
  hand: "rows",
  typed: "rows",
  table: "rows",
  images: "images",
  playground: "rows",
} as const;

/** How far an empty plot reaches from the origin. */
const EXTENTS = { plane: 6, curve: 1 };

export const recipeFor = (s: Settings): Recipe => ({
  name: s.data,
  count: DATA_SETS[s.data].origin === "generator" ? s.count : 0,
  noise: s.noise,
  classes: s.classes,
  dimensions: s.dimensions,
});

function rowsFor(s: Settings, assets: Assets): Rows {
  const columns = s.dimensions;
  if (s.data === "table") {
    const { names, values, targets } = unpackTable(assetNamed(s.source, assets));
    return { columns, values, targets, targetColumns: names.targets.length };
  }
  const rows = s.data === "rows" ? s.rows : [];
  const targetColumns = s.task === "regression" ? s.outputs : 1;
  const targets = new Float32Array(
    rows.flatMap((row) => (row.length > columns ? row.slice(columns) : 0)),
  );
  const values = new Float32Array(rows.flatMap((row) => row.slice(0, columns)));
  return { columns, values, targets, targetColumns };
}

function dataFor(s: Settings, assets: Assets, images: Images): DataSpec {
  const { origin } = DATA_SETS[s.data];
  return {
    source: SOURCES[origin],
    task: s.task,
    classes: s.classes,
    seed: s.dataSeed,
    recipe: recipeFor(s),
    rows: rowsFor(s, assets),
    extent: origin !== "hand" ? 0 : s.dimensions === 1 ? EXTENTS.curve : EXTENTS.plane,
    ...images,
    permute: s.permute,
    testRows: s.split,
    sizes: {
      testPercent: s.test,
      validationPercent: s.validation,
      trainLimit: s.subset,
      testLimit: s.testSubset,
    },
    features: isDefault("features", s) ? [] : [...s.features],
    scaling: s.scaling,
    scaleOnAllRows: s.scaleOn === "all",
    scales: scalesIn(s, assets),
  };
}

function outputFor(s: Settings): NetworkSpec["output"] {
  if (s.output !== "auto") return s.output;
  if (s.task !== "classification") return hasImages(s) ? "sigmoid" : "linear";
  return s.loss === "cross-entropy" ? "softmax" : "sigmoid";
}

function networkFor(s: Settings, assets: Assets): NetworkSpec {
  return {
    hidden: new Int32Array(s.hidden),
    activations: perLayer(s.activation, s),
    norms: perLayer(s.norm, s),
    skip: s.skip,
    output: outputFor(s),
    loss: s.loss,
    oneUnitForTwoClasses: s.output !== "softmax",
    outputs: s.outputs,
    initializer: s.init,
    bias: s.bias,
    parameters: weightsIn(s, assets),
  };
}

export function trainingFor(s: Settings): Training {
  const { optimizer, momentum, decay, penalty, lambda, clip } = s;
  return {
    rule: { optimizer, momentum, decay, penalty, lambda, clip },
    rate: { initial: s.lr, schedule: s.schedule, gamma: s.gamma, period: s.period },
    batch: s.batch,
    shuffle: s.shuffle,
    dropout: new Float64Array(perLayer(s.dropout, s)),
  };
}

export const experimentFor = (s: Settings, assets: Assets, images: Images): Experiment => ({
  data: dataFor(s, assets, images),
  network: networkFor(s, assets),
  training: trainingFor(s),
  earlyStopping: { patience: s.patience, lastEpoch: s.stop },
  distortion: { affine: s.affine, elastic: s.elastic, thickness: s.thickness, mirror: s.mirror },
  seed: s.seed,
});
