/** The rows that choose the examples and prepare them. */

import { DATA_NAMES, DATA_SETS, type DataName } from "../data-sets";
import * as field from "../fields";
import { evenly, type Rows, type Setting, seedField } from "./row";
import {
  FEATURES,
  hasImages,
  isPlayground,
  LIMITS,
  origin,
  SCALINGS,
  type Settings,
  SPLITS,
} from "./values";

const isGenerated = (s: Settings) => origin(s) === "generator";
const hasTargetColumn = (s: Settings) => s.task === "classification" || s.task === "regression";
const dataOnly =
  (...names: DataName[]) =>
  (s: Settings) =>
    !names.includes(s.data) && "data";

const distortion: Setting<number> = {
  field: field.number(0, 1),
  group: "data",
  default: () => 0,
  blockedBy: (s) => !hasImages(s) && "data",
  stops: evenly(0, 1, 0.1),
};

const imageFlag: Setting<boolean> = {
  field: field.flag,
  group: "data",
  default: () => false,
  blockedBy: distortion.blockedBy,
};

export const DATA_ROWS = {
  data: { field: field.choice(DATA_NAMES), group: "data", default: () => "moons" },
  source: {
    field: field.hash,
    group: "data",
    default: () => "",
    blockedBy: dataOnly("table", "images"),
    resetBy: ["data"],
  },
  task: {
    field: field.choice(["classification", "regression", "autoencoder", "none"]),
    group: "data",
    default: (s) => DATA_SETS[s.data].task,
    blockedBy: (s) => (isPlayground(s) || DATA_SETS[s.data].dimensions === 1) && "data",
    clash(task, s) {
      if (task === "autoencoder" || task === DATA_SETS[s.data].task) return false;
      return task === "none" ? dataOnly("rows")(s) : dataOnly("table", "rows", "empty")(s);
    },
    resetBy: ["data"],
  },
  rows: {
    field: field.numberRows,
    group: "data",
    default: () => [[0, 0]],
    blockedBy: dataOnly("rows"),
    clash: (rows, s) => hasTargetColumn(s) && rows[0].length < 2 && "task",
  },
  outputs: {
    field: field.integer(1, 64),
    group: "network",
    default: () => 1,
    blockedBy: (s) => (s.task === "regression" ? dataOnly("rows")(s) : s.task !== "none" && "task"),
    clash: (outputs, s) => s.task === "regression" && outputs >= s.rows[0].length && "rows",
    stops: evenly(1, 8, 1),
  },
  dimensions: {
    field: field.integer(1, LIMITS.units),
    group: "data",
    default: (s) =>
      s.data === "rows"
        ? s.rows[0].length - (hasTargetColumn(s) ? s.outputs : 0)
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
    field: field.inPercent(field.integer(0, 99)),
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
    blockedBy: (s) => (s.dimensions !== 2 ? "dimensions" : s.task === "autoencoder" && "task"),
    fit: (chosen) => FEATURES.filter((feature) => chosen.includes(feature)),
  },
  affine: distortion,
  elastic: distortion,
  thickness: distortion,
  mirror: imageFlag,
  permute: imageFlag,
  generated: {
    field: field.integer(0, 100_000, "off"),
    group: "data",
    default: () => 0,
    blockedBy: dataOnly("mnist"),
    stops: [0, 1000, 3000, 10_000, 30_000, 60_000],
  },
  own: {
    field: field.hash,
    group: "data",
    default: () => "",
    blockedBy: dataOnly("mnist"),
    resetBy: ["data"],
  },
} satisfies Partial<Rows>;
