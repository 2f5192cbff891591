// Live figures: in a frame by `show`, and as an element in a page of another origin.
import { readLink } from "../../web/src/experiment/link";
import { course, lastReport, listenForReports } from "./course-page";
import { button, expect, expectAccessible, report, test, visit } from "./page";
import { copiedBy, field, type } from "./sharing";

const RIDGE = "#data=moons&penalty=l2&epoch=40";

/** All of a report but its timing. */
const exact = ({ trainSeconds: _, ...rest }) => rest;
const percent = (share) => `${Number((100 * share).toFixed(2))}%`;

test("show= leaves only its parts, which fill a frame from 320 pixels wide", async ({ page }) => {
  for (const [width, height] of [
    [320, 400],
    [800, 500],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`./${RIDGE}&show=card-result,lambda`);
    await expect(page.getByTestId("epoch")).toHaveText("40");
    await expect(
      page.locator(":is(button, input, select, summary, header, h2):visible"),
    ).toHaveCount(2);
    const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      scrollHeight: document.documentElement.scrollHeight,
    }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
    expect((await page.locator(".result-plot").boundingBox()).height).toBeGreaterThan(0.6 * height);
  }
  await page.locator(".result-plot").click();
  await type(page, "Penalty strength", "0.1");
  const { test: wanted } = await report(`${RIDGE}&lambda=0.1`);
  await expect(page.getByTestId("test-score")).toHaveText(percent(wanted.accuracy));
  await expect(page.getByTestId("epoch")).toHaveText("40");
  await expectAccessible(page, ".figure");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  const [whole] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open in Glassnet" }).click(),
  ]);
  await expect(whole.getByTestId("fingerprint")).toHaveText(
    (await report(`${RIDGE}&lambda=0.1`)).fingerprint,
  );
  await expect(button(whole, "Share")).toBeVisible();
});

test("a figure comes back to its epoch after an overflow, and a slow run shows its progress and gives way", async ({
  page,
}) => {
  await page.goto("./#data=sine&activation=relu&optimizer=sgd&epoch=50&show=card-result,lr");
  await type(page, "Learning rate", "1000");
  await expect(page.getByText("overflowed")).toBeVisible();
  await type(page, "Learning rate", "0.05");
  await expect(page.getByTestId("epoch")).toHaveText("50");

  await page.goto("./#hidden=2&epoch=3000&show=card-result,hidden");
  await expect(page.getByTestId("epoch")).toHaveText("3,000");
  await type(page, "Layer widths", "2048,1024");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await type(page, "Layer widths", "3");
  await expect(page.getByTestId("epoch")).toHaveText("3,000");
  await expect(field(page, "Layer widths")).toHaveValue("3");
});

