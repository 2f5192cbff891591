// The Digits screen: whole numbers, picking a mark, teaching, Inside and Fool it.
import { readFileSync } from "node:fs";
import { writeDrawing } from "../../web/src/experiment/drawing";
import { draw, FORMS } from "../web/handwriting";
import { answer, onPad, write } from "./pad";
import { button, expect, expectAccessible, test, visit } from "./page";

const TRAINED = "#data=mnist&subset=1000&testSubset=500&hidden=16,12&epoch=2";
const STEM = "pad=gAQAgAwA";
const LETTER_Z = "20,10 80,10 20,90 80,90";
const PLUS = "20,50 80,50 / 50,20 50,80";

/** Side by side, across the whole width of the pad. */
async function writeRow(page, ...forms) {
  for (const [i, form] of forms.entries()) {
    await write(page, draw(form), [-0.45 + 0.62 * i, 0.2, 0.55]);
  }
}

const likeliest = (page) => page.locator(".bars .likeliest .name");

async function open(page, name, mimeType, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open or take a picture").click();
  await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(text) });
}

test("a number is read mark by mark, a click picks one, and a reload keeps all in place", async ({
  page,
}) => {
  await visit(page, "#preset=digits");
  await writeRow(page, FORMS.seven, FORMS.one, FORMS.four);
  await expect(answer(page)).toHaveText("714");
  await expect(page.locator(".mark")).toHaveCount(3);
  await expect(likeliest(page)).toHaveText("4");

  const ink = await page.locator(".pad path").getAttribute("d");
  await page.locator(".mark").first().click();
  await expect(likeliest(page)).toHaveText("7");
  await answer(page).getByRole("button", { name: "1" }).press("Enter");
  await expect(likeliest(page)).toHaveText("1");
  await expectAccessible(page, ".workbench");
  await page.reload();
  await expect(answer(page)).toHaveText("714");
  await expect(page.locator(".pad path")).toHaveAttribute("d", ink);
});

test("a sum shows its value, and an A is not a digit", async ({ page }) => {
  await visit(page, "#preset=digits");
  await writeRow(page, FORMS.seven, PLUS, FORMS.four);
  await expect(answer(page)).toHaveText("7+4 = 11");
  await button(page, "Clear").click();
  await write(page, draw("15,92 50,8 85,92 / 28,60 72,60"));
  await expect(answer(page)).toHaveText("Not a digit");
});

