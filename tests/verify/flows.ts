// The main flows, for any browser that Puppeteer drives. `frame` is a page or a frame in one.
import { expect } from "vitest";
import { report } from "../web/engine";

const textOf = (frame, selector) =>
  frame.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);

export const until = (frame, selector, pattern) =>
  expect.poll(() => textOf(frame, selector), { timeout: 60_000 }).toMatch(pattern);

export async function press(frame, name) {
  const button = `::-p-xpath(//button[not(@disabled)][normalize-space()="${name}" or @aria-label="${name}"])`;
  await (await frame.waitForSelector(button)).click();
}

/**
 * Runs in the page. Under WebDriver, and only there, Firefox now and then hangs a worker that starts
 * another. The page then replaces it, and waits for Train.
 */
function epochAfterAnyRecovery() {
  const hasRecovered = /stopped unexpectedly/.test(document.querySelector(".notice")?.textContent);
  if (hasRecovered && navigator.userAgent.includes("Firefox"))
    document.querySelector(".train:has(.icon-play)")?.click();
  return document.querySelector("[data-testid=epoch]")?.textContent;
}

async function trainAndPause(frame, epochs) {
  await press(frame, "Train");
  await expect
    .poll(() => frame.evaluate(epochAfterAnyRecovery), { timeout: 200_000 })
    .toMatch(epochs);
  await press(frame, "Pause");
  await until(frame, "[data-testid=fingerprint]", /^[0-9a-f]{8}$/);
  return textOf(frame, "[data-testid=fingerprint]");
}

/** Clicks a point, trains, and checks that the link in the Share dialog replays to the same bits. */
export async function pointsFlow(frame) {
  await (await frame.waitForSelector(".drawing-surface")).click({ offset: { x: 30, y: 30 } });
  await until(frame, ".card-data", /401 to train/);
  const fingerprint = await trainAndPause(frame, /^([3-9]|\d\d+)$/);
  await press(frame, "Metrics");
  await until(frame, ".panel", /Macro average/);

  await press(frame, "Share");
  await press(frame, "Copy link");
  const link = await frame.$$eval(
    "dialog :is(input, textarea)",
    (fields) => fields.find((field) => field.value.startsWith("http")).value,
  );
  expect((await report(link)).fingerprint).toBe(fingerprint);
  await press(frame, "Close");
}

/** Trains on MNIST, and draws a 7. */
export async function digitsFlow(page, frame = page) {
  await press(frame, "Digits");
  const pad = await frame.waitForSelector(".pad");
  await trainAndPause(frame, /^[1-9]/);
  await until(frame, "[data-testid=score]", /^9\d\./);
  const { x, y, width, height } = await pad.boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 0.25 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.7 * width, y + 0.25 * height, { steps: 4 });
  await page.mouse.move(x + 0.45 * width, y + 0.8 * height, { steps: 4 });
  await page.mouse.up();
  await until(frame, "[data-testid=answer-yours]", /7/);
}

/** Collects whatever the page logs or throws, and any request that it sends beyond these origins. */
export function watch(page, origins) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !origins.includes(new URL(url).origin)) faults.push(url);
  });
  return faults;
}
