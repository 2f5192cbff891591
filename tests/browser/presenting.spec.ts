import { lessonLink } from "../../web/src/lessons/sharing";
import { button, epochOn, expect, expectAccessible, fingerprintOn, test, visit } from "./page";

test.use({ viewport: { width: 1280, height: 720 } });

const CARDS = ["data", "training", "network", "result", "panels"];
const card = (page, name) => page.locator(`.card-${name}`);
const stageOn = (page) => page.locator('.stages [aria-pressed="true"]');
const toNumber = (text) => Number(text.replace(/[×δb ]/g, "").replace("−", "-"));
const numbersIn = async (locator) => (await locator.allTextContents()).map(toNumber);

async function shareOfScreen(page, name) {
  const { width, height } = (await card(page, name).boundingBox()) ?? { width: 0, height: 0 };
  return (width * height) / (page.viewportSize().width * page.viewportSize().height);
}

/** A teacher's step on the whole workbench. */
const WHOLE_STEP = lessonLink({
  id: "whole",
  title: { en: "A line" },
  steps: [
    {
      id: "1",
      title: { en: "Fit it" },
      experiment:
        "#data=rows&task=regression&rows=-1,-1;1,3&hidden=1&optimizer=sgd&batch=full&hide=card-data,card-training",
    },
  ],
});

test("each card fills the screen at a click and comes back, while training goes on", async ({
  page,
}) => {
  await visit(page, "#stop=100000");
  await button(page, "Train").click();
  for (const name of CARDS) {
    const before = await card(page, name).boundingBox();
    await card(page, name).getByRole("button", { name: "Fill the screen" }).click();
    await expect.poll(() => shareOfScreen(page, name)).toBeGreaterThan(0.8);
    await expect(page.locator(".card:visible")).toHaveCount(1);
    await expect(button(page, "Pause")).toBeInViewport();
    const epoch = await epochOn(page);
    await expect.poll(() => epochOn(page)).toBeGreaterThan(epoch);
    await page.getByRole("button", { name: "Back to the whole" }).click();
    await expect.poll(() => card(page, name).boundingBox()).toEqual(before);
  }
});

test("F and Escape do so by keyboard, under locks, and change no work", async ({ page }) => {
  await visit(page, "#epoch=5&lock=card-network,card-result");
  const fingerprint = await fingerprintOn(page);
  await page.keyboard.press("f");
  await expect.poll(() => shareOfScreen(page, "result")).toBeGreaterThan(0.8);
  await expect(card(page, "result").getByRole("button", { name: "Back to" })).toBeFocused();
  await expect(page.getByLabel("Test points")).toBeDisabled();
  await expectAccessible(page, ".workbench");
  await page.keyboard.press("Escape");
  await expect(page.locator(".card:visible")).toHaveCount(5);

  await card(page, "network").getByRole("button", { name: "Fill the screen" }).focus();
  await page.keyboard.press("f");
  await expect.poll(() => shareOfScreen(page, "network")).toBeGreaterThan(0.8);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await expect(page.locator(".card:visible")).toHaveCount(5);
  expect(await fingerprintOn(page)).toBe(fingerprint);
});

test("a click on the enlarged plot lands where it was aimed, and can be undone", async ({
  page,
}) => {
  await visit(page, "#data=empty&panel=steps&stage=inputs&scaling=none");
  await card(page, "result").hover();
  await page.keyboard.press("f");
  const surface = page.locator(".drawing-surface");
  await expect.poll(async () => (await surface.boundingBox()).width).toBeGreaterThan(400);
  await surface.click();
  await page.keyboard.press("f");
  for (const name of ["Input x₁", "Input x₂"]) {
    expect(toNumber(await page.getByLabel(name).inputValue())).toBeCloseTo(0, 1);
  }
  await page.keyboard.press("Control+z");
  await expect(page.getByText("no examples to follow")).toBeVisible();
});

