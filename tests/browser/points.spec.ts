import { button, epochOn, expect, fingerprintOn, onPlot, test, trainTo, visit } from "./page";

/** Which of red, green and blue is strongest in the large plot, around a pixel of the page. */
const hueAt = (page, place) =>
  page.locator(".result-plot canvas").evaluate((canvas, [x, y]) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, (left - x) * scale, (top - y) * scale);
    const channels = [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
    return ["orange", "green", "blue"][channels.indexOf(Math.max(...channels))];
  }, place);

const click = async (page, x, y) => page.mouse.click(...(await onPlot(page, x, y)));

test("three clicked clusters each get their own colour under them", async ({ page }) => {
  await visit(page, "#data=empty&pace=fast");
  const centres = [
    [0.25, 0.25],
    [0.75, 0.3],
    [0.5, 0.75],
  ];
  for (const [label, [x, y]] of centres.entries()) {
    await button(page, label < 2 ? `Class ${label}` : "Another class").click();
    // A ring, so that the middle shows the region and not a point.
    for (const turn of [0, 1, 2, 3, 4]) {
      await click(page, x + 0.07 * Math.cos(turn * 1.26), y + 0.07 * Math.sin(turn * 1.26));
    }
  }
  await expect(page.getByText("12 to train, 3 to test")).toBeVisible();
  await trainTo(page, 300);
  const hues = centres.map(async ([x, y]) => hueAt(page, await onPlot(page, x, y)));
  expect(await Promise.all(hues)).toEqual(["orange", "blue", "green"]);
});

test("a point joins a run without restarting it, and undo and redo replay exactly", async ({
  page,
}) => {
  await visit(page, "#epoch=20");
  const before = await fingerprintOn(page);
  await button(page, "Another class").click();
  await click(page, 0.1, 0.9);
  await expect(page.getByText("401 to train")).toBeVisible();
  expect(await epochOn(page)).toBe(20);
  await button(page, "Forward one epoch").click();
  await expect(page.getByTestId("epoch")).toHaveText("21");
  const after = await fingerprintOn(page);

  await button(page, "Undo").click();
  await expect(page.getByText("400 to train")).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByText("401 to train")).toBeVisible();
  await expect(page.getByTestId("fingerprint")).toHaveText(after);
  await button(page, "Undo").click();
  await button(page, "Back one epoch").click();
  await expect(page.getByTestId("fingerprint")).toHaveText(before);
});

test("a sketched curve is fitted, and the eraser takes part of it away", async ({ page }) => {
  await visit(page, "#data=sketch&pace=fastest&stop=500");
  await page.mouse.move(...(await onPlot(page, 0.1, 0.2)));
  await page.mouse.down();
  await page.mouse.move(...(await onPlot(page, 0.5, 0.8)), { steps: 3 });
  await page.mouse.move(...(await onPlot(page, 0.9, 0.2)), { steps: 3 });
  await page.mouse.up();
  await button(page, "Train").click();
  await expect(page.getByTestId("epoch")).toHaveText("500");
  await expect(page.getByTestId("score")).toHaveText(/^0\.0[0-4]/);

  const counts = page.getByText(/to train/);
  const whole = await counts.innerText();
  await button(page, "Erase points").click();
  await click(page, 0.5, 0.8);
  await expect(counts).not.toHaveText(whole);
  await button(page, "Undo").click();
  await expect(counts).toHaveText(whole);
});

test("a new rate keeps the weights, a new layer restarts, and Restart keeps the start", async ({
  page,
}) => {
  await visit(page);
  const start = await fingerprintOn(page);
  const trained = await trainTo(page, 2);
  const rate = page.getByRole("textbox", { name: "Learning rate" });
  await rate.fill("0,05");
  await rate.press("Enter");
  await expect(rate).toHaveValue("0.05");
  expect(await fingerprintOn(page)).toBe(trained);
  await button(page, "Restart").click();
  await expect(page.getByTestId("fingerprint")).toHaveText(start);
  await button(page, "New weights").click();
  await expect(page.getByTestId("fingerprint")).not.toHaveText(start);
  await button(page, "Forward one epoch").click();
  await button(page, "Add a hidden layer").click();
  await expect(page).toHaveURL(/hidden=8,8,8.*seed=2.*lr=0\.05&batch=32&end/);
});

test("a choice that makes no sense cannot be made", async ({ page }) => {
  await visit(page, "#data=wave");
  await page.locator(".card-network summary", { hasText: "More" }).click();
  await expect(page.getByRole("option", { name: "Cross-entropy" })).toHaveAttribute("disabled");
  await expect(page.getByRole("option", { name: "Absolute error" })).not.toHaveAttribute(
    "disabled",
  );
});

test("a cell of the confusion matrix picks out its examples", async ({ page }) => {
  await visit(page, "#epoch=3&panel=metrics");
  const cell = page.getByRole("button", { name: /of Class 0 predicted as Class 1/ });
  const count = Math.min(Number(await cell.innerText()), 12);
  await cell.click();
  await page.getByRole("checkbox", { name: "Table" }).check();
  await expect(page.getByRole("cell", { name: "1 ✗" })).toHaveCount(count);
  await expect(page.getByRole("cell", { name: "✓" })).toHaveCount(0);
});

test("awkward runs and links each get a sentence, and never NaN", async ({ page }) => {
  await visit(page, "#data=wave&activation=relu&optimizer=sgd&lr=1000");
  await button(page, "Train").click();
  await expect(page.locator(".advice")).toContainText(/rate.*1,?000/);
  await expect(button(page, "Train")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/NaN|Infinity/);

  await visit(page, "#data=empty");
  await expect(page.locator(".invitation")).toBeVisible();
  await button(page, "Train").click();
  await expect(page.locator(".advice")).toContainText("nothing to learn from");
  await click(page, 0.5, 0.5);
  await expect.poll(() => epochOn(page)).toBeGreaterThan(3);
  await page.getByRole("tab", { name: "Metrics" }).click();
  await expect(page.getByText("Macro average")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/NaN|Infinity/);

  await visit(page, "#batch=0.5");
  await expect(page.getByRole("alert")).toContainText('batch cannot be "0.5"');
});

test("presses that outrun the engine each count", async ({ page }) => {
  await visit(page, "#hidden=4");
  await page.locator(".card-data summary").first().click();
  await page.locator("[data-part=features]").waitFor();
  const chips = await page.locator("[data-part=features] button").elementHandles();
  const [unit, layer] = await Promise.all(
    [/Add a unit/, /Add a .*layer/].map((name) =>
      page.getByRole("button", { name }).first().elementHandle(),
    ),
  );
  await page.evaluate(
    (buttons) => {
      for (const each of buttons) each.click();
    },
    [unit, unit, unit, layer, layer, chips[2], chips[3], chips[0], chips[1]],
  );
  await expect(page).toHaveURL(/hidden=7,7,7&/);
  await expect(page.locator("[data-part=features] [aria-pressed=true]")).toHaveText(["x₁²", "x₂²"]);
});
