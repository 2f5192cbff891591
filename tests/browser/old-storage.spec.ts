// What version 0.2.1 left in a browser opens whole. The expected values are those its page showed.
import { readFileSync } from "node:fs";
import { readHandIn } from "../../web/src/lessons/hand-in";
import { button, expect, test, visit } from "./page";

const { shown, ...storage } = JSON.parse(
  readFileSync("tests/fixtures/format-1/storage.json", "utf8"),
);

/** Runs in the browser. */
async function restore({ localStorage: texts, databases }) {
  const revive = (_, value) => {
    if (!value?.$type) return value;
    if (value.$type === "undefined") return undefined;
    if (value.$type === "number") return Number(value.text);
    const bytes = Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
    return new globalThis[value.$type](bytes.buffer);
  };
  Object.assign(localStorage, texts);
  for (const { name, version, stores } of JSON.parse(JSON.stringify(databases), revive)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(records)) store.put(value, key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}

test.beforeEach(async ({ page }) => {
  await page.goto("./credits.txt"); // of the page's origin, with none of its code
  await page.evaluate(restore, storage);
});

async function visitInEnglish(page, hash = "#data=xor") {
  await visit(page, hash);
  await button(page, "English").click();
}

async function expectRun(page, { epoch, fingerprint, counts }) {
  await expect(page.getByTestId("fingerprint")).toHaveText(fingerprint);
  await expect(page.getByTestId("epoch")).toHaveText(epoch);
  await expect(page.getByText(counts)).toBeVisible();
}

async function reopen(page, autosave) {
  await visitInEnglish(page);
  await button(page, "Files").click();
  const entry = page.locator(".recent-entry", { hasText: autosave.summary });
  await expect(entry).toContainText(autosave.name);
  await entry.click();
  await expectRun(page, autosave);
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("the theme, language and size are as they were left", async ({ page }) => {
  const { theme, language, size } = shown.preferences;
  await visit(page);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  await expect(page.locator("html")).toHaveAttribute("data-size", size);
});

test("drawn points keep their change of rate, title, locks and pins", async ({ page }) => {
  const { points } = shown.autosaves;
  await reopen(page, points);
  await expect(page.getByRole("heading", { name: points.name })).toBeVisible();
  await expect(page.getByText(points.note)).toBeVisible();
  await expect(field(page, "Learning rate")).toHaveValue(points.rate);
  for (const name of points.locked) {
    await expect(page.getByLabel(name, { exact: true }).first()).toBeDisabled();
  }
  const pinsOn = (table) => {
    const [heads, ...rows] = [...table.rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent.trim()),
    );
    return rows.map((row) => Object.fromEntries(heads.map((head, i) => [head, row[i]])));
  };
  const table = page.getByRole("table").filter({ hasText: "Edits" });
  await expect.poll(() => table.evaluate(pinsOn)).toMatchObject(points.pins);
});

test("a sketch opens", ({ page }) => reopen(page, shown.autosaves.sketch));

test("an imported table opens with its classes", async ({ page }) => {
  const { table } = shown.autosaves;
  await reopen(page, table);
  for (const name of table.classes) await expect(page.getByText(name).first()).toBeVisible();
});

test("a long run opens from its stored weights, with no replay", async ({ page }) => {
  await reopen(page, shown.autosaves.long);
  // The speed is measured over the examples that this page has trained on: none.
  await page.getByRole("tab", { name: "Metrics" }).click();
  await expect(page.locator("dt", { hasText: "second" }).locator("+ dd")).toHaveText("–");
});

test("an address that names an autosave opens it", async ({ page }) => {
  const { crowded } = shown.autosaves;
  await visitInEnglish(page, crowded.address);
  await expectRun(page, crowded);
});

test("the pad has its drawing, and the corrections are under Your examples", async ({ page }) => {
  const { pad } = shown.autosaves;
  await reopen(page, pad);
  await expect(page.getByTestId("answer-built-in")).toHaveText(pad.answer);
  await page.getByRole("tab", { name: "Your examples" }).click();
  const examples = page.getByRole("button", { name: /^Remove this \d$/ });
  await expect(examples).toHaveText(shown.examples.map((label) => new RegExp(label)));
});

test("a teacher's draft opens in the editor", async ({ page }) => {
  const { title, steps, introduction, budget } = shown.draft;
  await visitInEnglish(page);
  await button(page, "Lessons").click();
  const lessons = page.getByRole("dialog").getByRole("combobox", { name: "Lesson" });
  const draft = lessons.getByRole("option", { name: title });
  await lessons.selectOption(await draft.getAttribute("value"));
  await button(page, "Edit").click();
  await expect(field(page, "Lesson title")).toHaveValue(title);
  await expect(field(page, "Step title")).toHaveValue(steps[0]);
  await expect(field(page, "Introduction")).toHaveValue(introduction);
  await page.getByRole("button", { name: /^Step 2/ }).click();
  await expect(field(page, "Step title")).toHaveValue(steps[1]);
  await expect(field(page, "Epoch budget")).toHaveValue(budget);
});

/** The pupil's name, and the very run that met the goal. */
async function expectHandIn(page, handIn) {
  await button(page, "Hand in").click();
  await expect(page.getByRole("dialog")).toContainText("Goal met");
  await expect(page.getByLabel("Your name")).toHaveValue(shown.pupil.name);
  const runIn = (link) => {
    const pairs = new URLSearchParams(link.split("#")[1]);
    return ["hidden", "epoch", "fingerprint"].map((key) => pairs.get(key));
  };
  const { entries } = readHandIn(await page.getByLabel("Hand-in link").inputValue());
  expect(entries.flatMap(({ run }) => (run ? [runIn(run)] : []))).toContainEqual(runIn(handIn));
}

test("a pupil's progress in the course is kept", async ({ page }) => {
  const { title, tally, prediction, handIn } = shown.pupil.course;
  await visitInEnglish(page);
  await button(page, "Lessons").click();
  const lesson = page.getByRole("button", { name: title });
  await expect(lesson).toContainText(tally);
  await lesson.click();
  await page.getByRole("button", { name: /^Step 3/ }).click();
  await expect(page.getByLabel(prediction)).toBeChecked();
  await expectHandIn(page, handIn);
});

test("a pupil's progress in a teacher's lesson is kept", async ({ page }) => {
  const { link, prediction, handIn } = shown.pupil.shared;
  await visitInEnglish(page, link);
  await expect(page.getByRole("radio", { name: prediction })).toBeChecked();
  await button(page, "Next step").click();
  await expectHandIn(page, handIn);
});
