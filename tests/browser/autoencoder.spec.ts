import { button, expect, expectAccessible, fingerprintOn, report, test, visit } from "./page";

const RUN =
  "#data=mnist&task=autoencoder&subset=2000&testSubset=300&hidden=32,2,32&lr=0.01&epoch=4";
const pixelsOf = (canvas) => canvas.evaluate((it) => it.toDataURL());

test("an autoencoder redraws the pad, and its map draws wherever it is dragged", async ({
  page,
}) => {
  await visit(page, RUN);
  const { fingerprint } = await report(RUN);
  await expect.poll(() => fingerprintOn(page)).toBe(fingerprint);
  await expect(page.locator(".pairs canvas")).toHaveCount(20);

  const returned = page.getByRole("img", { name: "reconstruction" });
  const blank = await pixelsOf(returned);
  await button(page, "Write a digit for me").click();
  await expect.poll(() => pixelsOf(returned)).not.toBe(blank);

  const decoded = page.getByRole("img", { name: "What the decoder draws at the ring" });
  const middle = await pixelsOf(decoded);
  const map = page.locator(".map-handle");
  await map.dragTo(map, { sourcePosition: { x: 99, y: 99 }, targetPosition: { x: 9, y: 9 } });
  await expect.poll(() => pixelsOf(decoded)).not.toBe(middle);
  await expect(page).toHaveURL(/code=/);
  const code = await page.getByTestId("code").innerText();
  await page.reload();
  await expect(page.getByTestId("code")).toHaveText(code);
  await map.press("ArrowRight");
  await expect(page.getByTestId("code")).not.toHaveText(code);
  await expectAccessible(page);
});

test("a task that becomes an autoencoder can be undone", async ({ page }) => {
  await visit(page, "#epoch=5");
  const before = await fingerprintOn(page);
  await page.locator(".card-data summary").click();
  await page.getByLabel("Task").selectOption({ label: "Autoencoder" });
  await expect(page.locator(".card-result")).toContainText("reconstruction");
  await button(page, "Undo").click();
  await expect.poll(() => fingerprintOn(page)).toBe(before);
});
