// Seeded problems of four kinds, each with settings that nobody would call a mistake.
import { hashOf } from "../../../web/src/experiment/hash";
import { packTable } from "../../../web/src/experiment/table";

export const oneOf = (random, options) => options[Math.floor(random() * options.length)];
const normal = (random) =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

const POINTS = [
  { data: "moons" },
  { data: "moons", noise: 0.3 },
  { data: "circle" },
  { data: "circle", noise: 0.3 },
  { data: "xor" },
  { data: "gauss", classes: 5 },
  { data: "gauss", noise: 0.6 },
  { data: "spiral" },
  { data: "rings" },
  { data: "checker" },
  { data: "plane", noise: 0.4 },
  { data: "hills" },
];
const CURVES = [
  { data: "sine" },
  { data: "sine", noise: 0.4 },
  { data: "parabola" },
  { data: "wave" },
  { data: "step" },
  { data: "zigzag" },
];
const RATES = {
  sgd: [0.03, 0.1, 0.1, 0.3],
  momentum: [0.01, 0.03],
  rmsprop: [0.003, 0.01],
  adam: [0.003, 0.01, 0.01, 0.03],
  adamw: [0.003, 0.01, 0.03],
};
const EXTRAS = [
  ...[{}, {}, {}, {}, { penalty: "l2", lambda: 0.0001 }, { penalty: "l1", lambda: 0.0001 }],
  ...[{ clip: 1 }, { schedule: "cosine" }, { schedule: "step" }, { dropout: [0.1] }],
  ...[{ init: "centered" }, { penalty: "l2" }],
];

/** Columns in units of very different sizes. The target bends with four, and ignores the rest. */
function table(random) {
  const [rows, dimensions, classes] = [3000, oneOf(random, [4, 6, 10]), oneOf(random, [0, 2, 3])];
  const sizes = Array.from({ length: dimensions }, () => oneOf(random, [1, 10, 100, 1000]));
  const signal = oneOf(random, [
    ([a, b, c, d]) => a * b + 0.7 * c - 0.3 * d,
    ([a, b, c]) => 1.5 * (Math.abs(a) - Math.abs(b)) + 0.5 * c,
    ([a, b, c, d]) => 0.5 * (a * a - 1) + Math.sin(2 * b) + 0.5 * (c + d),
  ]);
  const noise = oneOf(random, [0.1, 0.2, 0.4]);
  const hidden = Array.from({ length: rows }, () => sizes.map(() => normal(random)));
  const heights = hidden.map((row) => signal(row) + noise * normal(random));
  const ranks = new Map(heights.toSorted((a, b) => a - b).map((height, rank) => [height, rank]));
  const classOf = (height) => Math.floor((classes * ranks.get(height)) / rows);
  const inputs = sizes.map((_, column) => `x${column}`);
  const bytes = packTable({
    names: {
      columns: inputs.map((name) => ({ name, categories: [] })),
      inputs,
      targets: ["y"],
      classes: ["a", "b", "c"].slice(0, classes),
    },
    values: new Float32Array(hidden.flatMap((row) => row.map((z, i) => (2 + z) * sizes[i]))),
    targets: new Float32Array(classes > 0 ? heights.map(classOf) : heights),
  });
  const task = classes > 0 ? { task: "classification", classes } : { task: "regression" };
  const source = hashOf(bytes);
  return {
    keys: { data: "table", source, ...task, dimensions, test: 30 },
    assets: new Map([[source, bytes]]),
  };
}

function smallNetwork(random, stops) {
  const optimizer = oneOf(random, Object.keys(RATES));
  return {
    hidden: oneOf(random, [[8], [16], [32], [8, 8], [8, 8], [16, 16], [8, 8, 8]]),
    activation: [
      oneOf(random, ["relu", "relu", "tanh", "tanh", "sigmoid", "leaky", "gelu", "sine"]),
    ],
    optimizer,
    lr: oneOf(random, RATES[optimizer]),
    batch: oneOf(random, [10, 16, 32, 32, 64]),
    stop: oneOf(random, stops),
    dataSeed: Math.floor(random() * 1000),
    ...oneOf(random, EXTRAS),
  };
}

function digits(random) {
  const [optimizer, lr] = oneOf(random, [
    ["sgd", 0.1],
    ["momentum", 0.03],
    ["adam", 0.001],
    ["adamw", 0.003],
  ]);
  return {
    data: "mnist",
    subset: oneOf(random, [3000, 5000]),
    testSubset: 2000,
    hidden: oneOf(random, [[16], [32], [32, 16]]),
    activation: [oneOf(random, ["relu", "relu", "tanh", "leaky"])],
    optimizer,
    lr,
    ...(optimizer === "adamw" && { decay: 0.1 }),
    stop: oneOf(random, [6, 10]),
  };
}

const MAKERS = {
  points: (random) => ({
    keys: { ...oneOf(random, POINTS), count: 600, test: 33, ...smallNetwork(random, [100, 300]) },
  }),
  curve: (random) => ({
    keys: { ...oneOf(random, CURVES), count: 200, test: 40, ...smallNetwork(random, [300, 1000]) },
  }),
  table(random) {
    const { keys, assets } = table(random);
    return { keys: { ...keys, ...smallNetwork(random, [25, 75]) }, assets };
  },
  digits: (random) => ({ keys: digits(random) }),
};

export const KINDS = Object.keys(MAKERS);

export function problemOf(kind, random) {
  const { keys, assets = new Map() } = MAKERS[kind](random);
  return { keys: { ...keys, seed: Math.floor(random() * 1000) }, assets };
}
