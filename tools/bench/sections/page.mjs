// The built page: what it takes to load, how fast it answers, and how much memory it holds.
import { atLeast, atMost, median, quantile } from "../figures.mjs";
import { EPOCH, FINGERPRINT, repeat, TRAIN, visit } from "../visitor.mjs";
import { MNIST, withSettings } from "../workloads.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

const ENDLESS = "stop=10000000";
const NEW_WEIGHTS = "[data-part=newWeights] button";
const flatOut = (/** @type {string} */ link) => withSettings(link, `${ENDLESS}&pace=fastest`);

/** @type {(What: string, Measured: import("../figures.mjs").Figure) => import("../figures.mjs").Row} */
const row = (What, Measured) => ({ What, Measured });

/** @type {Section} */
export async function* loading(stage) {
  const visits = await repeat(3, async () => {
    const visitor = await visit(stage, "", 4);
    await visitor.page.click(TRAIN);
    await visitor.nextEpoch(10);
    await visitor.close();
    return visitor;
  });
  const first = visits[0].kilobytes();
  yield row("First visit, training on points and autosaving", atMost(first, " KB", 300));
  const ready = median(visits.map(({ readyAfter }) => readyAfter));
  yield row("Ready to train, with the main thread slowed 4×", atMost(ready, " ms", 1000));

  const digits = await visit(stage, "#preset=digits");
  const pad = digits.page.locator(".pad");
  await pad.dragTo(pad, { sourcePosition: { x: 70, y: 20 }, targetPosition: { x: 70, y: 120 } });
  await digits.page.locator("[data-testid^=answer-]", { hasText: /\d/ }).first().waitFor();
  yield row("Digits: more, for a first answer", atMost(digits.kilobytes() - first, " KB", 600));
  await digits.close();
}

/** @type {Section} */
export async function* throughput(stage, { wants }) {
  const works = [
    { name: "MNIST", link: MNIST, examples: 60_000 },
    { name: "points", link: "#data=moons&count=500&test=20", examples: 400 },
  ];
  for (const { name, link, examples } of works.filter(({ name }) => wants(name))) {
    const shares = await repeat(7, async () => {
      const [bare] = await stage.inChromium((arena) =>
        arena.variations([{ link }], 9, "wallMilliseconds"),
      );
      const visitor = await visit(stage, flatOut(link));
      await visitor.page.click(TRAIN);
      await visitor.nextEpoch();
      await visitor.page.waitForTimeout(500);
      const start = await visitor.nextEpoch();
      await visitor.page.waitForTimeout(1500);
      const end = await visitor.nextEpoch();
      await visitor.close();
      return (100 * median(bare) * examples * (end.epoch - start.epoch)) / (end.time - start.time);
    });
    yield row(
      `The page's speed on ${name}, against the bare module`,
      atLeast(median(shares), "%", 85),
    );
  }
}

/** @type {Section} */
export async function* redrawing(stage, { wants }) {
  const workspaces = { points: "#data=moons", curve: "#data=sine", digits: "#preset=digits" };
  /** A frame's time stamp wobbles by less than a millisecond. */
  const within = (/** @type {number[]} */ gaps, /** @type {number} */ limit) =>
    atLeast((100 * gaps.filter((gap) => gap < limit + 1).length) / gaps.length, "%", 95);
  for (const [name, link] of Object.entries(workspaces).filter(([name]) => wants(name))) {
    const visitor = await visit(stage, withSettings(link, ENDLESS));
    await visitor.page.click(TRAIN);
    await visitor.nextEpoch();
    const panels = [];
    for (const tab of await visitor.page.locator("[role=tab][id^=tab-]").all()) {
      await tab.click();
      await visitor.frames(400);
      const plain = await visitor.frames(1500);
      await visitor.slowBy(4);
      await visitor.frames(700);
      const slowed = await visitor.frames(2000);
      await visitor.slowBy(1);
      if (await visitor.page.isVisible(FINGERPRINT)) throw new Error("Training has stopped.");
      panels.push({
        name: await tab.innerText(),
        plain: within(plain, 16.7),
        slowed: within(slowed, 33.3),
      });
    }
    const [[plain], [slowed]] = [
      panels.toSorted((a, b) => a.plain.value - b.plain.value),
      panels.toSorted((a, b) => a.slowed.value - b.slowed.value),
    ];
    yield {
      "Frames while training": `${name}, the worst of ${panels.length} panels`,
      "Within 16.7 ms": plain.plain,
      "Within 33 ms, slowed 4×": slowed.slowed,
      "The worst when slowed": slowed.slowed.value < 100 ? slowed.name : "",
    };
    await visitor.close();
  }
}

