// How soon the loss landscape appears, from a click on its tab in a run that has been trained.
import { atMost, median } from "../figures.mjs";

const ROWS = [
  {
    id: "small",
    name: "2-8-8-1, 400 points: all 64 × 64",
    keys: "epoch=200",
    isWhole: true,
    goal: 250,
  },
  {
    id: "surface",
    name: "The same as a surface",
    keys: "epoch=200&landscape=surface",
    isWhole: true,
    goal: 250,
  },
  {
    id: "race",
    name: "The same with four racers",
    keys: "epoch=200&race=optimizers",
    isWhole: true,
    goal: 250,
  },
  {
    id: "digits",
    name: "784-128-10: a first picture",
    keys: "data=mnist&epoch=2",
    isWhole: false,
    goal: 1000,
  },
];

/**
 * In the page. Stops the clock at the first frame that has the picture in it.
 * @param {boolean} isWhole
 */
async function timeOpening(isWhole) {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector('[data-part="panel-landscape"]')).click();
  const drawn = `.landscape${isWhole ? '[aria-busy="false"]' : ""} canvas[width]`;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(drawn));
  return performance.now() - start;
}

/** @type {import("../figures.mjs").Section} */
export async function* landscape(stage, { wants, rounds }) {
  const viewport = { width: 1366, height: 768 };
  const page = await stage.browser.newPage({ viewport, serviceWorkers: "block" });
  let seed = 0;
  for (const { name, keys, isWhole, goal } of ROWS.filter(({ id }) => wants(id))) {
    const times = [];
    for (let round = 0; round < Math.min(rounds, isWhole ? 5 : 3); round++) {
      // Only the part after # changes, so the digits stay loaded. A new seed has no path yet.
      await page.goto(`${stage.address}#${keys}&seed=${++seed}&panel=loss`);
      await page.waitForURL(/fingerprint=/, { timeout: 120_000 });
      times.push(await page.evaluate(timeOpening, isWhole));
    }
    yield { Landscape: name, "From the click to the picture": atMost(median(times), " ms", goal) };
  }
  await page.close();
}
