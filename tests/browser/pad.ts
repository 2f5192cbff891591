// Ways of drawing on the pad.
import { button, expect } from "./page";

export const answer = (page, reader = "built-in") => page.getByTestId(`answer-${reader}`);

/** The strokes in the page's pixels, within a part of the square in the middle of the pad. */
export async function onPad(page, strokes, [left, top, side] = [0.1, 0.1, 0.8]) {
  const { x, y, width, height } = await page.locator(".pad").boundingBox();
  const place = ([across, down]) => ({
    x: x + (width - height) / 2 + (left + across * side) * height,
    y: y + (top + down * side) * height,
  });
  return strokes.map((stroke) => stroke.map(place));
}

export async function write(page, strokes, square = undefined) {
  for (const [first, ...rest] of await onPad(page, strokes, square)) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  }
}

export async function clear(page) {
  await button(page, "Clear").click();
  await expect(answer(page)).toHaveText("–");
}
