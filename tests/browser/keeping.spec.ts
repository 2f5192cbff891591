// Nothing that was made is lost to a tab, a preset, Undo, Back, a reload or a poor connection.
import { button, epochOn, expect, fingerprintOn, onPlot, test, visit } from "./page";
import {
  clickPlot,
  examplesOn,
  expectExamples,
  field,
  guideOn,
  importTable,
  noticeOn,
  openTab,
  scrubTo,
  type,
  undoButton,
} from "./sharing";

const places = (count) =>
  Array.from({ length: count }, (_, i) => [0.1 + i / 25, 0.3 + (i % 3) / 5]);
const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

/** Gives the number of points that there are afterwards. */
async function sketch(page, from, to) {
  const before = await examplesOn(page);
  await page.mouse.move(...(await onPlot(page, from, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await onPlot(page, to, 0.5)));
  await page.mouse.up();
  // One where the pen went down, and one for each 1.5% of the plot.
  const count = before + 1 + Math.floor((to - from) / 0.015);
  await expectExamples(page, count);
  return count;
}

test("a drawing outlasts a preset of another workspace, and a reload made there", async ({
  page,
}) => {
  await visit(page, "#data=empty");
  await clickPlot(page, ...places(12));
  await button(page, "Presets").click();
  await page.getByRole("button", { name: /^A wave, fitted/ }).click();
  await openTab(page, "Points");
  await expectExamples(page, 12);
  await clickPlot(page, [0.9, 0.9]);
  await openTab(page, "Curve");
  await page.reload();
  await expect(page.locator(".card-data")).toContainText("Wave");
  await openTab(page, "Points");
  await expectExamples(page, 13);
  await undoButton(page).click();
  await expectExamples(page, 12);
});

test("a drawing outlasts a reload in the very moment that its workspace is left", async ({
  page,
}) => {
  await visit(page, "#data=empty");
  await clickPlot(page, [0.9, 0.9]);
  await button(page, "Files").click();
  await expect(page.getByRole("dialog")).toContainText("1 point"); // it is stored
  await page.keyboard.press("Escape");
  await clickPlot(page, ...places(3));
  await button(page, "Curve").evaluate((tab) =>
    new MutationObserver(() => location.reload()).observe(tab, { attributes: true }),
  );
  await Promise.all([page.waitForEvent("load"), button(page, "Curve").click()]);
  await expect(page.locator(".card-data")).toContainText("Sine");
  await openTab(page, "Points");
  await expectExamples(page, 4);
});

test("Back and Undo keep to their own workspace, and Back takes no sketch away", async ({
  page,
}) => {
  await visit(page, "#data=sketch");
  const half = await sketch(page, 0.1, 0.41);
  await openTab(page, "Points");
  await expect(page).toHaveURL(/data=moons/);
  await openTab(page, "Curve");
  const whole = await sketch(page, 0.5, 0.81);
  await expect(page).toHaveURL(/data=sketch/);
  await page.goBack();
  await expect(button(page, "Points")).toHaveAttribute("aria-current", "true");
  await openTab(page, "Curve");
  await expectExamples(page, whole);
  await undoButton(page).click();
  await expectExamples(page, half);
  await expect(button(page, "Curve")).toHaveAttribute("aria-current", "true");
});

test("the timeline keeps its end through a change of tab and a reload", async ({ page }) => {
  await visit(page, "#data=sine&epoch=149");
  const end = await fingerprintOn(page);
  await scrubTo(page, 20);
  await openTab(page, "Points");
  await openTab(page, "Curve");
  await expect(timeline(page)).toHaveAttribute("max", "149");
  await page.reload();
  await expect(page.getByTestId("epoch")).toHaveText("20");
  await scrubTo(page, 149);
  await expect(page.getByTestId("fingerprint")).toHaveText(end);
});

test("the timeline's right end is where the run got to, in mid-epoch and with its edits", async ({
  page,
}) => {
  await visit(page, "#epoch=5&batches=4");
  await clickPlot(page, ...places(2));
  await type(page, "Learning rate", "0.2");
  await expectExamples(page, 502);
  const there = await fingerprintOn(page);
  await scrubTo(page, 2);
  await expectExamples(page, 500);
  await timeline(page).press("End");
  await expect(page.getByTestId("fingerprint")).toHaveText(there);
  await expect(field(page, "Learning rate")).toHaveValue("0.2");
  await expectExamples(page, 502);
});

test("a restart that leaves later points behind says so, and gives them back", async ({ page }) => {
  await visit(page, "#epoch=5");
  await clickPlot(page, ...places(18));
  await expectExamples(page, 518);
  await scrubTo(page, 0);
  await button(page, "Restart").click();
  await expect(noticeOn(page)).toContainText("left behind 18");
  await button(noticeOn(page), "Undo").click();
  await expect(timeline(page)).toHaveAttribute("max", "5");
  await scrubTo(page, 5);
  await expectExamples(page, 518);
});

test("pins outlast Undo and Back", async ({ page }) => {
  await visit(page, "#panel=compare&epoch=2");
  await button(page, "Pin this run").click();
  await button(page, "New weights").click();
  await expect(page).toHaveURL(/seed=2/);
  await button(page, "Forward one epoch").click();
  await expect(page.getByTestId("epoch")).toHaveText("1");
  await button(page, "Pin this run").click();
  for (const [act, seed] of [
    [() => undoButton(page).click(), 1],
    [() => page.goBack(), 2],
    [() => page.goBack(), 1],
  ]) {
    await act();
    await expect(page).toHaveURL(new RegExp(`seed=${seed}&`));
    await expect(page.locator(".comparison tbody tr")).toHaveCount(2);
  }
});

test("in Digits, Undo takes back a switched unit, and a click on an image that lay on a drawing", async ({
  page,
}) => {
  await visit(
    page,
    "#data=mnist&subset=300&testSubset=100&hidden=8&epoch=1&panel=mistakes&diagram=weights&pad=gAQAgAwA",
  );
  const before = await fingerprintOn(page);
  await page.locator('.unit[id$="-1-0"]').click();
  await page.getByLabel("Unit on").click();
  await expect(page.getByLabel("Unit on")).not.toBeChecked();
  await undoButton(page).click();
  await expect(page.getByLabel("Unit on")).toBeChecked();
  await expect(page.getByTestId("fingerprint")).toHaveText(before);

  const [strokes, image] = [page.locator(".pad path"), page.locator(".pad canvas")];
  const drawing = await strokes.getAttribute("d");
  await page.locator(".image-gallery button").first().click();
  await expect(image).toBeVisible();
  await page.locator(".pad").dragTo(page.locator(".pad"), { targetPosition: { x: 9, y: 9 } });
  await expect(image).toHaveCount(0);
  await undoButton(page).click();
  await expect(image).toBeVisible();
  await undoButton(page).click();
  await expect(strokes).toHaveAttribute("d", drawing);
});

test("a class that was drawn and erased leaves no output behind after a restart", async ({
  page,
}) => {
  await visit(page, "#data=empty");
  await clickPlot(page, [0.2, 0.2]);
  await button(page, "Another class").click();
  await clickPlot(page, [0.8, 0.8], [0.81, 0.8]);
  await expect(page.getByText("123 parameters")).toBeVisible();
  await button(page, "Erase points").click();
  await clickPlot(page, [0.8, 0.8]);
  await expectExamples(page, 1);
  await button(page, "Restart").click();
  await expect(page.getByText("105 parameters")).toBeVisible();
  await expectExamples(page, 1);
});

async function openEditor(page) {
  await visit(page, "#data=empty");
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  await field(page, "Step title").fill("First");
}

test("a lesson's preview is a workbench of its own, and leaves the editor's as it was", async ({
  page,
}) => {
  await openEditor(page);
  await clickPlot(page, ...places(3));
  await type(page, "Learning rate", "0.2");
  await expectExamples(page, 3);
  await button(page, "Preview").click();
  await expect(guideOn(page).getByRole("heading", { name: "First" })).toBeVisible();
  await expect(field(page, "Learning rate")).toHaveValue("0.01");
  await button(page, "Edit").click();
  await expect(field(page, "Learning rate")).toHaveValue("0.2");
  await expectExamples(page, 3);
  await page.keyboard.press("Control+z");
  await expect(field(page, "Learning rate")).toHaveValue("0.01");
  await expect(field(page, "Step title")).toHaveValue("First");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a deleted step comes back without undoing what was typed since", async ({ page }) => {
  await openEditor(page);
  await button(page, "Add the workbench as a new step").click();
  await field(page, "Step title").fill("Second");
  await button(page, "Delete this step").click();
  await expect(field(page, "Step title")).toHaveValue("First");
  await field(page, "Lesson title").fill("Typed since");
  await button(noticeOn(page), "Undo").click();
  await expect(button(page, "Step 2: Second")).toBeVisible();
  await expect(field(page, "Lesson title")).toHaveValue("Typed since");
});

test("in a tab that gets no frames, training goes on and is stored", async ({ page, context }) => {
  await visit(page, "#stop=40");
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.keyboard.press("Control+Enter");
  const other = await context.newPage();
  await visit(other);
  const stored = async () => {
    await button(other, "Files").click();
    const entries = other.locator(".recent-entry");
    await entries
      .first()
      .waitFor({ timeout: 1000 })
      .catch(() => {});
    const text = String(await entries.allInnerTexts());
    await other.keyboard.press("Escape");
    return text;
  };
  await expect.poll(stored).toContain("epoch 40");
  expect(await epochOn(page)).toBe(40);
});

test.describe("with no service worker, as on plain HTTP", () => {
  test.beforeEach(({ page }) => page.addInitScript("delete Navigator.prototype.serviceWorker"));

  test("what failed to load while the network was down loads once it is back", async ({ page }) => {
    await visit(page, "#data=empty");
    await page.route("**/*", (route) => route.abort());
    await clickPlot(page, [0.5, 0.5]);
    await page.getByRole("tab", { name: "Metrics" }).click();
    await expect(button(page, "Try again")).toBeVisible();
    await button(page, "Share").click();
    await expect(noticeOn(page)).toContainText("could not be loaded");
    await page.unrouteAll();

    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await button(page, "Try again").click();
    await button(page, "Show them anyway").click();
    await expect(page.locator(".metrics-panel")).toHaveCSS("display", "flex");
    await clickPlot(page, [0.2, 0.2]);
    await expect(page).toHaveURL(/&z=/);
    await button(page, "Share").click();
    await expect(page.locator(".copyable")).toHaveCSS("display", "flex");
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });

  test("when the site has been replaced, the page loads the new one with its table", async ({
    page,
  }) => {
    await visit(page);
    await importTable(page, "trees.csv");
    await expectExamples(page, 40);
    let isOld = true;
    await page.route("**/assets/*", (route) =>
      isOld ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await page.route(/\/$/, async (route) => {
      isOld &&= !route.request().isNavigationRequest();
      const html = await (await route.fetch()).text();
      await route.fulfill({
        contentType: "text/html",
        body: html.replaceAll("/assets/", "/assets/./"),
      });
    });
    await Promise.all([page.waitForEvent("load"), button(page, "Export").click()]);
    await expectExamples(page, 40);
    await button(page, "Export").click();
    await expect(button(page, "ONNX")).toBeVisible();
  });
});

for (const [what, hash, act] of [
  [
    "a lesson's progress",
    "#lesson=xor&step=2",
    (page) => guideOn(page).getByRole("radio").first().check(),
  ],
  [
    "a correction",
    "#preset=digits&pad=gAQAgAwA",
    (page) => page.locator(".correction button").nth(7).click(),
  ],
]) {
  test(`while ${what} cannot be stored the page shows that, and stores it once it can`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const refuse = (owner, method, isRefused) => {
        const usual = owner.prototype[method];
        owner.prototype[method] = function (...given) {
          if (!window.hasRoom && isRefused(given)) throw new DOMException("", "QuotaExceededError");
          return usual.apply(this, given);
        };
      };
      refuse(Storage, "setItem", ([key]) => key.includes("progress"));
      refuse(IDBObjectStore, "put", ([, key]) => key.includes("examples"));
    });
    await visit(page, hash);
    await expect(button(page, "Not saved")).toHaveCount(0);
    await act(page);
    await expect(noticeOn(page)).toContainText("storage is full");
    await button(page, "Dismiss").click();
    await button(page, "Train").click();
    await button(page, "Pause").click();
    await expect(button(page, "Not saved")).toBeVisible();
    await page.evaluate(() => Object.assign(window, { hasRoom: true }));
    await page.getByRole("button", { name: "Dark theme" }).click();
    await expect(button(page, "Not saved")).toHaveCount(0);
  });
}

test("the browser is asked to keep what was made, and Safari's refusal is passed on", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
  });
  await visit(page, "#data=empty");
  await clickPlot(page, [0.5, 0.5]);
  await expect(noticeOn(page)).toContainText("a week without a visit");
});
