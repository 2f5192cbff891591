import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as plain } from "@playwright/test";
import { bandFiles, draw, FORMS, wobbles } from "../web/handwriting";
import { lacks, sample } from "../web/optional";
import { answer, clear, onPad, write } from "./pad";
import { button, expect, test, visit } from "./page";

// As on plain HTTP. A service worker would hide requests from the tests' routes.
test.beforeEach(({ page }) => page.addInitScript("delete Navigator.prototype.serviceWorker"));

const SMALL = "#preset=digits&subset=10000&testSubset=2000&hidden=64&stop=3&pace=fastest";

async function choose(page, name, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

test("a network trained on MNIST reads a drawn digit, and its mistakes open on the pad", async ({
  page,
}) => {
  const shards = new Set();
  page.on("request", (request) => shards.add(request.url().match(/mnist\/(\w+-\d)/)?.[1]));
  await visit(page, `${SMALL}&panel=mistakes`);
  await button(page, "Train").click();
  await expect(page.getByTestId("epoch")).toHaveText("3");
  await write(page, draw(FORMS.seven));
  await expect(answer(page, "yours")).toHaveText("7");
  await expect(page.locator(".bars li")).toHaveCount(10);
  expect([...shards].filter(Boolean).sort()).toEqual(["test-0", "train-0"]);

  await expect(page.getByText(/of 2,000 test images/)).toBeVisible();
  const worst = page.locator(".image-gallery button").first();
  const [, actual, predicted] = (await worst.innerText()).match(/(\d) → (\d)/);
  await worst.click();
  await expect(page.getByText(`labels this image ${actual}`)).toBeVisible();
  await expect(answer(page, "yours")).toHaveText(predicted);

  await page.getByRole("tab", { name: "Metrics" }).click();
  await page.locator(".confusion tbody button").first().click();
  await expect(page.locator(".cell-images button").first()).toHaveAccessibleName(/0, read as 0/);
});

test("a 7 is a 7 in each corner and across the pad, until centring is off", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit(page);
  expect(requests.filter((url) => /models|mnist/.test(url))).toEqual([]);
  expect(page.workers()).toHaveLength(1);

  await button(page, "Digits").click();
  await write(page, draw(FORMS.seven), [0, 0, 1]);
  await expect(answer(page)).toHaveText("7");
  for (const corner of [0, 1, 2, 3]) {
    await clear(page);
    await write(page, draw(FORMS.seven), [
      0.02 + 0.8 * (corner % 2),
      0.02 + 0.8 * (corner >> 1),
      0.16,
    ]);
    await expect(answer(page)).toHaveText("7");
  }
  const inkInMiddle = () =>
    page.locator(".lit-pixels canvas").evaluate((canvas) => {
      const copy = new OffscreenCanvas(28, 28).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(7, 7, 14, 14);
      return data.some((shade, i) => i % 4 === 0 && shade > 0);
    });
  expect(await inkInMiddle()).toBe(true);
  await page.getByLabel("Centre and scale").uncheck();
  await expect.poll(inkInMiddle).toBe(false);
  expect(requests.filter((url) => /mnist/.test(url))).toEqual([]);
});

test("the keyboard draws, and the drawing travels in the link", async ({ page }) => {
  await visit(page, "#preset=digits&panel=why");
  await page.locator(".pad").focus();
  const keys = ["Space", ...Array(6).fill("ArrowRight"), ...Array(4).fill(["End", "ArrowDown"])];
  await expect(page).toHaveURL(/v=1/);
  const blank = page.url();
  for (const key of [...keys.flat(), "Space"]) await page.keyboard.press(key);
  await expect(page).not.toHaveURL(blank);
  await page.reload();
  await expect(answer(page)).toHaveText("7");
  await expect(page.getByRole("img", { name: /pixels argue for 7/ })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a 4 in two strokes of a finger is read, and does not scroll the page", async ({ page }) => {
    await visit(page, "#preset=digits");
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    const before = await page.locator(".pad").boundingBox();
    // Upwards, which is the way that the page has room to scroll.
    for (const stroke of await onPad(page, draw(FORMS.four))) {
      const [first, ...rest] = stroke.reverse();
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await touch("touchEnd");
    }
    await expect(answer(page)).toHaveText("4");
    expect(await page.locator(".pad").boundingBox()).toEqual(before);
  });
});

test("a correction is learnt, survives a reload, and can be removed", async ({ page }) => {
  await visit(page, "#preset=digits&panel=own");
  const wobble = wobbles(777);
  for (let count = 1; count <= 2; count++) {
    if (count > 1) await clear(page);
    await write(page, draw(FORMS.arabicSeven, wobble));
    await button(page, "Teach it that this is a 7").click();
    await expect(button(page, "Remove this 7")).toHaveCount(count);
  }
  await page.goto("about:blank");
  let letLoad = (_?) => {};
  const mayLoad = new Promise((resolve) => {
    letLoad = resolve;
  });
  await page.route("**/mnist/*", (route) => mayLoad.then(() => route.continue()));
  await visit(page, "#preset=digits&panel=own");
  await write(page, draw(FORMS.arabicSeven));
  await expect(page.locator(".mark")).toHaveCount(1);
  await expect(page.getByTestId("note-built-in")).toHaveText("learning…");
  letLoad();
  await expect(answer(page)).toHaveText("7");
  await button(page, "Remove all").click();
  await expect(answer(page)).toHaveText(/^[^7]/);
});

