// Teach it anything, and files of images and drawings, on the page.
import { readFile } from "node:fs/promises";
import { dump } from "npyjs";
import { DOODLES, doodleLines } from "../web/doodles";
import { bandFiles, draw, wobbles } from "../web/handwriting";
import { button, expect, expectAccessible, fingerprintOn, test, visit } from "./page";
import { drop } from "./sharing";

const SHAPES = ["=box, <b>", "triangle", "山"];

async function sketch(page, name, wobble) {
  const box = await page.locator("dialog .pad").boundingBox();
  for (const stroke of draw(DOODLES[name], wobble)) {
    for (const [i, [x, y]] of stroke.entries()) {
      await page.mouse.move(
        box.x + (box.width * (x + 20)) / 140,
        box.y + (box.height * (y + 20)) / 140,
      );
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
}

test("classes are named, drawn, learnt and tested, and outlast Undo and a reload", async ({
  page,
}) => {
  const wobble = wobbles(3);
  const progress = page.locator(".teach-progress");
  await visit(page, "#preset=digits");
  await button(page, "Teach it anything…").click();
  await button(page, "Add a class").click();
  for (const [i, name] of SHAPES.entries()) {
    await page.getByLabel(`Name of class ${i + 1}`).fill(name);
    await page.keyboard.press("Enter");
  }
  for (const name of [...SHAPES, ...SHAPES, ...SHAPES]) {
    await sketch(page, name, wobble);
    await button(page, `Add this drawing to ${name}`).click();
  }
  await expect(progress).toContainText("3 of 3 unseen drawings right");
  await sketch(page, SHAPES[0], wobble);
  await expect(page.locator(".sketch-answer b")).toHaveText(SHAPES[0]);
  await expectAccessible(page, "dialog");

  await page.getByLabel("Name of class 2").fill("山");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("There is already a class");
  await button(page, "Remove the class triangle").click();
  await expect(progress).toContainText("2 of 2");
  await page.keyboard.press("Control+z");
  await expect(progress).toContainText("3 of 3");

  await button(page, "Done").click();
  const learnt = await fingerprintOn(page);
  await expect(page).toHaveURL(new RegExp(learnt));
  await page.reload();
  await expect(page.getByTestId("fingerprint")).toHaveText(learnt);
  await expect(page.locator(".bars .name")).toHaveText(SHAPES);
});

test("a file of drawings opens, and one of a single class joins it", async ({ page }) => {
  await visit(page);
  await drop(page, "two.ndjson", doodleLines(SHAPES.slice(0, 2), 15).join("\n"));
  await expect(page.locator(".teach-progress")).toContainText("6 of 6");
  await drop(page, "one.ndjson", doodleLines(["山"], 15).join("\n"));
  await expect(page.locator(".teach-progress")).toContainText("9 of 9");
  await drop(page, "bad.ndjson", '{"word":"a","drawing":[[[1],[2]]]}\n{"word":');
  await expect(page.getByRole("dialog")).toContainText("Line 2 is not a drawing");
  await expect(page.locator(".class-row input")).toHaveCount(3);
});

test("a picture of a doodle in several parts is read whole", async ({ page }) => {
  const bars = (label, ...xs) =>
    JSON.stringify({
      label,
      strokes: xs.map((x) => [
        [x, 10],
        [x, 90],
      ]),
    });
  const lines = Array(5)
    .fill([bars("one", 50), bars("three", 15, 50, 85)])
    .flat();
  await visit(page);
  await drop(page, "bars.ndjson", lines.join("\n"));
  await expect(page.locator(".teach-progress")).toContainText(/learnt/i);
  await button(page, "Done").click();
  const path = '<path d="M15 10V90M50 10V90M85 10V90" stroke="#000" stroke-width="3"/>';
  await drop(
    page,
    "3.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${path}</svg>`,
  );
  await expect(page.getByTestId("answer-yours")).toHaveText("three");
});

const { images, labels } = bandFiles(60);
const [pixels, classes] = [images.subarray(16), labels.subarray(8)];

test("a table of images trains, and one without labels gets the answers", async ({ page }) => {
  const rows = Array.from(classes, (_, i) => pixels.subarray(784 * i, 784 * (i + 1)).join());
  await visit(page, "#pace=fastest");
  await drop(page, "train.csv", rows.map((row, i) => `${"abc"[classes[i]]},${row}`).join("\n"));
  await expect(page.getByText("48 to train, 12 to test")).toBeVisible();
  await drop(page, "test.csv", rows.slice(0, 4).join("\n"));
  await button(page.getByRole("dialog"), "Train").click();
  await expect(page.locator("dialog figcaption")).toHaveText([..."abca"]);
  await expectAccessible(page, "dialog");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all predictions").click(),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(lines.map((line) => line.split(",")[0])).toEqual(["prediction", ..."abca"]);
});

test("an array of images is joined by its labels", async ({ page }) => {
  await visit(page);
  await drop(page, "x.npy", dump(new Uint8Array(pixels), [60, 28, 28]));
  await expect(page.getByText("60 images without labels")).toBeVisible();
  await drop(page, "y.npy", dump(new Uint8Array(classes), [60]));
  await expect(page.getByText("48 to train, 12 to test")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("drawings can be made and added with the keyboard alone", async ({ page }) => {
  await visit(page, "#preset=digits");
  await button(page, "Teach it anything…").press("Enter");
  await page.locator("dialog .pad").focus();
  for (const keys of ["Space ArrowRight Space Tab Tab", "Space ArrowDown Space Tab Tab Tab"]) {
    for (const key of [...keys.split(" "), "Enter"]) await page.keyboard.press(key);
    await expect(page.locator("dialog .pad")).toBeFocused();
  }
  await expect(page.locator(".teach-progress")).toContainText("Learnt from 2 drawings");
});

test("Back to MNIST returns to the run that the drawings put aside", async ({ page }) => {
  await visit(page, "#preset=digits&subset=500&testSubset=100&epoch=1");
  await expect(page).toHaveURL(/epoch=1&.*fingerprint/);
  const trained = await fingerprintOn(page);
  await drop(page, "two.ndjson", doodleLines(SHAPES.slice(0, 2), 15).join("\n"));
  await expect(page.locator(".teach-progress")).toContainText("6 of 6");
  await button(page, "Done").click();
  await button(page, "Back to MNIST").click();
  await expect(page.getByTestId("fingerprint")).toHaveText(trained);
  await button(page, "Teach it anything…").click();
  await expect(page.locator(".class-row input")).toHaveCount(2);
});
