// The Digits screen: reading a row of marks, opening a unit, and fooling the network.
import { atMost, median } from "../figures.mjs";
import { visit } from "../visitor.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

const TURNS = 9;

/** 7, 4 in two strokes, 1, 7, 4 and 1, as corners in a unit square. */
const SEVEN = ["15,10 80,10 40,92"];
const FOUR = ["30,8 12,62 85,62", "64,25 62,95"];
const ONE = ["22,38 55,8 53,92"];
const ROW = [SEVEN, FOUR, ONE, SEVEN, FOUR, ONE].flatMap((strokes, place) =>
  strokes.map((stroke) =>
    stroke.split(" ").map((corner) => {
      const [x, y] = corner.split(",").map(Number);
      return [0.02 + 0.16 * place + 0.0016 * x, 0.3 + 0.004 * y];
    }),
  ),
);

/**
 * Runs in the page. Makes each stroke in one task, so that no answer can begin before its end, and
 * gives the milliseconds from the last one's end to the whole text.
 * @param {number[][][]} strokes in shares of the pad
 */
async function timeRow(strokes) {
  const pad = /** @type {HTMLElement} */ (document.querySelector(".pad"));
  const answer = /** @type {Element} */ (document.querySelector("[data-testid=answer-built-in]"));
  const { left, top, width, height } = pad.getBoundingClientRect();
  /** @type {(type: string, x: number, y: number) => void} */
  const pen = (type, x, y) => {
    const place = { clientX: left + x * width, clientY: top + y * height };
    pad.dispatchEvent(new PointerEvent(type, { pointerId: 1, ...place }));
  };
  pad.dispatchEvent(new KeyboardEvent("keydown", { key: "Delete" }));
  for (const corners of strokes) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    pen("pointerdown", corners[0][0], corners[0][1]);
    for (const [i, [x, y]] of corners.slice(1).entries()) {
      const [fromX, fromY] = corners[i];
      for (let step = 1; step <= 15; step++) {
        pen("pointermove", fromX + ((x - fromX) * step) / 15, fromY + ((y - fromY) * step) / 15);
      }
    }
    pen("pointerup", 0, 0);
  }
  const start = performance.now();
  await new Promise((resolve, reject) => {
    const watched = { childList: true, characterData: true, subtree: true };
    const check = () => answer.textContent === "741741" && resolve(undefined);
    new MutationObserver(check).observe(answer, watched);
    setTimeout(() => reject(new Error(`The row was read as ${answer.textContent}`)), 5000);
  });
  return performance.now() - start;
}

/**
 * Runs in the page. Changes a control, and gives the milliseconds until each of these pictures has
 * been drawn again.
 * @param {{ control: string, value?: number, pictures: string[] }} action
 */
async function timePictures({ control, value, pictures }) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const drawn = pictures.map((selector) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(selector));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    return new Promise((resolve) => {
      context.putImageData = resolve;
    });
  });
  const input = /** @type {HTMLInputElement} */ (document.querySelector(control));
  const start = performance.now();
  const type = input.type === "range" ? "input" : "change";
  if (value === undefined) input.click();
  else Object.assign(input, { value }).dispatchEvent(new Event(type, { bubbles: true }));
  await Promise.all(drawn);
  return performance.now() - start;
}

/** @type {(what: string, target: number, time: (turn: number) => Promise<number>) => Promise<import("../figures.mjs").Row>} */
async function row(what, target, time) {
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) times.push(await time(turn));
  return { What: what, Measured: atMost(median(times), " ms", target) };
}

/** @type {Section} */
export async function* reading(stage) {
  const { page, close } = await visit(stage, "#preset=digits");
  await page.locator(".lit-layer").first().waitFor();
  yield await row("From a stroke's end to the answer, six marks", 30, () =>
    page.evaluate(timeRow, ROW),
  );

  await page.getByRole("tab", { name: "Inside" }).click();
  await page.locator(".inside-nine").first().waitFor();
  const pictures = [".inside-portrait canvas", ".inside-nine canvas"];
  yield await row("Inside: a unit, its ten connections and its examples among 2,000", 200, () =>
    page.evaluate(timePictures, { control: '[aria-label="The next unit"]', pictures }),
  );

  await page.getByRole("tab", { name: "Fool it" }).click();
  await page.locator(".fool").waitFor();
  const original = [".fool-images figure:first-child canvas"];
  const changed = [".fool-images figure:last-child canvas"];
  yield await row("Fool it: all 40 strengths, for another answer", 200, (turn) =>
    page.evaluate(timePictures, {
      control: ".fool select[aria-label^=Make]",
      value: 2 + (turn % 8),
      pictures: original,
    }),
  );
  yield await row("Fool it: a move of the slider", 16, (turn) =>
    page.evaluate(timePictures, {
      control: ".fool [type=range]",
      value: 30 + turn,
      pictures: changed,
    }),
  );
  await close();
}
