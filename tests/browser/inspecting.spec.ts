import {
  button,
  epochOn,
  expect,
  expectAccessible,
  fingerprintOn,
  test,
  trainTo,
  visit,
} from "./page";
import { importTable, undoButton } from "./sharing";

const toNumber = (text) => Number(text.replaceAll("−", "-"));
const numbersIn = async (locator) => (await locator.allInnerTexts()).map(toNumber);
const figureOf = (page, symbol) => page.locator(`[data-symbol="${symbol}"] b`);
const read = async (page, symbol) => toNumber(await figureOf(page, symbol).innerText());
const stage = (page, name) => page.locator(".stages").getByRole("button", { name }).click();

/** The two factors of each row in the table of products. */
async function termsOn(page) {
  const cells = await numbersIn(page.locator(".sum .term td"));
  return Array.from({ length: cells.length / 3 }, (_, row) => cells.slice(3 * row, 3 * row + 2));
}
const dot = (terms) => terms.reduce((sum, [left, right]) => sum + left * right, 0);

test("the presets neuron and layer show their published figures", async ({ page }) => {
  await visit(page, "#preset=neuron");
  await expect(figureOf(page, "a")).toHaveText("2.3");
  await stage(page, "Inputs");
  await page.getByLabel("Input x₃").fill("−1");
  await page.keyboard.press("Enter");
  await button(page, "Next").click();
  await expect(figureOf(page, "a")).toHaveText("4.3");

  await visit(page, "#preset=layer");
  const z = page.locator('[data-matrix="Z"] button');
  await expect(z).toHaveText("4.8 1.21 2.385 8.9 −1.81 0.2 1.41 1.051 0.026".split(" "));
  await expect(page.getByText("must be transposed")).toBeVisible();
  await z.nth(5).focus();
  await expect(page.locator('[data-matrix="X"] .lit')).toHaveText(["2", "5", "−1", "2"]);
  await expect(page.locator('[data-matrix="W"] .lit')).toHaveText([
    "−0.26",
    "−0.27",
    "0.17",
    "0.87",
  ]);
});

test("the numbers on screen give a 2-3-1 network's output and its next weight", async ({
  page,
}) => {
  await visit(page, "#hidden=3&optimizer=sgd&lr=0.5&batch=1&seed=4&panel=steps");
  const chosenChip = page.locator('.unit-chips [aria-pressed="true"]');
  const hidden = [];
  let first: number[][] = [];
  for (const unit of [1, 2, 3]) {
    await expect(chosenChip).toContainText(`unit ${unit}`);
    const terms = await termsOn(page);
    const [bias] = await numbersIn(page.locator(".sum .extra td"));
    hidden.push(Math.tanh(dot(terms) + bias));
    if (unit === 1) first = terms;
    await button(page, "Next").click();
  }
  await expect(page.locator(".sum .term")).toHaveCount(3);
  const outgoing = (await termsOn(page)).map(([, weight]) => weight);
  const [bias] = await numbersIn(page.locator(".sum .extra td"));
  const output = 1 / (1 + Math.exp(-dot(outgoing.map((weight, i) => [weight, hidden[i]])) - bias));
  expect(await read(page, "ŷ")).toBeCloseTo(output, 3);

  await button(page, "Next").click();
  await expect(figureOf(page, "L")).toBeVisible();
  const [, target] = await numbersIn(page.locator(".sum td"));
  const [x, weight] = first[0];
  const gradient = (output - target) * outgoing[0] * (1 - hidden[0] ** 2) * x;
  expect(Math.abs(gradient)).toBeGreaterThan(0.02);

  await stage(page, "Update");
  await page.getByLabel("Weight or bias").selectOption({ label: "from x₁" });
  await expect.poll(() => read(page, "w")).toBeCloseTo(weight, 3);
  expect(await read(page, "g")).toBeCloseTo(gradient, 3);
  const foretold = await read(page, "w′");
  expect(foretold).toBeCloseTo(weight - 0.5 * gradient, 3);
  await button(page, "Take this step").click();
  await expect.poll(() => read(page, "w")).toBe(foretold);
  await page.locator('.unit[id$="-1-0"]').click();
  await page
    .locator(".weight-editor")
    .getByLabel("Weight or bias")
    .selectOption({ label: "from x₁" });
  expect(toNumber(await page.getByRole("textbox", { name: "weight from x₁" }).inputValue())).toBe(
    foretold,
  );
});

