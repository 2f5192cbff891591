import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, fingerprintOn, test, trainTo, visit } from "./page";
import { drop } from "./sharing";

const FOLDER = "tests/fixtures/models";
const dropModel = (page, name) => drop(page, name, readFileSync(`${FOLDER}/${name}`));
const score = (page) => page.getByTestId("score");

test("a model of digits is judged at once, can be read otherwise, and survives undo and a reload", async ({
  page,
}) => {
  await visit(page, "#data=mnist&subset=1000&testSubset=500");
  await dropModel(page, "torch-digits.safetensors");
  await expect(page.getByText("Tanh and pixels from −1 to 1 fitted best")).toBeVisible();
  await expect(score(page)).toHaveText(/^[89]\d\.\d%$/);
  const [fitted, fingerprint] = [await score(page).innerText(), await fingerprintOn(page)];

  await button(page, "Change…").click();
  await expectAccessible(page, "dialog");
  await page.getByRole("button", { name: /^Sigmoid, pixels from 0 to 255/ }).click();
  await expect(page.getByText("In use: Sigmoid and pixels from 0 to 255")).toBeVisible();
  await button(page, "Close").click();
  await expect(score(page)).not.toHaveText(fitted);
  await button(page, "Undo").click();
  await expect(score(page)).toHaveText(fitted);
  await expect(button(page, "How torch-digits.safetensors was read")).toBeVisible();

  await expect.poll(() => page.url()).toContain("activation=tanh");
  await page.reload();
  await expect(score(page)).toHaveText(fitted);
  expect(await fingerprintOn(page)).toBe(fingerprint);
  await button(page, "Undo").click();
  await expect(score(page)).toHaveText("Untrained");
});

test("an ONNX file needs its weights' file, and with it goes from any workspace to Digits, and reads the pad", async ({
  page,
}) => {
  await visit(page);
  await dropModel(page, "torch-digits.onnx");
  await expect(page.getByText('keeps its weights in "torch-digits.onnx.data"')).toBeVisible();
  await button(page, "Files").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open file…").click();
  await (await chooser).setFiles(
    ["torch-digits.onnx.data", "torch-digits.onnx"].map((name) => `${FOLDER}/${name}`),
  );
  await expect(score(page)).toHaveText(/^[89]\d\.\d%$/);

  const { x, y, width, height } = await page.locator(".pad").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 0.8 * height, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByTestId("answer-yours")).toHaveText(/^1/);
});

test("an exported model comes back with its shape, and what cannot be opened changes nothing", async ({
  page,
}) => {
  await visit(page, "#hidden=6,3&activation=relu");
  const trained = await trainTo(page, 2);
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await button(page, "safetensors").click();
  const model = readFileSync(await (await download).path());
  await page.goto("about:blank");
  await visit(page, "#hidden=5");
  await drop(page, "model.safetensors", model);
  await expect(page.getByTestId("fingerprint")).toHaveText(trained);
  await expect(page.getByLabel("Activation")).toHaveValue("relu");

  for (const [name, words] of [
    ["state.pt", "PyTorch pickle"],
    ["convolution.onnx", "convolutional network"],
    ["keras-layer.npz", "4-8-3 network, and the data has 2 inputs"],
  ]) {
    await dropModel(page, name);
    await expect(page.getByText(words)).toBeVisible();
  }
  expect(await fingerprintOn(page)).toBe(trained);
});

test("a lock on the network keeps a model out", async ({ page }) => {
  await visit(page, "#data=mnist&lock=hidden");
  await dropModel(page, "sklearn-digits.npz");
  await expect(page.locator(".notice.problem")).toContainText("lock");
  await expect(score(page)).toHaveText("Untrained");
});