/** @type {Section} */
export async function* controls(stage) {
  const points = await visit(stage, `#data=moons&${ENDLESS}`);
  const actions = {
    Train: [TRAIN, TRAIN],
    Pause: [TRAIN, FINGERPRINT],
    Step: [".stepper button:last-of-type", EPOCH],
    Restart: ["[data-part=restart] button", FINGERPRINT],
    "New weights": [NEW_WEIGHTS, FINGERPRINT],
    "Another panel": ["[role=tab][id^=tab-][aria-selected=false]", "[role=tabpanel]"],
  };
  const rounds = await repeat(5, () =>
    repeat(Object.keys(actions).length, async (index) => {
      const [control, watched] = Object.values(actions)[index];
      await points.page.waitForTimeout(100);
      return points.time(control, watched);
    }),
  );
  await points.close();
  for (const [index, name] of Object.keys(actions).entries()) {
    yield row(`${name}, on points`, atMost(median(rounds.map((times) => times[index])), " ms", 50));
  }

  const digits = await visit(stage, flatOut("#preset=digits"));
  for (const state of ["paused", "training"]) {
    if (state === "training") await digits.page.click(TRAIN).then(() => digits.nextEpoch());
    const late = quantile(await digits.scribble(), 0.95);
    yield row(`Pen to answer, ${state}: 19 moves in 20 within`, atMost(late, " ms", 50));
  }
  await digits.close();

  for (const batch of ["32", "full"]) {
    const visitor = await visit(stage, flatOut(withSettings(MNIST, `batch=${batch}`)));
    const longTasks = await visitor.page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => {
        durations.push(...list.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });
      return durations;
    });
    const pauses = await repeat(7, async (index) => {
      await visitor.time(TRAIN, TRAIN);
      await (index === 0 ? visitor.nextEpoch() : visitor.page.waitForTimeout(230));
      return visitor.time(TRAIN, FINGERPRINT);
    });
    const count = (await longTasks.jsonValue()).length - 1;
    await visitor.close();
    yield row(`Pause on MNIST, batch ${batch}`, atMost(median(pauses), " ms", 50));
    yield row("Main-thread tasks over 50 ms meanwhile", atMost(count, "", 0));
  }
}

/** @type {Section} */
export async function* scrubbing(stage, { wants }) {
  const runs = [
    {
      id: "points",
      name: "10,000 epochs of points",
      link: "#data=moons",
      epochs: 10_000,
      limit: 50,
    },
    {
      id: "mnist",
      name: "20 epochs of MNIST",
      link: "#preset=digits&stop=20",
      epochs: 20,
      limit: 500,
    },
  ];
  for (const { name, link, epochs, limit } of runs.filter(({ id }) => wants(id))) {
    const visitor = await visit(stage, `${link}&epoch=${epochs}`);
    await visitor.page.locator(EPOCH, { hasText: epochs.toLocaleString("en") }).waitFor();
    await visitor.page.waitForSelector(FINGERPRINT);
    const times = await repeat(10, async (index) => {
      await visitor.page.waitForTimeout(100);
      const epoch = Math.ceil(epochs * (((index + 1) * 0.618) % 1));
      return visitor.time("[data-part=timeline] input", FINGERPRINT, epoch);
    });
    await visitor.close();
    yield row(
      `Scrubbing ${name}: 9 jumps in 10 within`,
      atMost(quantile(times, 0.9), " ms", limit),
    );
  }
}

/** @type {Section} */
export async function* memory(stage, { minutes }) {
  const visitor = await visit(stage, flatOut(MNIST));
  const now = async () => atMost(await visitor.megabytes(), " MB", 250);
  await visitor.page.click(TRAIN);
  await visitor.nextEpoch(20);
  yield row("Memory after 20 epochs of MNIST", await now());
  for (let minute = 1; minute <= minutes; minute++) {
    await visitor.page.waitForTimeout(60_000);
    yield row(`After minute ${minute} of more training`, await now());
  }
  await visitor.time(TRAIN, FINGERPRINT);
  for (const count of [250, 500]) {
    await repeat(250, () => visitor.time(NEW_WEIGHTS, FINGERPRINT));
    yield row(`After ${count} restarts with new weights`, await now());
  }
  await visitor.close();
}
