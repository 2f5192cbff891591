import {
  button,
  epochOn,
  expect,
  expectAccessible,
  fingerprintOn,
  onPlot,
  test,
  trainTo,
  visit,
} from "./page";
import { drop, field, guideOn, noticeOn, openFile, savedFile, stranger, type } from "./sharing";

async function writeLesson(page) {
  await visit(page, "#data=circle&hidden=1&pace=fastest");
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  const editor = guideOn(page);
  await field(editor, "Lesson title").fill("Circles");
  await field(editor, "Step title").fill("Guess");
  await field(editor, "Introduction").fill(
    "See $x^2$ <img src=//evil.example/a onerror=alert(1)> ![b](//evil.example/b) [c](javascript:alert(1)) [rate](#lr)",
  );
  await editor.getByLabel("Ask a question").check();
  await field(editor, "Question").fill("Will one unit do?");
  await field(editor, "Choice 1").fill("Yes");
  await field(editor, "Choice 2").fill("No");
  await editor.getByLabel("Choice 2 is right").check();
  await field(editor, "Why (shown afterwards)").fill("It draws one line.");

  await button(page, "Add the workbench as a new step").click();
  await field(editor, "Step title").fill("Solve");
  await editor.getByText("You may change").click();
  await editor.getByLabel("Layer widths").check();
  await editor.getByLabel("Set a goal").check();
  await field(editor, "Epoch budget").fill("80");
  await button(page, "Add a condition").click();
  await field(editor, "At most").last().fill("6");
  await expectAccessible(page, ".guide");

  await expect(page).toHaveURL(/step=s/);
  await page.reload();
  await expect(field(editor, "Step title")).toHaveValue("Solve");
  await button(page, "Preview").click();
  await expect(editor.getByText("Hidden units ≤ 6")).toBeVisible();
  await button(page, "Edit").click();
  await button(page, "Share lesson").click();
  return field(page, "Lesson link").inputValue();
}

async function solve(page, link) {
  const elsewhere = [];
  page.on("request", (request) => request.url().includes("evil") && elsewhere.push(request.url()));
  await page.goto(link);
  const guide = guideOn(page);
  await expect(guide.locator("math msup")).toBeVisible();
  await expect(guide).toContainText("<img src=//evil.example/a");
  await expect(guide.locator("img, a")).toHaveCount(0);
  await button(guide, "rate").hover();
  await expect(page.locator(".workbench [data-pointed]")).toHaveAttribute("data-part", "lr");

  await guide.getByLabel("Yes").check();
  await button(page, "Show why").click();
  await expect(guide).toContainText("Not what you predicted");
  await button(page, "Next step").click();
  await type(guide, "Layer widths", "5");
  await expect(field(page, /^Learning rate/)).toBeDisabled();
  await button(page, "Train").click();
  await expect(guide).toContainText("Goal met.");
  expect(await epochOn(page)).toBe(80);
  await expectAccessible(page, ".guide");
  expect(elsewhere).toEqual([]);
}

test("a teacher writes a lesson, a student solves it, and its text stays text", async ({
  page,
  browser,
}) => {
  test.slow();
  const link = await writeLesson(page);
  const student = await browser.newContext();
  await solve(await student.newPage(), link);
  await student.close();
});

test("a lesson keeps the learner's place over a reload, and gives their own work back", async ({
  page,
}) => {
  await visit(page, "#data=spiral");
  await page.mouse.click(...(await onPlot(page, 0.3, 0.3)));
  await button(page, "Forward one epoch").click();
  await expect(page).toHaveURL(/epoch=1&/);
  const own = await fingerprintOn(page);

  await button(page, "Lessons").click();
  await expectAccessible(page, "dialog");
  await page.getByRole("button", { name: /3\. Why activations/ }).click();
  await page.getByRole("button", { name: /^Step 3/ }).click();
  const guide = guideOn(page);
  await guide.getByLabel("3–4").check();
  await type(guide, "Layer widths", "3");
  await expect(page).toHaveURL(/hidden=3&/);

  await page.reload();
  await expect(guide.getByLabel("3–4")).toBeChecked();
  await expect(field(guide, "Layer widths")).toHaveValue("3");
  await button(page, "Leave the lesson").click();
  await expect(guide).toBeHidden();
  await expect.poll(() => fingerprintOn(page)).toBe(own);
});

test("a link opens a step in Chinese, even with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    });
  });
  await page.goto("./#lesson=xor&step=2&lang=zh");
  await page.getByLabel("足够了").check();
  await expect(page.getByTestId("goal")).toContainText("测试准确率 ≥ 95%");
});

const SLOW_HOMEWORK = JSON.stringify({
  format: "glassnet-lesson",
  version: 2,
  id: "blobs",
  title: "Two blobs",
  steps: [
    {
      id: "part",
      title: "Part them",
      experiment: "#data=gauss&hidden=2",
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.9 }], epochs: 100_000 },
    },
  ],
});

test("a run that is handed in while it trains meets its goal, and the closed lesson can be found again", async ({
  page,
}) => {
  await visit(page);
  await drop(page, "blobs.lesson.json", SLOW_HOMEWORK);
  await expect(guideOn(page)).toContainText("Part them");
  await button(page, "Train").click();
  await expect.poll(() => epochOn(page)).toBeGreaterThan(30);
  await button(page, "Hand in").first().click();
  await expect(page.locator(".held")).toContainText("Goal met");
  await page.keyboard.press("Escape");

  await button(page, "Leave the lesson").click();
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: /^Two blobs/ }).click();
  await expect(guideOn(page)).toContainText("Part them");
  await button(page, "Leave the lesson").click();
  await button(page, "Lessons").click();
  await page.getByText("Sharing this computer?").click();
  await button(page, "Forget my progress").click();
  await expect(page.getByRole("button", { name: /^Two blobs/ })).toHaveCount(0);
});

test("an experiment that was saved or linked in the editor opens elsewhere, without the draft", async ({
  page,
  browser,
}) => {
  await visit(page, "#data=spiral");
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  await expect(page).toHaveURL(/guide=editing/);
  const fingerprint = await trainTo(page, 2);
  await expect(page).toHaveURL(new RegExp(fingerprint));
  await button(page, "Files").click();
  const file = await savedFile(page);

  const other = await stranger(browser, page.url());
  await expect(noticeOn(other)).toContainText("the experiment alone");
  await expect(other.getByTestId("fingerprint")).toHaveText(fingerprint);
  await button(other, "Restart").click();
  await expect(other.getByTestId("fingerprint")).not.toHaveText(fingerprint);
  await openFile(other, file);
  await expect(other.getByTestId("fingerprint")).toHaveText(fingerprint);
  await other.close();
});