test("failed and cut downloads offer a retry, while the pad keeps working", async ({ page }) => {
  await page.route("**/models/*", (route) => route.abort());
  await page.route("**/train-0-images.bin", async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 500_000) }),
  );
  await visit(page, SMALL);
  await expect(page.getByText("built-in reader could not be downloaded")).toBeVisible();
  await page.unroute("**/models/*");
  await page.locator(".reader-failure button").click();

  await button(page, "Train").click();
  await expect(page.locator(".timeline button")).toBeVisible();
  await write(page, draw(FORMS.one));
  await expect(answer(page)).toHaveText("1");
  await page.unroute("**/train-0-images.bin");
  await page.locator(".timeline button").click();
  await expect(page.getByTestId("epoch")).toHaveText("3");
});

plain("when the pad's worker dies, another takes over", async ({ page }) => {
  await visit(page, "#preset=digits&subset=300&testSubset=100&epoch=1");
  await expect(page.getByTestId("score")).toHaveText(/%/);
  await write(page, draw(FORMS.one));
  await expect(answer(page)).toHaveText("1");
  const worker = page.workers().at(-1);
  const closed = worker.waitForEvent("close");
  await worker.evaluate(() => void setTimeout(() => reportError(new Error("A fault"))));
  await closed;
  await clear(page);
  await write(page, draw(FORMS.four));
  await expect(answer(page)).toHaveText("4");
  await expect(answer(page, "yours")).toHaveText(/\d/);
  await expect(page.locator(".reader-failure")).toBeHidden();
});

test("a picture is read, and IDX files train, given one after the other", async ({ page }) => {
  await visit(page, "#preset=digits&pace=fastest");
  await write(page, draw(FORMS.four), [0.5, 0.1, 0.4]);
  const { x, y, width, height } = await page.locator(".pad").boundingBox();
  const clip = { x: x + 9, y: y + 9, width: width - 18, height: height - 18 };
  await expect(answer(page)).toHaveText("4");
  await page.locator(".mark").evaluate((box) => box.toggleAttribute("hidden"));
  const buffer = await page.screenshot({ clip });
  await clear(page);
  await choose(page, "Open or take a picture", { name: "4.png", mimeType: "image/png", buffer });
  await expect(answer(page)).toHaveText("4");

  const { images, labels } = bandFiles(300);
  const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
  await page.locator(".card-data summary").click();
  await choose(page, "Open images…", file("bands.gz", gzipSync(images)));
  await expect(page.getByText("half of a pair")).toBeVisible();
  await choose(page, "Open images…", file("labels", labels));
  await expect(page.locator(".bars li")).toHaveCount(3);
  await button(page, "Train").click();
  await expect(page.getByTestId("score")).toHaveText("100.0%");
});

test("images with a test file offer no test share, and the next ones without do", async ({
  page,
}) => {
  const pair = (set, count) =>
    Object.entries(bandFiles(count)).map(([kind, buffer]) => ({
      name: `${set}-${kind}`,
      mimeType: "application/octet-stream",
      buffer,
    }));
  const share = page.getByRole("textbox", { name: "Test share, %" });
  await visit(page, "#preset=digits");
  await page.locator(".card-data summary").click();
  await choose(page, "Open images…", [...pair("train", 90), ...pair("test", 30)]);
  await expect(page.getByText("90 to train, 30 to test")).toBeVisible();
  await expect(share).toBeHidden();
  await choose(page, "Open images…", pair("train", 100));
  await expect(page.getByText("80 to train, 20 to test")).toBeVisible();
  await expect(share).toHaveValue("20");
});

for (const set of ["images", "images-hard"]) {
  test(`the real pictures in ${set} are read, all but one at most`, async ({ page }) => {
    test.skip(lacks("GLASSNET_SAMPLES", "reading real pictures"));
    const folder = sample(set);
    await visit(page, "#preset=digits");
    const misread = [];
    for (const name of readdirSync(folder)) {
      await choose(page, "Open or take a picture", join(folder, name));
      await expect(answer(page)).not.toHaveText("–");
      if ((await answer(page).innerText()) !== name[0]) misread.push(name);
      await clear(page);
    }
    console.log(`Misread in ${set}:`, misread);
    expect(misread.length).toBeLessThanOrEqual(1);
  });
}

test("a photographed sheet is read line by line", async ({ page }) => {
  test.skip(lacks("GLASSNET_SAMPLES", "reading a real sheet"));
  await visit(page, "#preset=digits");
  await choose(page, "Open or take a picture", sample("sheet-of-20-digits.jpg"));
  await expect(answer(page).locator("p")).toHaveText(["0123456789", "0137486952"]);
});

test("an untrained network gives no answer on the pad", async ({ page }) => {
  await visit(page, "#preset=digits");
  await write(page, draw(FORMS.one));
  await expect(answer(page)).toHaveText("1");
  await expect(answer(page, "yours")).toBeHidden();
  await expect(button(page, "Train your own")).toBeVisible();
  await button(page, "Yours").click();
  await expect(page.locator(".bars")).not.toContainText("%");
});