test("the keyboard alone edits a weight and switches a unit off, and the output follows", async ({
  page,
}) => {
  await visit(page, "#data=rows&rows=2&hidden=2&activation=linear&weights=1,3,0,0,1,1,0");
  const output = page.locator(".card-result tbody td").last();
  await expect(output).toHaveText("8");
  await page.locator('.unit[id$="-1-0"]').focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Layer 1, unit 2: bias" }).fill("0,5");
  await page.keyboard.press("Enter");
  await expect(output).toHaveText("8.5");
  await page.getByLabel("Unit on").press("Space");
  await expect(output).toHaveText("2");
});

test("a finding's button cures it, and the gradient check passes", async ({ page }) => {
  await visit(
    page,
    "#data=circle&activation=relu&bias=-10&stop=60&epoch=60&pace=fastest&panel=layers",
  );
  await expect(page.locator(".finding")).toContainText("8 of 8 give 0");
  await expect(page.locator(".idle").first()).toContainText("100%");
  await page.locator(".finding button").click();
  await expect(page.getByText("reached its stop epoch")).toBeVisible();
  await button(page, "Check the gradients").click();
  await expect(page.getByText(/agrees with finite differences for all \d+/)).toBeVisible();
});

test("no panel changes the fingerprint, shows NaN or fails an accessibility check", async ({
  page,
}) => {
  const link = "#dropout=0.2&batch=200&stop=60";
  await visit(page, `${link}&epoch=60`);
  const expected = await fingerprintOn(page);
  for (const panel of [
    "steps&stage=update",
    "steps&matrices=true",
    "layers&gradients=1",
    "space",
  ]) {
    await visit(page, `${link}&pace=fast&panel=${panel}`);
    await expect.poll(() => epochOn(page)).toBe(0);
    await button(page, "Train").click();
    await expect(page.getByText("reached its stop epoch")).toBeVisible();
    expect(await fingerprintOn(page)).toBe(expected);
    await expect(page.locator(".workbench")).not.toContainText("NaN");
    await expectAccessible(page, ".card-panels, .card-network");
  }
});

test("a sweep can be cancelled, opens any of its runs, and travels in the link", async ({
  page,
}) => {
  await visit(page, "#panel=compare");
  await button(page, "Sweep").click();
  await page.getByLabel("Values").fill("0.001; 0.1");
  await page.getByLabel("Seeds").fill("3");
  await page.getByLabel("Epochs").fill("9000000");
  await button(page, "Run the sweep").click();
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByLabel("Epochs").fill("30");
  await button(page, "Run the sweep").click();
  await expect(page.getByText("6 of 6 runs")).toBeVisible();

  const seed = page.getByRole("button", { name: "Open seed 2" }).last();
  const score = (await seed.getAttribute("title")).split(": ")[1];
  await seed.click();
  await expect.poll(() => page.url()).toMatch(/seed=2&.*lr=0\.1&.*epoch=30/);
  await expect(page.locator(".readout.score b")).toHaveText(score);
  await page.reload();
  await expect(seed).toHaveAttribute("title", `Open seed 2: ${score}`);
});

test("pinned runs show only the settings that differ, and survive a reload", async ({ page }) => {
  await visit(page, "#panel=compare&epoch=20");
  await fingerprintOn(page);
  await button(page, "Pin this run").click();
  await button(page, "Add a unit to layer 1").click();
  await expect(page.getByLabel("Units in layer 1")).toHaveValue("9");
  const address = page.url();
  await button(page, "Pin this run").click();
  await expect.poll(() => page.url()).not.toBe(address);
  await expect.poll(() => page.url()).toContain("hidden=9,8");
  await page.waitForTimeout(400); // the address follows every 350 ms
  await page.reload();
  const rows = page.locator(".comparison tbody tr");
  await expect(rows).toHaveText([/^\s*1\s*8,8\s*20\s*0\s*105/, /^\s*2\s*9,8\s*0\s*0\s*116/]);
});

test("Step by step's example goes with its data, from a regression to classes", async ({
  page,
}) => {
  await visit(page, "#panel=steps");
  await importTable(page, "heights.csv", (i) => i / 7 - 3);
  await expect(page).toHaveURL(/task=regression/);
  await expect(page.locator(".equations")).toBeVisible();
  await undoButton(page).click();
  await expect(page).toHaveURL(/data=moons/);
  await trainTo(page, 1);
});
