// Glassnet against itself: each option, late epochs, and ten times the work.
import { atMost, median, typical } from "../figures.mjs";
import { MNIST, POINTS, withSettings } from "../workloads.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

const OPTIMIZERS = [
  "sgd",
  "momentum&lr=0.01",
  "rmsprop&lr=0.001",
  "adam&lr=0.001",
  "adamw&lr=0.001",
];

const OPTIONS = [
  ...["relu", "tanh", "sigmoid", "linear", "leaky", "gelu", "sine"].map(
    (name) => `activation=${name}`,
  ),
  ...OPTIMIZERS.slice(1).map((name) => `optimizer=${name}`),
  "output=sigmoid",
  "output=linear&lr=0.01",
  "penalty=l1",
  "penalty=l2",
  "clip=1",
  "dropout=0.2",
  "skip=1",
  "schedule=cosine",
  "shuffle=0",
  "batch=1&lr=0.01",
  "batch=full",
  "affine=0.5",
  "affine=0.5&elastic=0.5&thickness=0.5",
  "permute=true",
];

/** @type {Section} */
export async function* options(stage, { wants }) {
  const chosen = OPTIONS.filter((option) => wants(option.split("=")[0]));
  /** @type {import("../figures.mjs").Row[]} */
  const rows = chosen.map((option) => ({ "Time, against plain SGD": option.replaceAll("&", " ") }));
  const bases = {
    "MNIST, 784-128-10, ReLU, batch 32": MNIST,
    "250 points, 2-8-8-1, tanh, batch 10": `${POINTS}&hidden=8,8`,
  };
  await stage.inChromium(async (arena) => {
    for (const [name, base] of Object.entries(bases)) {
      for (const [index, option] of chosen.entries()) {
        if (/^(affine|permute)/.test(option) && base !== MNIST) continue;
        // A skip connection needs two layers of one width.
        const plain =
          option === "skip=1" && base === MNIST ? withSettings(base, "hidden=128,128") : base;
        const jobs = [{ link: plain }, { link: withSettings(plain, option) }];
        const [without, withIt] = await arena.variations(jobs, 3);
        rows[index][name] = { value: median(withIt) / median(without), unit: "×" };
      }
    }
  });
  yield* rows;
}

/** @type {Section} */
export async function* drift(stage, { wants }) {
  for (const optimizer of OPTIMIZERS) {
    const [name] = optimizer.split("&");
    if (!wants(name)) continue;
    const link = withSettings(MNIST, `batch=128&optimizer=${optimizer}`);
    const [early, late] = await stage.inChromium((arena) => arena.epochs({ link }, [2, 50], 3));
    yield {
      "MNIST, 784-128-10, batch 128": name,
      "Epoch 2": typical(early),
      "Epoch 50": typical(late),
      "Times as long": atMost(median(late) / median(early), "×", 1.1),
    };
  }
}

/** @type {Section} */
export async function* scaling(stage, { wants }) {
  const moons = (/** @type {string} */ more) => `#data=moons&${more}`;
  const pairs = {
    "points: 20,000 and 200,000": [20_000, 200_000].map((count) => ({
      link: moons(`count=${count}`),
      epoch: 5,
    })),
    "epochs: 300 and 3,000": [300, 3000].map((epoch) => ({ link: moons(""), epoch })),
    "parameters: 91,501 and 915,841": [300, 955].map((units) => ({
      link: moons(`hidden=${units},${units}`),
      epoch: 1,
    })),
    "changes: 2,000 and 20,000": [2000, 20_000].map((changes) => ({
      link: moons("batch=1"),
      epoch: 3,
      changes,
    })),
  };
  for (const [name, jobs] of Object.entries(pairs)) {
    if (!wants(name.split(":")[0])) continue;
    const [small, large] = await stage.inChromium((arena) => arena.replays(jobs, 3));
    yield {
      "Open and train, with ten times the": name,
      Smaller: typical(small),
      Larger: typical(large),
      "Times as long": atMost(median(large) / median(small), "×", 12),
    };
  }
}