test("in another origin's page, the element reports as the command line does, and keeps to itself", async ({
  page,
  baseURL,
}) => {
  const style =
    "html { font-size: 5px } * { letter-spacing: 9px; color: red } input { display: none }";
  await course(
    page,
    baseURL,
    `<style>${style}</style><p class="card hint">Notes</p><glass-net link="${RIDGE}" show="card-result,lambda,points"></glass-net>`,
  );
  const figure = page.locator("glass-net");
  await expect.poll(() => lastReport(figure)).toBeTruthy();
  expect(exact(await lastReport(figure))).toEqual(exact(await report(RIDGE)));

  const slider = figure.getByRole("slider");
  await expect(figure.locator("label")).toHaveCSS("font-size", "13px");
  await expect(figure.locator("label")).toHaveCSS("letter-spacing", "normal");
  await expect(page.getByText("Notes")).toHaveCSS("display", "block");
  await slider.evaluate((input) => {
    for (let place = 0; place <= 30; place++) {
      input.value = place;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await expect(field(figure, "Penalty strength")).toHaveValue("0.01");
  await expect.poll(async () => (await lastReport(figure)).link).toContain("lambda=0.01&");
  expect(await page.evaluate(() => window.reports.length), "only the newest value is trained").toBe(
    2,
  );
  await figure.locator(".drawing-surface").click();
  await expect.poll(async () => (await lastReport(figure)).train.count).toBe(401);
  const last = await lastReport(figure);
  expect(last.epoch).toBe(40);
  expect(exact(await report(last.link))).toEqual({ ...exact(last), replay: "same" });

  await figure.evaluate((element) => Object.assign(element, { link: "#data=xor&stop=7" }));
  await expect
    .poll(async () => exact(await lastReport(figure)))
    .toEqual(exact(await report("#data=xor&stop=7")));
  await figure.evaluate((element) => Object.assign(element, { link: "#noise=9" }));
  await expect(figure.getByRole("alert")).toContainText("noise cannot be");
  await figure.evaluate((element) => Object.assign(element, { link: "#data=spiral&epoch=3" }));
  await expect(figure.getByTestId("epoch")).toHaveText("3");

  const traces = async () => [
    location.hash,
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
    document.styleSheets.length,
  ];
  expect(await page.evaluate(traces)).toEqual(["#section-2", 0, 0, 0, 1]);
});

test("twenty elements start only when seen, share a few workers, and outlive the death of one", async ({
  page,
  baseURL,
}) => {
  page.removeAllListeners("pageerror"); // the death below is reported as one
  const links = Array.from({ length: 20 }, (_, seed) => `#seed=${seed}&epoch=5`);
  await course(
    page,
    baseURL,
    links.map((link) => `<glass-net link="${link}" show="card-result,lr"></glass-net>`).join(""),
  );
  const figures = page.locator("glass-net");
  await expect.poll(() => lastReport(figures.first())).toBeTruthy();
  expect(await figures.locator(".figure").count()).toBeLessThan(5);
  for (const figure of await figures.all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect.poll(() => lastReport(figure)).toBeTruthy();
  }
  expect(page.workers().length).toBeLessThanOrEqual(3);
  expect((await lastReport(figures.last())).fingerprint).toBe(
    (await report(links[19])).fingerprint,
  );

  for (const worker of page.workers())
    await worker.evaluate(() => void setTimeout(() => reportError(new Error("A fault"))));
  await expect(figures.last().getByRole("alert")).toBeVisible();
  await type(figures.last(), "Learning rate", "0.1");
  await expect
    .poll(async () => (await lastReport(figures.last())).fingerprint)
    .toBe((await report(`${links[19]}&lr=0.1`)).fingerprint);
});

test("the pad reads a digit in another origin's page", async ({ page, baseURL }) => {
  await course(
    page,
    baseURL,
    '<glass-net link="#preset=digits&epoch=0&reader=built-in&pad=gAQAgAwA"></glass-net>',
  );
  await expect(page.getByTestId("answer-built-in")).toHaveText("1");
});

test("Make a figure shows what is clicked, and its frame and its element are that figure", async ({
  page,
  baseURL,
}) => {
  await visit(page, RIDGE);
  await expect(page.getByTestId("epoch")).toHaveText("40");
  await button(page, "Share").click();
  await button(page, "Make a figure").click();
  const [parts, preview] = [page.locator(".figure-parts"), page.locator(".figure-preview")];
  for (const name of ["Learning rate", "Penalty strength", "Loss"])
    await button(parts, name).click();
  await expect(preview.locator(".loss-panel")).toBeVisible();
  await expect(preview.locator("label[for]")).toHaveText(["Penalty strength"]);
  await type(preview, "Penalty strength", "1");
  await expectAccessible(page, "dialog");
  const frame = await copiedBy(page, "Copy the frame");
  const element = await copiedBy(page, "Copy the element");
  expect(readLink(page.url()).experiment.settings.lambda).toBe(0.001);

  await course(page, baseURL, element + frame);
  const wanted = percent((await report(RIDGE)).test.accuracy);
  for (const figure of [page.locator("glass-net"), page.frameLocator("iframe")]) {
    await expect(figure.getByTestId("test-score")).toHaveText(wanted);
    await expect(figure.locator(".pictures > *")).toHaveCount(2);
  }
});

for (const [width, lang, label] of [
  [1280, "en", "Open in Glassnet"],
  [390, "zh", "在 Glassnet 中打开"],
]) {
  test(`the showcase works by keyboard at ${width} pixels in ${lang}, and reports as the command line does`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await listenForReports(page);
    await page.goto(`./showcase.html#lang=${lang}`);
    await expect(page.locator("glass-net")).toHaveCount(6);
    for (const figure of await page.locator("glass-net").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect.poll(() => lastReport(figure)).toBeTruthy();
      const first = await lastReport(figure);
      expect(exact(first)).toEqual(exact(await report(await figure.getAttribute("link"))));
      await figure.getByRole("link", { name: label }).focus();
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press(first.link.includes("lambda") ? "ArrowRight" : "ArrowDown");
      await expect
        .poll(async () => (await lastReport(figure)).fingerprint)
        .not.toBe(first.fingerprint);
      const next = await lastReport(figure);
      expect(exact(await report(next.link))).toEqual({ ...exact(next), replay: "same" });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}
