// Glassnet beside other libraries, and Firefox beside Chromium.
import seedrandom from "seedrandom";
import { atLeast, atMost, median, typical } from "../figures.mjs";
import { hasFashion } from "../stage.mjs";
import { repeat } from "../visitor.mjs";
import { SMALL, TRAINING } from "../workloads.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

/**
 * @param {{ name: string, times: number[], hasLearnt?: boolean }[]} results ours first
 * @param {number} target
 */
function comparison(results, target) {
  const [ours, ...peers] = results.map(({ times }) => median(times));
  const idle = results.filter(({ hasLearnt }) => hasLearnt === false);
  const cells = results.map(({ name, times }) => [name, typical(times)]);
  return {
    ...Object.fromEntries(cells),
    "Times as fast": atLeast(Math.min(...peers) / ours, "×", target),
    ...(idle.length > 0 && { "Did not learn": idle.map(({ name }) => name).join(", ") }),
  };
}

const available = TRAINING.filter(({ site }) => !site || hasFashion);

/** @type {Section} */
export async function* training(stage, { wants, rounds }) {
  if (!hasFashion)
    console.error("For Fashion-MNIST, set FASHION_MNIST to its folder of .gz files.");
  for (const work of available.filter(({ id }) => wants(id))) {
    const result = await stage.inChromium((arena) => arena.training(work, rounds));
    const share = (100 * result.timeAtPeak) / median(result.results[0].times);
    yield {
      "One epoch": work.name,
      ...comparison(result.results, work.target),
      "Charts add": { value: Math.round(100 * result.chartsShare), unit: "%" },
      Loading: { value: result.loading, unit: " ms" },
      "Of peak": {
        value: Math.round(share),
        unit: `% of ${Math.round(result.peak / 5e5)} GFLOP/s`,
      },
    };
  }
}

/** @type {Section} */
export async function* fields(stage, { wants, rounds }) {
  for (const work of SMALL.filter(({ id }) => wants(id))) {
    const results = await stage.inChromium((arena) => arena.fields(work, rounds));
    const [ours, convnet] = [results[0], results[results.length - 1]].map(({ times }) =>
      median(times),
    );
    yield {
      "100×100 field": work.name,
      ...comparison(results, 25),
      "Against ConvNetJS": { value: convnet / ours, unit: "×" },
    };
  }
}

/** Nothing but large dense products, where peers are at their best. Chance seldom draws it. */
const HARDEST =
  "#data=noise&dimensions=256&classes=10&count=500&split=random&test=0&scaling=none&hidden=512,512&activation=tanh&optimizer=sgd&lr=0.1&batch=full";

/** @param {() => number} random */
function randomShape(random) {
  /** @type {<Choice>(...choices: Choice[]) => Choice} */
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const upTo = (/** @type {number} */ most) => Math.floor((most + 1) ** random());
  const data = pick(
    "mnist&subset=1000&testSubset=100",
    `noise&dimensions=${2 + upTo(254)}&classes=${2 + upTo(8)}&count=500&split=random&test=0&scaling=none`,
    "spiral&classes=3&count=500&test=0&scaling=none",
  );
  const hidden = Array.from(
    { length: pick(1, 1, 2, 3) },
    () => 2 + pick(upTo(60), upTo(500), 99 + upTo(400)),
  );
  const activation = pick("relu", "tanh", "sigmoid", "linear", "leaky", "gelu", "sine");
  const optimizer = pick("sgd", "momentum", "rmsprop", "adam", "adamw");
  const rate = optimizer === "sgd" ? 0.003 : 0.0002;
  const batch = pick("1", "full", `${upTo(300)}`, `${upTo(300)}`);
  return `#data=${data}&hidden=${hidden}&activation=${activation}&optimizer=${optimizer}&lr=${rate}&batch=${batch}`;
}

/** @type {Section} */
export async function* shapes(stage, { seed, shapes: count }) {
  const random = seedrandom(String(seed));
  const rows = [];
  for (const link of [HARDEST, ...Array.from({ length: count }, () => randomShape(random))]) {
    const { results } = await stage.inChromium((arena) => arena.training({ link }, 3));
    const name = link.slice(1).replace(/&(testSubset|split|test|scaling|lr)=[^&]*/g, "");
    rows.push({
      [`One epoch, seed ${seed}, worst first`]: name.replaceAll("&", " "),
      ...comparison(results, 2),
    });
  }
  yield* rows.sort((a, b) => a["Times as fast"].value - b["Times as fast"].value).slice(0, 8);
}

/** @type {Section} */
export async function* firefox(stage, { wants, rounds }) {
  const works = [
    ...available.map((work) => ({ ...work, atFields: false })),
    ...SMALL.map((work) => ({
      ...work,
      id: `field-${work.id}`,
      name: `Field, ${work.name}`,
      atFields: true,
    })),
  ];
  yield* await stage.inFirefox(async (inFirefox, version) => {
    const rows = [];
    for (const work of works.filter(({ id }) => wants(id))) {
      const turns = await stage.inChromium(async (inChromium) => {
        for (const arena of [inChromium, inFirefox]) await arena.warmUp(work, work.atFields);
        return repeat(rounds, async () => [
          await inChromium.takeTurn(),
          await inFirefox.takeTurn(),
        ]);
      });
      const [here, there] = [0, 1].map((side) => turns.map((turn) => turn[side]));
      rows.push({
        Work: work.name,
        Chromium: typical(here),
        [version.replace("firefox/", "Firefox ")]: typical(there),
        "Times as long": atMost(median(there) / median(here), "×", 1.5),
      });
    }
    return rows;
  });
}