test("the network lights up while the pen is still down", async ({ page }) => {
  await visit(page, "#preset=digits");
  await expect(page.getByRole("button", { name: /^Layer 1: [\d,]+ units/ })).toBeVisible();
  const [[from, to]] = await onPad(page, draw("50,10 50,90"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(likeliest(page)).toHaveText("1");
  await expect(page.getByRole("button", { name: /^Layer 1: [1-9]\d*\/\d+ on/ })).toBeVisible();
});

test("an SVG is read, and a broken picture leaves it on the pad", async ({ page }) => {
  await visit(page, "#preset=digits");
  const paths = '<path d="M3 4h8L6 20M18 4v16" fill="none" stroke="#000" stroke-width="1.5"/>';
  const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">`;
  await open(page, "seventy-one", "", `${svg}${paths}</svg>`);
  await expect(answer(page)).toHaveText("71");
  await page.locator(".mark").last().click();
  await expect(likeliest(page)).toHaveText("1");
  await open(page, "cut.svg", "image/svg+xml", svg);
  await expect(page.getByText("cannot open “cut.svg” as a picture")).toBeVisible();
  await open(page, "saved.png", "image/png", "<html>404 Not Found</html>");
  await expect(page.getByText("cannot open “saved.png” as a picture")).toBeVisible();
  await open(page, "blank.svg", "image/svg+xml", `${svg}</svg>`);
  await expect(page.getByText("No writing was found")).toBeVisible();
  await expect(answer(page)).toHaveText("71");
});

test("past 100 marks the pad says so, and keeps its drawing", async ({ page }) => {
  const stems = Array.from({ length: 110 }, (_, i) => {
    const [x, y] = [-0.45 + 0.085 * (i % 22), 0.05 + 0.19 * Math.floor(i / 22)];
    return [x, y, x, y + 0.08];
  });
  await visit(page, `#preset=digits&pad=${writeDrawing(stems)}`);
  await expect(page.getByText("The limit is 100 digits")).toBeVisible();
  await expect(page.locator(".pad path")).toHaveAttribute("d", /^(M[^M]+){110}$/);
  await button(page, "Clear").click();
  await expect(page.getByText("The limit is 100 digits")).toBeHidden();
});

test("without centring, the drawing is learnt as it lies", async ({ page }) => {
  await visit(page, "#preset=digits&centred=false");
  await write(page, draw(FORMS.arabicSeven), [0.05, 0.05, 0.5]);
  await expect(answer(page)).toHaveText(/^[^7–]/);
  await button(page, "Teach it that this is a 7").click();
  await expect(answer(page)).toHaveText("7");
});

test("a sign and a mark that is no digit can be taught, and stay out of your own run", async ({
  page,
}) => {
  await visit(page, "#data=mnist&subset=1000&testSubset=100&epoch=1&panel=own");
  await write(page, draw(FORMS.arabicEight));
  await button(page, "Teach it that this is a 8").click();
  await page.getByLabel("Train my network on them too").click();
  await expect(page.getByText("1,005 to train")).toBeVisible();
  await button(page, "A sign, or not a digit").click();
  await button(page, "Teach it that this is a ×").click();
  await expect(page.getByText("1,000 to train")).toBeVisible();
  await expect(page.getByLabel("Train my network on them too")).toBeHidden();

  await button(page, "Clear").click();
  await write(page, draw(LETTER_Z));
  await expect(answer(page)).toHaveText("2");
  await button(page, "A sign, or not a digit").click();
  await button(page, "Teach it that this is no digit or sign").click();
  await expect(answer(page)).toHaveText("Not a digit");
  await button(page, "Clear").click();
  await write(page, draw(FORMS.arabicEight));
  await expect(answer(page)).toHaveText("×");
});

test("images are offered for the pad only where there is one to take them", async ({ page }) => {
  for (const [keys, offers] of [
    ["panel=inside", 1],
    ["show=panel-inside", 0],
    ["show=panel-mistakes", 0],
    ["panel=mistakes&lock=pad", 0],
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${TRAINED}&${keys}`);
    const image = page.getByRole("button", { name: /^Labelled/ }).first();
    await expect(image).toBeEnabled({ enabled: offers === 1 });
    await expect(page.getByText("Press one to open it")).toHaveCount(offers);
  }
});

test("a locked pad does not invite drawing", async ({ page }) => {
  await visit(page, "#preset=digits&lock=pad");
  await expect(page.locator(".pad")).toContainText("The pad is locked");
  await expect(page.getByText(/^Draw\b/)).toHaveCount(0);
});

test("the diagram's input shows a digit before MNIST has come", async ({ page }) => {
  await page.route("**/mnist/*", (route) => route.abort());
  await visit(page, "#data=mnist&hidden=&diagram=weights");
  // Without the input's tile, the leftmost thing on the canvas is a heat map, which is far taller.
  const heightOfLeftmost = () =>
    page
      .locator(".card-network canvas")
      .first()
      .evaluate((canvas) => {
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
        const xs = [...pixels.keys()].filter((at) => pixels[at] !== 0).map((at) => at % width);
        const left = xs.reduce((least, x) => Math.min(least, x), width);
        return xs.filter((x) => x === left + 20).length;
      });
  await expect.poll(heightOfLeftmost).toBeGreaterThan(0);
  await expect.poll(heightOfLeftmost).toBeLessThan(60);
});

test("teaching is undone and redone, and a double click teaches once", async ({ page }) => {
  await visit(page, `#data=mnist&subset=1000&testSubset=100&epoch=1&panel=own&${STEM}`);
  const kept = page.getByRole("button", { name: /^Remove this/ });
  await button(page, "Teach it that this is a 7").dblclick();
  await expect(kept).toHaveText(["7"]);
  await button(page, "Teach it that this is a 2").click();
  await expect(kept).toHaveText(["2"]);
  for (const [key, left] of [
    ["z", ["7"]],
    ["z", []],
    ["Shift+z", ["7"]],
  ]) {
    await page.keyboard.press(`Control+${key}`);
    await expect(kept).toHaveText(left);
  }

  await page.getByLabel("Train my network on them too").click();
  await expect(page.getByText("1,005 to train")).toBeVisible();
  await button(page, "Remove all").click();
  await expect(page.getByText("1,000 to train")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByText("1,005 to train")).toBeVisible();
  await expect(kept).toHaveText(["7"]);
});

test("Why explains your network's mistake, and drawing brings the teach buttons back", async ({
  page,
}) => {
  await visit(page, `${TRAINED}&panel=metrics&diagram=built-in`);
  await page.locator(".confusion tbody tr").nth(4).locator("button:enabled").last().click();
  const image = page.locator(".cell-images .image-gallery button").first();
  const [, predicted] = (await image.getAttribute("aria-label")).match(/^Labelled 4, read as (\d)/);
  expect(predicted).not.toBe("4");
  await image.click();
  await page.getByRole("tab", { name: "Why" }).click();
  await expect(page.getByLabel("Which network")).toHaveValue("yours");
  await expect(page.getByText(`argues for ${predicted}`)).toBeVisible();
  await write(page, draw(FORMS.one));
  await expect(button(page, "Teach it that this is a 7")).toBeVisible();
});

test("a unit of any layer opens, of either network, and its link opens it again", async ({
  page,
}) => {
  await visit(page, `${TRAINED}&${STEM}`);
  await page.getByRole("button", { name: /^Layer 1: / }).click();
  await expect(page.getByRole("img", { name: /^Its weights/ })).toBeVisible();
  await expect(page.locator(".inside-nine button")).toHaveCount(18);
  await page.locator(".inside-connections button").first().click();
  await expect(page.getByRole("img", { name: /excites it most/ })).toBeVisible();
  await expect(page).toHaveURL(/unit=2,/);
  await expectAccessible(page, ".card-panels");

  await visit(page, "#preset=digits&panel=inside&unit=3,8");
  await page.reload();
  const most = page.locator(".inside-nine").first();
  await expect(most.getByRole("img", { name: /^Labelled 7,/ })).toHaveCount(9);
});

test("Fool it flips the answer at the strength that it names, in a figure too", async ({
  page,
}) => {
  await page.goto(`./#preset=digits&epoch=0&show=panel-fool&foolAs=7&${STEM}`);
  const answers = page.locator(".fool-answer strong");
  await expect(answers).toHaveText(["1", "7"]);
  await expectAccessible(page, ".fool");
  await page.getByRole("slider", { name: "Strength" }).press("ArrowLeft");
  await expect(answers.last()).not.toHaveText("7");
});

test.describe("on a laptop with a touch screen", () => {
  test.use({ viewport: { width: 1366, height: 768 }, hasTouch: true });

  test("the larger controls cut nothing off", async ({ page }) => {
    const bottomOf = (css) => page.locator(css).evaluate((it) => it.getBoundingClientRect().bottom);
    await visit(page, `#preset=digits&${STEM}`);
    expect(await bottomOf(".next-step")).toBeLessThanOrEqual(await bottomOf(".answers"));
    await page.getByRole("tab", { name: "Fool it" }).tap();
    expect(await bottomOf(".fool > .help")).toBeLessThanOrEqual(await bottomOf(".card-panels"));
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Clear works just after a quick stroke", async ({ page }) => {
    await visit(page, "#preset=digits");
    const device = await page.context().newCDPSession(page);
    const [[from, to]] = await onPad(page, draw("50,90 50,10"));
    const clear = await button(page, "Clear").boundingBox();
    const start = Date.now() / 1000;
    const touch = (type, milliseconds, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + milliseconds / 1000,
      });
    await touch("touchStart", 0, from);
    for (let i = 1; i <= 5; i++) {
      await touch("touchMove", 8 * i, { x: from.x, y: from.y + ((to.y - from.y) * i) / 5 });
    }
    await touch("touchEnd", 44);
    await expect(button(page, "Clear")).toBeEnabled();
    await touch("touchStart", 344, { x: clear.x + 20, y: clear.y + 15 });
    await touch("touchEnd", 394);
    await expect(page.locator(".pad path")).toHaveCount(0);
  });

  test("a cell's images, a mistake and a unit each come into sight", async ({ page }) => {
    await visit(page, `${TRAINED}&panel=metrics`);
    await page.locator(".confusion tbody button").first().tap();
    await expect(page.locator(".cell-images")).toBeInViewport({ ratio: 1 });
    await page.getByRole("tab", { name: "Mistakes" }).tap();
    await page.locator(".card-panels .image-gallery button").last().tap();
    await expect(page.locator(".pad canvas")).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: /^Layer 2: / }).tap();
    await expect(page.locator(".inside-portrait")).toBeInViewport({ ratio: 1 });
  });
});

test("Fool it's images export as a picture, with their black ground", async ({ page }) => {
  await visit(page, `#preset=digits&epoch=0&panel=fool&${STEM}`);
  await expect(page.locator(".fool-answer")).toHaveCount(2);
  await button(page, "Export").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Fool it.*PNG/ }).click();
  const bytes = [...readFileSync(await (await saving).path())];
  const darkShare = await page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(100, 40).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 100, 40);
    return context.getImageData(0, 0, 100, 40).data.filter((value) => value < 40).length / 12_000;
  }, bytes);
  expect(darkShare).toBeGreaterThan(0.3);
});