test("in a lesson the guide makes way and comes back; a card that goes gives the screen back", async ({
  page,
}) => {
  await visit(page, WHOLE_STEP);
  await card(page, "result").hover();
  await page.keyboard.press("f");
  await expect(page.locator(".guide")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator(".guide")).toBeVisible();

  await visit(page, "#data=moons");
  await card(page, "training").hover();
  await page.keyboard.press("f");
  await expect(page.locator(".top")).toBeHidden();
  await page.evaluate(() => location.assign("#preset=neuron"));
  await expect(page.locator(".top")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".card:visible")).toHaveCount(5);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a card far down the page fills the screen, and is in view again afterwards", async ({
    page,
  }) => {
    await visit(page);
    await card(page, "panels").getByRole("button", { name: "Fill the screen" }).tap();
    await expect.poll(() => shareOfScreen(page, "panels")).toBeGreaterThan(0.75);
    await expect(card(page, "panels")).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Back to the whole" }).tap();
    await expect(card(page, "data")).toBeVisible();
    await expect(card(page, "panels")).toBeInViewport({ ratio: 0.9 });
  });
});

test("a clicker goes through every stop and back, but not while typing, in a dialog or under a lock", async ({
  page,
}) => {
  await visit(page, "#hidden=2&panel=steps&stage=inputs");
  await expect(page.getByLabel("Input x₁")).toBeVisible();
  const stops =
    "Forwards Forwards Forwards Loss Backwards Backwards Backwards Gradient Update Update";
  for (const stage of stops.split(" ")) {
    await page.keyboard.press("PageDown");
    await expect(stageOn(page)).toHaveText(stage);
  }
  await page.keyboard.press("PageUp");
  await expect(stageOn(page)).toHaveText("Gradient");

  // A slider that still has the focus would jump, and restart the run.
  const fingerprint = await fingerprintOn(page);
  await page.getByRole("slider", { name: "Noise" }).press("PageDown");
  await expect(stageOn(page)).toHaveText("Update");
  expect(await fingerprintOn(page)).toBe(fingerprint);

  const example = page.getByRole("textbox", { name: "Example" });
  await example.fill("");
  await example.press("PageUp");
  await example.press("f");
  await expect(example).toHaveValue("f");
  await example.fill("1");
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText("Page Down");
  await page.keyboard.press("PageUp");
  await expect(stageOn(page)).toHaveText("Update");

  await visit(page, "#panel=steps&stage=loss&lock=panel-steps");
  await page.reload();
  await expect(page.locator('[data-symbol="L"]')).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(stageOn(page)).toHaveText("Loss");
});

test("the pad keeps Page Down for its pen", async ({ page }) => {
  await visit(
    page,
    "#data=mnist&subset=100&testSubset=100&hidden=4&epoch=1&panel=steps&stage=loss",
  );
  await expect(page.locator('[data-symbol="L"]')).toBeVisible();
  await page.locator(".pad").press("PageDown");
  await expect(page.locator(".pad circle")).toHaveAttribute("cx", "31.25");
  await expect(stageOn(page)).toHaveText("Loss");
});

test("the diagram has the weights and values of a network worked by hand", async ({ page }) => {
  // 2 × 1.5 + 0.5 = 3.5, and 3.5 × −2 + 1 = −6, against a target of 2.
  await visit(
    page,
    "#data=rows&task=regression&rows=2,2&hidden=1&activation=relu&weights=1.5,0.5,-2,1&panel=steps",
  );
  const tags = async (kind) =>
    (await numbersIn(page.locator(`.${kind}-tag`))).sort((a, b) => a - b);
  await expect.poll(() => tags("value")).toEqual([2, 3.5]);
  expect(await tags("weight")).toEqual([-2, 1.5]);
  expect(await tags("bias")).toEqual([0.5]);
  await page.keyboard.press("PageDown");
  await expect.poll(() => tags("value")).toEqual([-6, 2, 3.5]);
  await expect(page.locator(".equations")).toContainText("Σ a⁽¹⁾ · w + b");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".equations")).toContainText("½ (ŷ − y)²");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect.poll(() => tags("value")).toEqual([-8, 2, 16]);
});

test("all eight weights into a unit are on the diagram, as the table has them", async ({
  page,
}) => {
  await visit(page, "#epoch=20&panel=steps");
  await page.locator(".step-by-step").getByLabel("Layer", { exact: true }).selectOption("Layer 2");
  await expect(page.locator(".weight-tag")).toHaveCount(8);
  const written = await numbersIn(page.locator(".weight-tag"));
  const listed = await numbersIn(page.locator(".term td:nth-child(3)"));
  expect(written).toEqual(listed.map((weight) => expect.closeTo(weight, 1.9)));
});

