// Glassnet beside other libraries, and Firefox beside Chromium.
import { groups, sort } from "d3-array";
import seedrandom from "seedrandom";
import { atLeast, atMost, median, typical } from "../figures.mjs";
import { hasFashion, ISOLATED } from "../stage.mjs";
import { repeat } from "../visitor.mjs";
import { MNIST, SMALL, TRAINING, withSettings } from "../workloads.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

/**
 * @param {{ name: string, times: number[], hasLearnt?: boolean, isIsolated?: boolean }[]} entries ours first
 * @param {number} target
 */
function comparison(entries, target) {
  const results = groups(entries, ({ name }) => name).map(
    ([, alike]) => sort(alike, ({ times }) => median(times))[0],
  );
  const [ours, ...peers] = results.map(({ times }) => median(times));
  const idle = results.filter(({ hasLearnt }) => hasLearnt === false);
  const cells = results.map(({ name, times, isIsolated }) => [
    name,
    typical(times, isIsolated ? " ms†" : " ms"),
  ]);
  return {
    ...Object.fromEntries(cells),
    "Times as fast": atLeast(Math.min(...peers) / ours, "×", target),
    ...(idle.length > 0 && { "Did not learn": idle.map(({ name }) => name).join(", ") }),
  };
}

/**
 * Every library runs on a plain page and on an isolated one, where it may use threads. The two pages
 * take turns, and each library's better time counts.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../arena/glassnet").Job} job
 * @param {number} rounds
 */
async function bothWays(stage, job, rounds) {
  /** @type {(...arenas: import("../stage.mjs").Arena[]) => Promise<Awaited<ReturnType<import("../stage.mjs").Arena["closeContest"]>>[]>} */
  const play = async (...arenas) => {
    for (const arena of arenas) await arena.openContest(job);
    for (let round = 0; round < rounds; round++)
      for (const arena of arenas) await arena.playRound();
    return [await arenas[0].closeContest(), await arenas[1].closeContest()];
  };
  const [plain, isolated] = await stage.inChromium((one) =>
    stage.inChromium((other) => play(one, other), ISOLATED),
  );
  const best = plain.results.map((alone, i) => {
    const shared = isolated.results[i];
    return median(shared.times) < median(alone.times) ? { ...shared, isIsolated: true } : alone;
  });
  const [ours, ...peers] = plain.results.map(({ times }) => median(times));
  return { ...plain, best, alone: { value: Math.min(...peers) / ours, unit: "×" } };
}

const available = TRAINING.filter(({ site }) => !site || hasFashion);

/** @type {Section} */
export async function* training(stage, { wants, rounds }) {
  if (!hasFashion)
    console.error("For Fashion-MNIST, set FASHION_MNIST to its folder of .gz files.");
  for (const work of available.filter(({ id }) => wants(id))) {
    const { best, alone, results, timeAtPeak, peak } = await bothWays(stage, work, rounds);
    yield {
      "One epoch": work.name,
      ...comparison(best, work.target),
      "Without threads": alone,
      "Of one core's peak": {
        value: Math.round((100 * timeAtPeak) / median(results[0].times)),
        unit: `% of ${Math.round(peak / 5e5)} GFLOP/s`,
      },
    };
  }
}

/** @type {Section} */
export async function* ninetyNine(stage, { rounds }) {
  const { best } = await bothWays(stage, TRAINING[0], rounds);
  const peerEpoch = Math.min(...best.slice(1).map(({ times }) => median(times)));
  const jobs = [1, 2, 3, 4, 5].map((seed) => ({ link: `#preset=digits-99&seed=${seed}` }));
  for (const place of [ISOLATED, ""]) {
    const results = await stage.inChromium((arena) => arena.races(jobs), place);
    const times = results.map(({ milliseconds }) => milliseconds);
    yield {
      "`digits-99`, seeds 1 to 5": place ? "With threads" : "Without",
      "Test accuracy, %": results.map(({ accuracy }) => (100 * accuracy).toFixed(2)).join(", "),
      "Reach 99%": atLeast(results.filter(({ accuracy }) => accuracy >= 0.99).length, " of 5", 4),
      "By the clock": typical(times),
      "In the peer's epochs": atMost(median(times) / peerEpoch, "", 3),
    };
  }
}

/** @type {Section} */
export async function* errands(stage, { rounds }) {
  const distorted = withSettings(MNIST, "affine=0.5&elastic=0.5&thickness=0.5");
  for (const place of ["", ISOLATED]) {
    const [plain, bent] = await stage.inChromium(
      (arena) => arena.longTurns([{ link: MNIST }, { link: distorted }], 3, rounds),
      place,
    );
    const loadings = await stage.inChromium(
      (arena) => repeat(6, () => arena.loading({ link: MNIST })),
      place,
    );
    /** @type {(more: number[], less: number[]) => number} */
    const added = (more, less) =>
      Math.round(100 * (median(more.map((time, i) => time / less[i])) - 1));
    yield {
      "MNIST, 784-128-10, SGD": place ? "With threads" : "With a helper",
      "An epoch, by the clock": typical(plain.clock),
      "Charts add": atMost(added(plain.clock, plain.training), "%", 2),
      "Distortion adds": atMost(added(bent.clock, plain.clock), "%", 15),
      "Loading again": atMost(median(loadings.slice(1)), " ms", 250),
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
    const { best: results } = await bothWays(stage, { link }, 3);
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
