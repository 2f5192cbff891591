// Drives the built page as a visitor would. Times are taken inside the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./stage.mjs";

export const TRAIN = "button.train";
export const EPOCH = "[data-testid=epoch]";
export const FINGERPRINT = "[data-testid=fingerprint]";

/**
 * Runs in the page. Clicks a control, or moves it to a value, and gives the milliseconds until the
 * frame after `watched` shows a new text.
 * @param {{ control: string, watched: string, value?: number }} action
 */
async function timeUntilShown({ control, watched, value }) {
  const text = () => document.querySelector(watched)?.textContent;
  const input = /** @type {HTMLInputElement} */ (document.querySelector(control));
  const [before, start] = [text(), performance.now()];
  if (value === undefined) input.click();
  else Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() > start + 30_000) throw new Error(`${control} left ${watched} as it was`);
  } while (!text() || text() === before);
  return performance.now() - start;
}

/**
 * Runs in the page.
 * @param {number} milliseconds
 */
async function frameGaps(milliseconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] < times[0] + milliseconds) {
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => time - times[i]);
}

/** Runs in the page. The list that it gives grows by the delay of each answer after a move of the pen. */
function watchAnswers() {
  /** @type {number[]} */
  const delays = [];
  let movedAt = 0;
  addEventListener("pointermove", ({ timeStamp, buttons }) => {
    movedAt = buttons && timeStamp;
  });
  // The picture of the network's input is drawn again with every answer, even an unchanged one.
  const input = /** @type {HTMLCanvasElement} */ (document.querySelector(".lit-pixels canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (input.getContext("2d"));
  context.putImageData = (/** @type {ImageData} */ image) => {
    if (movedAt) delays.push(performance.now() - movedAt);
    movedAt = 0;
    CanvasRenderingContext2D.prototype.putImageData.call(context, image, 0, 0, 0, 0, 28, 28);
  };
  return delays;
}

/**
 * Opens a link with an empty cache, and waits until Train can be pressed.
 * @param {import("./stage.mjs").Stage} stage
 * @param {string} link
 * @param {number} [slowdown] of the page's main thread
 */
export async function visit({ browser, address }, link, slowdown = 1) {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, locale: "en", serviceWorkers: "block" });
  /** @type {Set<string>} */
  const fetched = new Set();
  context.on("response", (response) => {
    const { pathname, protocol } = new URL(response.url());
    if (protocol === "http:" && response.ok()) fetched.add(pathname.replace(/\/$/, "/index.html"));
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const devtools = await context.newCDPSession(page);
  const slowBy = (/** @type {number} */ rate) =>
    devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await slowBy(slowdown);
  await page.goto(address + link, { waitUntil: "commit" });
  const ready = await page.waitForFunction(
    (train) => document.querySelector(`${train}:enabled`) && performance.now(),
    TRAIN,
  );

  return {
    page,
    slowBy,
    readyAfter: Number(await ready.jsonValue()),
    /** Of everything fetched so far, after gzip. */
    kilobytes: () =>
      [...fetched].reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0) /
      1000,
    /** @type {(control: string, watched: string, value?: number) => Promise<number>} */
    time: (control, watched, value) => page.evaluate(timeUntilShown, { control, watched, value }),
    frames: (/** @type {number} */ milliseconds) => page.evaluate(frameGaps, milliseconds),
    /** Draws a spiral on the pad, and gives the milliseconds from each move to its answer. */
    async scribble() {
      await page.waitForTimeout(1000);
      const { x = 0, y = 0 } = (await page.locator(".pad").boundingBox()) ?? {};
      const delays = await page.evaluateHandle(watchAnswers);
      for (let move = 0; move <= 90; move++) {
        const [angle, radius] = [move / 6, 10 + move];
        await page.mouse.move(
          x + 110 + radius * Math.cos(angle),
          y + 110 + radius * Math.sin(angle),
        );
        await (move === 0 ? page.mouse.down() : page.waitForTimeout(60));
      }
      await page.mouse.up();
      return delays.jsonValue();
    },
    /** Waits for the next epoch to show, if it is at least this one, and tells which it was and when. */
    async nextEpoch(least = 0) {
      const shown = await page.waitForFunction(
        ([readout, before, least]) => {
          const text = document.querySelector(readout)?.textContent ?? "";
          const epoch = Number(text.replaceAll(",", ""));
          return text !== before && epoch >= least && { epoch, time: performance.now() };
        },
        /** @type {const} */ ([EPOCH, await page.textContent(EPOCH), least]),
      );
      return /** @type {{ epoch: number, time: number }} */ (await shown.jsonValue());
    },
    /** The private memory of the largest tab, workers included, as Linux reports it; or another figure. */
    async megabytes(figure = "RssAnon") {
      const session = await browser.newBrowserCDPSession();
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const statuses = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
      return (
        Math.max(...statuses.map((status) => Number(status.match(`${figure}:\\s*(\\d+)`)?.[1]))) /
        1024
      );
    },
    close: () => context.close(),
  };
}

/**
 * @template Result
 * @param {number} count
 * @param {(index: number) => Promise<Result>} action
 */
export async function repeat(count, action) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await action(index));
  return results;
}