test("the pulse runs forwards and then back, unless motion is reduced", async ({ page }) => {
  /** How far along its line the pulse is, a quarter of the way through its time. */
  const along = (direction) =>
    page.locator(`.pulse.${direction}`).evaluate((pulse) => {
      const [animation] = pulse.getAnimations();
      if (!animation) return undefined;
      animation.pause();
      animation.currentTime = Number(animation.effect.getTiming().duration) / 4;
      return -Number.parseFloat(getComputedStyle(pulse).strokeDashoffset);
    });
  await visit(page, "#hidden=2&panel=steps");
  expect(await along("forwards")).toBeLessThan(0.3);
  await page.locator(".stages").getByRole("button", { name: "Gradient" }).click();
  expect(await along("backwards")).toBeGreaterThan(0.7);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.locator(".stages").getByRole("button", { name: "Forwards" }).click();
  expect(await along("forwards")).toBeUndefined();
});

test("the example is ringed on the plot, where its numbers say", async ({ page }) => {
  await visit(page, "#data=pg-plane&panel=steps&stage=inputs");
  /** How many of eight places around a point have the ring's ink. The frame runs from −6 to 6. */
  const inkAround = (place) =>
    page.locator(".result-plot .stage").evaluate((stage, [x, y]) => {
      const [canvas, surface] = ["canvas", ".drawing-surface"].map((each) =>
        stage.querySelector(each),
      );
      const left = surface.offsetLeft + ((x + 6) / 12) * surface.offsetWidth;
      const top = surface.offsetTop + ((6 - y) / 12) * surface.offsetHeight;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
        willReadFrequently: true,
      });
      copy.drawImage(canvas, 0, 0);
      return [0, 1, 2, 3, 4, 5, 6, 7].filter((eighth) => {
        const [dx, dy] = [Math.cos, Math.sin].map((f) => 9.2 * f((eighth * Math.PI) / 4));
        const { data } = copy.getImageData(left + dx - 1, top + dy - 1, 2, 2);
        return [0, 4, 8, 12].some((at) => data[at + 2] < 80 && data[at] < 80 && data[at + 3] > 200);
      }).length;
    }, place);
  for (const [name, value] of [
    ["x₁", "3"],
    ["x₂", "-2"],
  ]) {
    await page.getByLabel(`Input ${name}`).fill(value);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("textbox", { name: "Example" })).toHaveValue("typed");
  }
  await expect.poll(() => inkAround([3, -2])).toBe(8);
  expect(await inkAround([-2, 3])).toBe(0);
  await page.getByRole("tab", { name: "Loss" }).click();
  await expect.poll(() => inkAround([3, -2])).toBe(0);
});

/** Whatever would have to be scrolled. A program, a guide and a list of mistakes may be any length. */
const overflowing = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "html, .workbench, .side, .card, .panel, .layers .scrolls, .sum, .product, .toolbar",
      ),
    ]
      .filter(
        (each) =>
          each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2,
      )
      .map(
        (each) =>
          `${each.className}: ${each.scrollWidth - each.clientWidth}, ${each.scrollHeight - each.clientHeight}`,
      ),
  );

const PROJECTED = [
  "#epoch=10",
  "#epoch=10&lang=zh",
  "#data=wave&epoch=10",
  "#data=mnist&subset=300&testSubset=100&hidden=16&epoch=1",
  WHOLE_STEP,
];

for (const hash of PROJECTED) {
  test(`in projector mode at 1280 × 720, no panel or stage of ${hash === WHOLE_STEP ? "a lesson" : hash} needs scrolling`, async ({
    page,
  }) => {
    await visit(page, hash);
    await fingerprintOn(page);
    await page.locator(".appearance [aria-pressed]").click();
    const expectToFit = async (name) => {
      await expect(page.locator(".panel > .part > *").first()).toBeVisible();
      await expect.poll(() => overflowing(page), { message: name, timeout: 5000 }).toEqual([]);
    };
    for (const tab of await page.locator(".tabs").getByRole("tab").all()) {
      await tab.click();
      const name = await tab.getAttribute("data-part");
      if (name !== "panel-mistakes") await expectToFit(name);
      if (name !== "panel-steps") continue;
      for (const stage of await page.locator(".stages button").all()) {
        await stage.click();
        await expectToFit(await stage.innerText());
      }
      await page.locator(".stages button").nth(1).click();
      await page.locator(".working select").first().selectOption({ index: 1 });
      await expectToFit("the second layer");
      await page.locator(".step-by-step-bar [type=checkbox]").check();
      await expect(page.locator(".matrices")).toBeVisible();
      await expectToFit("matrices");
    }
  });
}
