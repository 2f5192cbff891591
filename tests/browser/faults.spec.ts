import { pathToFileURL } from "node:url";
import { test as plain } from "@playwright/test";
import { epochOn, expect, test, trainTo, visit } from "./page";
import { clickPlot, noticeOn } from "./sharing";

plain(
  "when the worker dies, the page says so and carries on from the same weights",
  async ({ page }) => {
    await visit(page);
    const before = await trainTo(page, 3);
    const [worker] = page.workers();
    await worker.evaluate(() => void setTimeout(() => reportError(new Error("A fault"))));
    await expect(page.getByRole("alert")).toContainText("Training stopped unexpectedly");
    await expect(page.getByTestId("fingerprint")).toHaveText(before);
    expect(await trainTo(page, (await epochOn(page)) + 2)).not.toBe(before);
  },
);

test("training goes on while the page gets no frames, as in a hidden tab", async ({ page }) => {
  await visit(page, "#stop=15");
  await page.evaluate(() => {
    const [draw, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    const epoch = document.querySelector("[data-testid=epoch]");
    window.firstEpochShown = () =>
      new Promise((resolve) => {
        const changes = { characterData: true, subtree: true };
        new MutationObserver(() => resolve(epoch.textContent)).observe(epoch, changes);
        for (const callback of held) draw(callback);
      });
  });
  await page.keyboard.press("Control+Enter");
  await page.waitForTimeout(2000);
  expect(await epochOn(page)).toBe(0);
  expect(Number(await page.evaluate(() => window.firstEpochShown()))).toBeGreaterThan(1);
});

test("a point reaches the address even if the link packer once failed to load", async ({
  page,
}) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await page.route("**/assets/link-*.js", (route) => route.abort(), { times: 1 });
  await visit(page);
  await expect(noticeOn(page)).toBeVisible();
  await clickPlot(page, [0.5, 0.5]);
  await expect(page).toHaveURL(/&z=/);
});

plain("opened from a file, it says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await expect(page.getByText("glassnet serve").first()).toBeVisible();
});

test("without WebAssembly SIMD, it says what to do", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("current Chrome, Edge, Firefox or Safari");
});
