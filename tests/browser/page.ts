// Ways of driving the page that many tests share.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Fails any test in which the page logs, throws, or asks another origin for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const isOfTheTest = /^Failed to load resource|blocked by Playwright/.test(message.text());
      if (!isOfTheTest) faults.push(message.text());
    });
    page.on("request", (request) => {
      const { hostname, protocol } = new URL(request.url());
      const isOurs = hostname === new URL(baseURL).hostname || !protocol.startsWith("http");
      if (!isOurs) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the run is paused, and gives its fingerprint. */
export const fingerprintOn = (page) => page.getByTestId("fingerprint").innerText();

export const epochOn = async (page) =>
  Number((await page.getByTestId("epoch").innerText()).replaceAll(",", ""));

export async function visit(page, hash = "") {
  await page.goto(`./${hash}`);
  await expect(page.locator(".workbench, .guide ~ .figure")).toBeVisible();
}

/** Trains until at least this epoch, and pauses. */
export async function trainTo(page, epoch) {
  await button(page, "Train").click();
  await expect.poll(() => epochOn(page)).toBeGreaterThanOrEqual(epoch);
  await button(page, "Pause").click();
  return fingerprintOn(page);
}

/** A place on the large plot, from 0 to 1 with y up, in the page's pixels. */
export async function onPlot(page, x, y) {
  const box = await page.locator(".drawing-surface").boundingBox();
  return [box.x + x * box.width, box.y + (1 - y) * box.height];
}

/** What the command line makes of a link. */
export async function report(link) {
  const { stdout } = await promisify(execFile)("node", ["dist/cli/glassnet.js", "run", link]);
  return JSON.parse(stdout);
}

/** Runs axe on the parts that match the selector. The test goes on, so that all faults are listed. */
export async function expectAccessible(page, within = "html") {
  await expect(page.locator(within).first()).toContainText(/\w/);
  const axe = new AxeBuilder({ page }).include(within).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found).toEqual([]);
}
