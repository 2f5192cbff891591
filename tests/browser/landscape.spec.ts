import {
  button,
  epochOn,
  expect,
  expectAccessible,
  fingerprintOn,
  report,
  test,
  visit,
} from "./page";

/** Its loss is ((w − 2)² + (b − 1)²) / 2. */
const BOWL =
  "#data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&batch=full";

const lossOn = (page) => page.getByTestId("landscape-loss");
const finished = (page) =>
  expect(page.locator('.landscape[aria-busy="false"] canvas')).toBeVisible();
const resultOn = (page) =>
  page.locator(".result-plot canvas").evaluate((canvas) => canvas.toDataURL());

/** A place in the picture, from 0 to 1 with y down, in the page's pixels. */
async function inPicture(page, x, y) {
  await finished(page);
  await page.locator(".landscape-picture").scrollIntoViewIfNeeded();
  const box = await page.locator(".landscape-picture").boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

test("the curve gives the slope and the next step, and the run then takes it", async ({ page }) => {
  await visit(page, `${BOWL}&panel=landscape&landscape=curve`);
  await expect(lossOn(page)).toHaveText("2.5");
  await expect(page.locator('.landscape [data-symbol="∂L/∂w"] b')).toHaveText("−2");
  await expect(page.locator(".landscape-move")).toHaveText("w = 0 → w′ = 0.2");
  await page.locator('[data-part="step"] button').last().click();
  await expect(page.locator(".landscape-move")).toHaveText("w = 0.2 → w′ = 0.38");
  await expect(page.getByText("The other parameter is held fixed")).toBeVisible();
  await button(page, "Contours").click();
  await expect(page.getByText("this is the whole truth")).toBeVisible();
  await expectAccessible(page, ".card-panels");
});

test("hovering shows a network, a click moves there, a link repeats it and Undo goes back", async ({
  page,
}) => {
  await visit(page, "#epoch=20&panel=landscape");
  const before = await fingerprintOn(page);
  const place = await inPicture(page, 0.35, 0.3);
  const own = await resultOn(page);
  await page.mouse.move(...place);
  await expect.poll(() => resultOn(page)).not.toBe(own);
  await expect(page.locator(".landscape .weight-readout b")).toHaveText(/\d/);
  const promised = await page.locator(".landscape .weight-readout b").innerText();
  const shown = await resultOn(page);
  expect(await fingerprintOn(page)).toBe(before);

  await page.mouse.click(...place);
  await expect(lossOn(page)).toHaveText(promised);
  await expect.poll(() => resultOn(page)).toBe(shown);
  await expect(page).toHaveURL(new RegExp(await fingerprintOn(page)));
  expect((await report(page.url())).train.loss).toBeCloseTo(Number(promised), 3);
  await button(page, "Undo").click();
  await expect(page.getByTestId("fingerprint")).toHaveText(before);
});

test("with edits locked, a click only looks", async ({ page }) => {
  await visit(page, `${BOWL}&panel=landscape&lock=edits`);
  await page.mouse.click(...(await inPicture(page, 0.6, 0.3)));
  await expect(page.locator(".landscape .weight-readout b")).toHaveText(/\d/);
  await expect(lossOn(page)).toHaveText("2.5");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("picked parameters become the axes, and a reload keeps the picture", async ({ page }) => {
  await visit(page, "#hidden=3&epoch=30&panel=landscape");
  await finished(page);
  const facts = await page.locator(".landscape-facts").innerText();
  await page.reload();
  await expect(page.locator(".landscape-facts")).toHaveText(facts);
  await page.locator(".diagram .unit").last().click();
  await page.locator(".weight-editor select").last().selectOption({ index: 2 });
  await expect(page).toHaveURL(/parameters=12,10/);
  await expect(page.locator(".landscape svg text").first()).toHaveAttribute("data-symbol", "b");
  await expect(page.getByText("The other 11 parameters are held fixed")).toBeVisible();
});

test("keys turn the surface, visit it and start from it", async ({ page }) => {
  await visit(page, `${BOWL}&panel=landscape&landscape=surface&frame=-20,20,-20,20`);
  await finished(page);
  await page.locator(".landscape-picture").focus();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page).toHaveURL(/turn=40/);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".landscape .weight-readout")).toHaveText("w = 2, b = 1 → L = 0");
  await page.keyboard.press("Enter");
  await expect(lossOn(page)).toHaveText("0");
  expect(await epochOn(page)).toBe(0);
});

test("typed rates race, and each gets its loss", async ({ page }) => {
  await visit(page, `${BOWL}&panel=landscape&race=rates&raceSteps=2`);
  await page.getByLabel("Learning rates of the racers").fill("0,5; 1; 3");
  await page.keyboard.press("Enter");
  await expect(page.locator(".landscape-racer b")).toHaveText(["0.1563", "0", "40"]);
  await expect(page).toHaveURL(/raceRates=0.5,1,3/);
  await expectAccessible(page, ".card-panels");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a tap on a figure trains again from there", async ({ page }) => {
    await page.goto(`./${BOWL}&lr=0.5&epoch=2&show=panel-landscape&lang=zh`);
    await expect(lossOn(page)).toHaveText("0.1563");
    await page.touchscreen.tap(...(await inPicture(page, 0.85, 0.15)));
    await expect(lossOn(page)).not.toHaveText("0.1563");
    expect(Number(await lossOn(page).innerText())).toBeLessThan(1);
    expect(await epochOn(page)).toBe(2);
    await expectAccessible(page, ".landscape-column");
  });
});

test("after early stopping, a click or Train starts a new run, and Undo goes back", async ({
  page,
}) => {
  await visit(page, "#noise=0.5&patience=3&epoch=200&pace=fastest&panel=landscape");
  const [stopped, last] = [await fingerprintOn(page), await epochOn(page)];
  expect(last).toBeLessThan(200);
  const place = await inPicture(page, 0.35, 0.3);
  await page.mouse.move(...place);
  await expect(page.locator(".landscape .weight-readout b")).toHaveText(/\d/);
  const promised = await page.locator(".landscape .weight-readout b").innerText();
  await page.mouse.click(...place);
  await expect(page.getByTestId("epoch")).toHaveText("0");
  await expect(lossOn(page)).toHaveText(promised);
  await button(page.locator(".notice"), "Undo").click();
  await expect(page.getByTestId("fingerprint")).toHaveText(stopped);

  await page.getByRole("combobox", { name: "Optimiser" }).selectOption("rmsprop");
  await button(page, "Train").click();
  const { fingerprint } = await report("#noise=0.5&patience=3&epoch=200&optimizer=rmsprop");
  await expect(page.getByTestId("fingerprint")).toHaveText(fingerprint);
});
