// What the page says is in view, and is about what is on screen.
import { button, expect, fingerprintOn, onPlot, test, visit } from "./page";
import { drop, examplesOn, importTable, noticeOn, paste, type } from "./sharing";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the reason for an overflow is in view", async ({ page }) => {
    await visit(page, "#data=sine&optimizer=sgd&lr=100");
    await button(page, "Train").click();
    await expect(page.locator(".advice")).toContainText("100");
    await expect(page.locator(".advice")).toBeInViewport({ ratio: 1 });
  });

  test("a finger sketches on the empty plot that invites it to", async ({ page, context }) => {
    await visit(page, "#data=sketch");
    await expect(page.getByText("Drag to sketch")).toBeVisible();
    const touch = await context.newCDPSession(page);
    for (const [type, ...place] of [
      ["touchStart", 0.2, 0.2],
      ["touchMove", 0.4, 0.5],
      ["touchMove", 0.8, 0.9],
    ]) {
      const [x, y] = await onPlot(page, ...place);
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => examplesOn(page)).toBeGreaterThan(50);
  });
});

test.describe("beside a lesson's guide", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the reason for an overflow is in view", async ({ page }) => {
    await visit(page, "#lesson=depth&step=2");
    await button(page, "Train").click();
    await expect(page.locator(".advice")).toContainText(/starting weights.*last finite weights/);
    await expect(page.locator(".advice")).toBeInViewport({ ratio: 1 });
  });

  test("the cards are aligned", async ({ page }) => {
    await visit(page, "#lesson=neuron&step=2");
    await page.locator(".guide").waitFor();
    const [network, result] = await Promise.all(
      [".card-network", ".card-result"].map((card) => page.locator(card).boundingBox()),
    );
    expect([result.y, result.height]).toEqual([network.y, network.height]);
  });
});

test("a score is never shown beside another run's fingerprint", async ({ page }) => {
  await visit(page, "#epoch=100");
  const old = await fingerprintOn(page);
  const score = await page.getByTestId("score").innerText();
  const beside = await page.evaluate(
    (old) =>
      new Promise((resolve) => {
        const text = (id) => document.querySelector(`[data-testid=${id}]`)?.textContent;
        const look = () =>
          text("fingerprint") && text("fingerprint") !== old && resolve(text("score"));
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          characterData: true,
          childList: true,
        });
        location.assign("#count=200000&hidden=512,512&epoch=0&batches=1");
      }),
    old,
  );
  expect([score, beside]).toEqual(["100.0%", "–"]);
  await expect(page.getByTestId("score")).toHaveText(/\d%/);
});

test("a notice goes when the user moves on, and Files names each table", async ({ page }) => {
  await visit(page);
  await importTable(page, "trees.csv");
  await expect(noticeOn(page)).toContainText("Press Train");
  await button(page, "Train").click();
  await expect(noticeOn(page)).toHaveCount(0, { timeout: 3000 });
  await importTable(page, "shrubs.csv", (i) => (i % 3 ? "box" : "yew"));
  await expect(noticeOn(page)).toContainText("Press Train");
  await button(page, "Files").click();
  await expect(page.locator(".recent-entry b")).toHaveText(["shrubs.csv", "trees.csv"]);
  expect(await noticeOn(page).count()).toBe(0);
  await page.keyboard.press("Escape");

  await drop(page, "bad.lesson.json", "{}");
  await expect(noticeOn(page)).toContainText("not a Glassnet lesson");
  await page.evaluate(() => location.assign("#lesson=xor"));
  await expect(page.locator(".guide")).toBeVisible();
  await expect(noticeOn(page)).toHaveCount(0);
});

test("a pasted link opens after a slider or a checkbox was used, and without its scheme", async ({
  page,
}) => {
  await visit(page);
  await page.getByRole("slider", { name: "Noise" }).press("ArrowRight");
  await paste(page, "example.org/glassnet/#data=spiral");
  await expect(button(page, "Spiral")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Solid").check();
  await paste(page, "https://example.org/#data=xor");
  await expect(button(page, "XOR")).toHaveAttribute("aria-pressed", "true");
  await type(page, "Noise", "0.3");
  await paste(page, "#data=circle");
  await expect(page).toHaveURL(/data=xor&noise=0\.3/);
});
