// What looking inside costs: a sweep, and each panel's share of the frames and of MNIST's speed.
import { atLeast, atMost, median, typical } from "../figures.mjs";

/** @typedef {import("../figures.mjs").Section} Section */
/** @typedef {import("../stage.mjs").Stage} Stage */
/** @typedef {import("@playwright/test").Page} Page */

const PANELS = {
  none: "hide=card-panels",
  loss: "panel=loss",
  metrics: "panel=metrics",
  steps: "panel=steps&stage=gradient",
  matrices: "panel=steps&matrices=true",
  layers: "panel=layers&gradients=true",
  space: "panel=space",
  landscape: "panel=landscape",
  compare: "panel=compare",
};

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, stage: Stage, keys: string) => Promise<void>} */
async function visit(page, stage, keys) {
  await page.goto("about:blank");
  await page.goto(`${stage.address}#${keys}`);
  await page.getByTestId("fingerprint").or(page.locator(".workbench")).first().waitFor();
}

/**
 * Times some work by the clock, and by the processor time of the whole browser, which other
 * programs on the machine disturb far less.
 * @type {(stage: Stage, work: () => Promise<unknown>) => Promise<{ wall: number, cpu: number }>}
 */
async function timed(stage, work) {
  const session = await stage.browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const [cpu, wall] = [await used(), performance.now()];
  await work();
  const times = { wall: (performance.now() - wall) / 1000, cpu: (await used()) - cpu };
  await session.detach();
  return times;
}

/** @type {(page: Page, selector: string, text: string) => Promise<unknown>} */
const untilShown = (page, selector, text) =>
  page.waitForFunction(
    ([where, what]) => document.querySelector(where)?.textContent?.includes(what),
    [selector, text],
    { polling: 20, timeout: 120_000 },
  );

/** @param {Stage} stage */
const newPage = (stage) =>
  stage.browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });

/** @type {Section} */
export async function* sweep(stage, { rounds }) {
  const page = await newPage(stage);
  const grid =
    "sweep=lr&values=0.001;0.003;0.01;0.03;0.1;0.3;1;3&sweep2=batch&values2=16;32;64;128;full";
  for (const [name, keys] of [
    ["8 rates × 10 seeds, 2-8-8-1", "seeds=10"],
    ["8 rates × 10 seeds, 2-4-1", "seeds=10&preset=moons"],
    ["heat map: 8 rates × 5 batch sizes × 2 seeds, 2-8-8-1", `seeds=2&${grid}`],
    ["the same as 80 boundaries", `seeds=2&${grid}&chart=boundaries`],
  ]) {
    const times = [];
    for (let round = 0; round < rounds; round++) {
      await visit(page, stage, `${keys}&compared=sweep&stop=500`);
      await page.getByRole("tab", { name: "Compare" }).click();
      // A link's own sweep starts as the panel opens.
      if (!keys.includes("values")) await press(page, "Run the sweep");
      times.push(await timed(stage, () => untilShown(page, ".comparison-progress", "80 of 80")));
    }
    yield {
      "80 runs of 500 epochs on moons": name,
      Time: atMost(median(times.map(({ wall }) => wall)), " s", 3),
      "Processor time": typical(
        times.map(({ cpu }) => cpu),
        " s",
      ),
    };
  }
  await page.close();
}

/** @type {Section} */
export async function* frames(stage, { wants }) {
  const page = await newPage(stage);
  for (const [name, keys] of Object.entries(PANELS).filter(([name]) => wants(name))) {
    await visit(page, stage, `data=spiral&hidden=8,8,8,8,8,8&stop=1000000&${keys}`);
    await press(page, "Train");
    await page.waitForTimeout(1500);
    let count = 0;
    const { wall, cpu } = await timed(stage, async () => {
      count = await page.evaluate(async () => {
        let drawn = 0;
        for (const end = performance.now() + 3000; performance.now() < end; drawn++) {
          await new Promise(requestAnimationFrame);
        }
        return drawn;
      });
    });
    yield {
      "Panel, with six layers of 8 training": name,
      "Frames a second": atLeast(Math.round(count / wall), "", 59),
      "Processor time a frame": { value: (1000 * cpu) / count, unit: " ms" },
    };
  }
  await page.close();
}

/** @type {Section} */
export async function* panels(stage, { wants, rounds }) {
  const page = await newPage(stage);
  const chosen = Object.entries(PANELS).filter(([name]) => name === "none" || wants(name));
  /** @type {{ wall: number, cpu: number }[][]} */
  const times = chosen.map(() => []);
  await visit(page, stage, "data=mnist&epoch=1");
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, keys]] of chosen.entries()) {
      // Only the part after # changes, so the digits stay loaded. A new seed has no checkpoints.
      await page.goto(
        `${stage.address}#data=mnist&pace=fastest&stop=4&epoch=1&seed=${2 + round * chosen.length + index}&${keys}`,
      );
      await untilShown(page, '[data-testid="epoch"]', "1");
      await press(page, "Train");
      times[index].push(await timed(stage, () => untilShown(page, '[data-testid="epoch"]', "4")));
    }
  }
  for (const [index, [name]] of chosen.entries()) {
    const kept = median(times[index].map(({ wall }, round) => times[0][round].wall / wall));
    yield {
      "Panel, with three epochs of MNIST": name,
      Time: typical(
        times[index].map(({ wall }) => wall),
        " s",
      ),
      "Speed lost": atMost(Math.round(100 * (1 - kept)), "%", 15),
      "Processor time": typical(
        times[index].map(({ cpu }) => cpu),
        " s",
      ),
    };
  }
  await page.close();
}
