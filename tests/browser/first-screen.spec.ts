import { button, expect, fingerprintOn, onPlot, report, test, trainTo, visit } from "./page";

const score = (page) => page.getByTestId("score");
const shapes = (page) => page.locator(".toolbar .marker");

test("the first screen names the task, and shows no figure that is only luck", async ({ page }) => {
  await visit(page);
  await expect(page.locator(".task")).toHaveText(
    "Task: tell the shapes apart. Click the plot to add points.",
  );
  await expect(score(page)).toHaveText("Untrained");
  await expect(page.locator(".loss-panel")).toContainText("0.642");
  await expect(page.locator(".workbench")).not.toContainText(/\d%|Fingerprint/);
  expect(await fingerprintOn(page)).toMatch(/^[0-9a-f]{8}$/);
  expect((await page.getByTestId("fingerprint").boundingBox()).width).toBeLessThanOrEqual(1);

  const pace = await page.getByLabel("Pace", { exact: true }).boundingBox();
  const fingerprint = await trainTo(page, 2);
  await expect(score(page)).toHaveText(/\d%/);
  await expect(page.getByText(`Fingerprint ${fingerprint}`)).toBeVisible();
  expect((await page.getByLabel("Pace", { exact: true }).boundingBox()).x).toBeCloseTo(
    pace.x,
    -1.5,
  );

  await button(page, "Restart").click();
  await expect(score(page)).toHaveText("Untrained");
  await page.getByRole("tab", { name: "Metrics" }).click();
  await button(page, "Show them anyway").click();
  await expect(page.locator(".facts")).toContainText("73.00%");
});

test("the task fits the data, and offers no clicks that are locked", async ({ page }) => {
  await visit(page, "#data=wave");
  await expect(page.locator(".task")).toContainText("fit a curve");
  await visit(page, "#data=plane&lock=points");
  await expect(page.locator(".task")).toHaveText("Task: predict each point's colour.");
});

test("given or edited weights have figures, and so has a lesson", async ({ page }) => {
  await visit(page, "#hidden=&weights=1,-1,0");
  await expect(score(page)).toHaveText(/\d%/);

  await visit(page, "#hidden=2");
  await expect(score(page)).toHaveText("Untrained");
  await page.locator('.unit[id$="-1-0"]').click();
  await page.getByRole("textbox", { name: "unit 1: bias" }).fill("1");
  await page.keyboard.press("Enter");
  await expect(score(page)).toHaveText(/\d%/);
  await button(page, "Undo").click();
  await expect(score(page)).toHaveText("Untrained");

  await visit(page, "#lesson=xor");
  await expect(score(page)).toHaveText(/\d%/);
});

test("a class's shape appears when it is asked for or in use", async ({ page }) => {
  await visit(page);
  await expect(shapes(page)).toHaveCount(2);
  await button(page, "Another class").press("Enter");
  await expect(button(page, "Class 2")).toBeFocused();
  await page.mouse.click(...(await onPlot(page, 0.1, 0.9)));
  await expect(page.getByText("401 to train")).toBeVisible();
  await button(page, "Class 0").click();
  await expect(shapes(page)).toHaveCount(3);
  await page.locator(".drawing-surface").press("6");
  await expect(shapes(page)).toHaveCount(7);
});

test("on the plane the inputs are x₁ and x₂, while links keep x and y", async ({ page }) => {
  await visit(page, "#data=plane&features=x,y,xy,siny");
  await expect(page.locator(".diagram [data-whole]")).toHaveText([
    "x₁",
    "x₂",
    "x₁x₂",
    "sin x₂",
    "ŷ",
  ]);
  await expect(page.locator(".result-plot .legend")).toContainText("target y");
});

test("every preset has a picture of its own, and opens even without them", async ({ page }) => {
  await visit(page);
  await button(page, "Presets").click();
  const canvases = page.locator(".gallery canvas");
  await expect(canvases.first()).toBeVisible();
  await expect(canvases).toHaveCount(await page.locator(".gallery button").count());
  const distinct = () =>
    canvases.evaluateAll((all) => new Set(all.map((each) => each.toDataURL())).size);
  await expect.poll(distinct).toBe(await canvases.count());
  await page.keyboard.press("Escape");

  await page.route("**/presets.json", (route) => route.abort());
  await button(page, "Presets").click();
  await expect(page.locator(".preset-picture")).toHaveCount(0);
  await page.getByRole("button", { name: /^A wave, fitted/ }).click();
  await expect(page.locator(".task")).toContainText("fit a curve");
});

test("the lessons stand in columns of one width", async ({ page }) => {
  await visit(page);
  await button(page, "Lessons").click();
  const lessons = page.locator(".course button");
  await expect(lessons).toHaveCount(16);
  const widths = await lessons.evaluateAll((all) => all.map((each) => each.clientWidth));
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
});

test("the pictures hold what the presets really give", async ({ request }) => {
  const { pictures } = await (await request.get("presets.json")).json();
  expect(pictures.layer.outputs).toEqual([4.8, 1.21, 2.385].map((value) => expect.closeTo(value)));
  const { train, test: heldOut } = await report("#preset=memorise-noise");
  expect(pictures["memorise-noise"].train.at(-1)).toBeCloseTo(train.accuracy);
  expect(pictures["memorise-noise"].test.at(-1)).toBeCloseTo(heldOut.accuracy);

  const missOf = ({ points, values }) =>
    Math.hypot(...points.map(([x, y]) => y - values[Math.round(x * (values.length - 1))]));
  expect(missOf(pictures["wave-stuck"])).toBeGreaterThan(4 * missOf(pictures.wave));
});
