// Walks through every step of the course, and looks at each as a learner would.
import { areAkin } from "../../web/src/app/lessons/symbols";
import { COURSE } from "../../web/src/lessons/course";
import { button, expect, test } from "./page";

const symbolsIn = (place) =>
  place.locator("[data-symbol]").evaluateAll((all) => all.map(({ dataset }) => dataset.symbol));

/** Answers the question, and asks for every hint and for the reason. */
async function unfold(guide, step) {
  if (step.question) await guide.getByRole("radio").first().check();
  for (const _ of step.hints ?? []) await guide.locator(".hints + .row button").first().click();
  if (step.why) await guide.locator(".hints + .row button").click();
}

const SCREENS = [
  { name: "a laptop", viewport: { width: 1366, height: 768 }, keys: "lang=en" },
  { name: "a phone, in Chinese", viewport: { width: 390, height: 844 }, keys: "lang=zh" },
  { name: "a frame", viewport: { width: 1100, height: 700 }, keys: "lang=en&embed=true" },
];

for (const { name: screen, viewport, keys } of SCREENS) {
  test(`on ${screen}, each step's picture has all that its text names @slow`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const [guide, figure] = [page.locator(".guide"), page.locator(".guide ~ .figure")];
    for (const [name, { steps }] of Object.entries(COURSE)) {
      for (const step of steps) {
        const place = `${name}, step ${step.id}`;
        await page.goto(`./#lesson=${name}&step=${step.id}&${keys}`);
        await expect(guide.locator(".step-title")).toHaveText(step.title[keys.slice(5, 7)]);
        await unfold(guide, step);
        const missing = async () => {
          const shown = [
            ...(await symbolsIn(figure)),
            ...(await symbolsIn(guide.locator(".in-play"))),
          ];
          const named = await symbolsIn(guide.locator(".prose"));
          return named.filter((symbol) => !shown.some((other) => areAkin(symbol, other)));
        };
        if (JSON.stringify(step).includes("$"))
          await expect(guide.locator("math").first()).toBeAttached();
        await expect.soft.poll(missing, { message: place, timeout: 20_000 }).toEqual([]);
        const parts = await guide
          .locator("[data-mention]")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.mention));
        for (const part of parts.filter((each) => each !== "edits")) {
          await expect
            .soft(page.locator(`[data-part="${part}"]`).first(), `${place}: ${part}`)
            .toBeVisible();
        }
        const cutOff = await page
          .locator(".guide ~ .figure, .guide pre, .figure .card:has(.product)")
          .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
        expect.soft(cutOff, place).toBe(0);
      }
    }
    await expect(guide.locator(".guide-head > button")).toHaveCount(keys.includes("embed") ? 0 : 1);
  });
}

test("a symbol has one colour, and pointing at it in the text or the picture lights both", async ({
  page,
}) => {
  await page.goto("./#lesson=neuron");
  const [said, drawn] = [".guide", ".annotations"].map((place) =>
    page.locator(`${place} [data-symbol="w₃"]`).first(),
  );
  const colorOf = (symbol) => symbol.evaluate((it) => getComputedStyle(it).color);
  expect(await colorOf(said)).toBe(await colorOf(drawn));
  expect(await colorOf(said)).not.toBe(
    await colorOf(page.locator('.guide [data-symbol="b"]').first()),
  );
  await said.hover();
  await expect(page.locator(".annotations [data-lit]")).toHaveText("w₃ = −0.5");
  await page.locator('.annotations [data-symbol="b"]').hover();
  await expect(said).not.toHaveAttribute("data-lit");
  await expect(page.locator(".guide [data-lit]")).toHaveText(["b", "b"]);

  await drawn.click();
  await page.locator(".weight-editor input[type=text]").fill("0.5");
  await page.keyboard.press("Enter");
  await expect(page.locator('.annotations [data-symbol="z"]')).toHaveText("z5.3");
});

test("on a phone, each step starts with the whole figure in view, from its top", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#lesson=descent");
  await page.locator('.annotations [data-symbol="w"]').click();
  await button(page, "Next step").click();
  await expect(page.locator(".step-title")).toHaveText("Follow the slope");
  await expect(page.locator(".figure canvas").first()).toBeInViewport({ ratio: 0.9 });
  await page.goto("./#lesson=backpropagation&step=loop");
  for (const part of [".steps [aria-current]", ".product"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".guide ~ .figure")).toBeInViewport({ ratio: 0.99 });
});

test("a cell of the confusion matrix shows its digits where there is no pad", async ({ page }) => {
  await page.goto("./#lesson=confusion&step=4");
  await button(page, "Train").click();
  await expect(page.getByTestId("epoch")).toHaveText("5", { timeout: 60_000 });
  await page.locator(".confusion button:enabled").nth(1).click();
  await expect(page.locator(".cell-images .pixels").first()).toBeInViewport();
});

test("a link from the middle of a step that has no figure gets the step's, and keeps its run", async ({
  page,
}) => {
  await page.goto(
    "./#data=xor&hidden=8,8&activation=relu&init=xavier&stop=200&epoch=200&lesson=xor&step=2&guide=doing",
  );
  await expect(page.locator(".activation-graph")).toContainText("ReLU");
  await expect(page.getByTestId("goal")).toContainText("Goal met");
});

test("the first gradient of backpropagation is covered, and then is the 12 of its text", async ({
  page,
}) => {
  await page.goto("./#lesson=backpropagation");
  await button(page, "∂L/∂w⁽²⁾ = ?").click();
  await expect(page.locator('.annotations [data-symbol^="∂"]')).toHaveText("∂L/∂w⁽²⁾ = 12");
});

test("an overflow from large starting weights is blamed on them, and not on the locked rate", async ({
  page,
}) => {
  await page.goto("./#lesson=depth&step=2");
  await button(page, "Train").click();
  await expect(page.locator(".advice")).toContainText("starting weights");
  await expect(page.locator(".screen")).not.toContainText(/\brate\b/i);
});
