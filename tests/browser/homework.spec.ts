// One homework, from the editor to the marks.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { readLink } from "../../web/src/experiment/link";
import { readHandIn, writeHandIn } from "../../web/src/lessons/hand-in";
import { button, expect, expectAccessible, fingerprintOn, test, visit } from "./page";
import { drop, field, guideOn, paste, type } from "./sharing";

const MODEL = "Three lines are the fewest that close round the middle.";
const REASON = "Each unit draws one line, and it takes three of them to fence in the circle.";
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><path d="M10 55h100L60 5z" fill="none" stroke="black"/></svg>`;

const stepButton = (page, number) =>
  guideOn(page).getByRole("button", { name: new RegExp(`^Step ${number}`) });

async function goToStep(page, number) {
  await stepButton(page, number).click();
  await expect(stepButton(page, number)).toHaveAttribute("aria-current", "step");
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

async function train(page) {
  await button(page, "Train").click();
  await expect(page.getByTestId("goal")).toContainText(/Goal met|budget is spent/);
}

async function setHomework(page) {
  await visit(page, "#data=circle&hidden=1&lr=0.03&pace=fastest");
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  const editor = guideOn(page);
  const ask = async (kind, words) => {
    await editor.getByLabel("Ask a question").check();
    await editor.getByLabel("The answer is").selectOption(kind);
    await field(editor, "Question").fill(words);
    await editor.getByLabel("Marked").check();
  };
  const setGoal = async (control) => {
    await editor.getByText("You may change").click();
    await editor.getByLabel(control, { exact: true }).check();
    await editor.getByText("You may change").click();
    await editor.getByLabel("Set a goal").check();
    await field(editor, "Epoch budget").fill("100");
  };
  const addStep = async (title) => {
    await button(page, "Add the workbench as a new step").click();
    await field(editor, "Step title").fill(title);
  };
  await field(editor, "Lesson title").fill("Round the circle");
  await field(editor, "Step title").fill("One unit");
  await ask("choice", "What boundary can one unit draw?");
  await field(editor, "Choice 1").fill("A circle");
  await field(editor, "Choice 2").fill("A straight line");
  await editor.getByLabel("Choice 2 is right").check();

  await addStep("How few?");
  await ask("text", "How few units suffice, and why?");
  await field(editor, "Points for the answer").fill("3");
  await setGoal("Layer widths");
  await editor.getByLabel("Also ask for as few as possible").selectOption("units");
  await field(editor, "Full points up to").fill("3");
  await field(editor, "Points for the goal").fill("2");
  await field(editor, "Model answer (only you see it)").fill(MODEL);
  await expect(editor).toContainText("You have not met this goal yourself");
  await button(page, "Try it as a student").click();
  await type(editor, "Layer widths", "3");
  await train(page);
  await button(page, "Edit").click();
  await expect(editor).toContainText("You have met this goal. Hidden units: 3.");

  await addStep("Counting");
  await ask("number", "How many parameters has a 2-3-1 network?");
  await field(editor, "Right answer").fill("13");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Add a picture to “Introduction”").click(),
  ]);
  await chooser.setFiles({
    name: "a.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(PICTURE),
  });
  await expect(editor.getByRole("img", { name: "picture" })).toBeVisible();

  await addStep("Better inputs");
  await setGoal("Inputs");
  await button(page, "Add a condition").click();
  await editor.getByLabel("Figure").last().selectOption("inputs");
  await field(editor, "At most").last().fill("2");
  await expectAccessible(page, ".guide");

  await addStep("A coin's loss");
  await ask("number", "What is the loss of always saying fifty-fifty?");
  await field(editor, "Right answer").fill("0.693");
  await field(editor, "Tolerance, ±").fill("0.01");

  await button(page, "Share lesson").click();
  await expect(page.locator(".step-notes li")).toHaveText([/Step 2.*have met/, /Step 4.*not met/]);
  await expectAccessible(page, "dialog");
  const link = await field(page, "Lesson link").inputValue();
  const key = await saved(page, "Save the teacher's copy");
  expect([key.name, key.text]).toEqual([
    expect.stringMatching(/^TEACHER/),
    expect.stringContaining(MODEL),
  ]);
  for (const copy of [
    readLink(link).view.lessonText,
    (await saved(page, "Save the students' copy")).text,
  ])
    expect(copy).not.toMatch(/"answer"|fullPointsAt|Three lines/);
  await button(page, "Close").click();
  return link;
}

/** Does the homework in a browser of their own, and gives what `send` takes from the hand-in. */
async function asStudent(browser, link, name, work, send) {
  const page = await browser.newPage();
  await page.goto(link);
  await work(page, guideOn(page));
  await button(page, "Hand in").click();
  await field(page, "Your name").fill(name);
  const sent = await send(page, page.locator(".held li"));
  await page.close();
  return sent;
}

async function strongly(page, guide) {
  await guide.getByLabel("A straight line").check();
  await goToStep(page, 2);
  for (const units of ["6", "3", "2"]) {
    await type(guide, "Layer widths", units);
    await expect(page.getByTestId("epoch")).toHaveText("0");
    await train(page);
  }
  await expect(guide).toContainText("Your best so far is 3.");
  await field(guide, "Your answer").fill(REASON);
  const left = await fingerprintOn(page);
  await goToStep(page, 3);
  await expect(guide.getByRole("img", { name: "picture" })).toHaveJSProperty("naturalWidth", 120);
  await field(guide, "Your answer").fill("13");
  await goToStep(page, 2);
  await expect(field(guide, "Your answer")).toHaveValue(REASON);
  await expect.poll(() => fingerprintOn(page)).toBe(left);
  await goToStep(page, 4);
  for (const feature of [2, 3, 0, 1]) await guide.locator(".in-play button").nth(feature).click();
  await train(page);
  await goToStep(page, 5);
  await field(guide, "Your answer").fill("0,69");
  await expectAccessible(page, ".guide");
}

async function weakly(page, guide) {
  await guide.getByLabel("A circle").check();
  await goToStep(page, 2);
  await type(guide, "Layer widths", "8");
  await train(page);
  await expect(page.getByTestId("goal")).toContainText("2 points");
  await field(guide, "Your answer").fill("=8, more is better");
  await goToStep(page, 3);
  await field(guide, "Your answer").fill("about nine");
  await field(guide, "Your answer").blur();
  await expect(guide.getByRole("alert")).toContainText("cannot be read as a number");
  await expect(stepButton(page, 3)).toHaveText("3");
  await field(guide, "Your answer").fill("");
  await goToStep(page, 4);
  await train(page);
}

test("a five-question homework is set, answered by a strong, a weak and a cheating student, reordered and marked", async ({
  page,
  browser,
}, info) => {
  test.slow();
  const link = await setHomework(page);
  const strong = await asStudent(browser, link, "安娜", strongly, async (student, held) => {
    await expect(held).toHaveText([
      /A straight line/,
      /fence.*Goal met.*Layer widths 3/,
      /13/,
      /Goal met.*Inputs 2/,
      /0,69/,
    ]);
    await expectAccessible(student, "dialog");
    return field(student, "Hand-in link").inputValue();
  });
  const weak = await asStudent(browser, link, "波文", weakly, async (student, held) => {
    await expect(held).toHaveText([
      /A circle/,
      /Layer widths 8/,
      /No answer yet/,
      /Goal not met/,
      /No answer yet/,
    ]);
    return saved(student, "Save as a file");
  });
  // One takes the weak hand-in apart to claim fewer units and a friend's words. One signs a friend's link.
  const taken = readHandIn(weak.text);
  const run = taken.entries[1].run.replace("hidden=8", "hidden=3").replace("engine=2", "engine=1");
  const entries = taken.entries.with(1, { ...taken.entries[1], run, typed: REASON });
  const forged = writeHandIn({ ...taken, name: "陈成", entries });
  const signed = strong.replace(/student=[^&]+/, `student=${encodeURIComponent("丁丁")}`);

  // The teacher moves the second step to the front, and makes its budget one that nobody kept to.
  await goToStep(page, 2);
  await button(page, "Move this step earlier").click();
  await field(page, "Epoch budget").fill("20");
  await expect(guideOn(page)).toContainText("You have not met this goal yourself");
  await button(page, "Share lesson").click();
  const key = await saved(page, "Save the teacher's copy");
  await button(page, "Gradebook").click();
  await expect(field(page, "Paste hand-ins")).toBeVisible();
  const chat = `see https://example.org/#gid=0\n${strong.replace(/.{76}/g, "$&\n")}\nagain: ${strong}\n${forged}\n${signed}`;
  await paste(page, chat);
  await drop(page, "class.zip", zipSync({ [`波文/${weak.name}`]: Buffer.from(weak.text) }));
  const rows = page.locator(".class-table tbody tr");
  await expect(rows).toHaveText([
    /^安娜2✓Layer widths 3.*61 to mark$/,
    /^波文1✓Layer widths 8.*11 to mark$/,
    /^陈成0!Layer widths 3.*altered.*Same words as 安娜.*01 to mark$/,
    /^丁丁.*made under the name “安娜”.*0$/,
  ]);
  await expectAccessible(page, "dialog");

  const [opened] = await Promise.all([
    page.context().waitForEvent("page"),
    button(rows.first(), "Layer widths 3").click(),
  ]);
  expect(await fingerprintOn(opened)).toBe(readLink(readHandIn(strong).entries[1].run).fingerprint);
  await opened.close();

  await page.locator(".gradebook-tabs").getByText("Step 1").click();
  await expect(page.getByRole("dialog")).toContainText(MODEL);
  const markFor = (name) => page.getByRole("group", { name: `${name}: mark for answer 1` });
  await button(markFor("安娜"), "3").click();
  await field(markFor("波文"), "Points").fill("0.5");
  await button(markFor("陈成"), "0").click();
  await expectAccessible(page, "dialog");
  await button(page, "What their networks learnt").click();
  await expect(page.locator(".wall button")).toHaveText([/安娜/, /波文/, /陈成/, /丁丁/]);
  await page.locator(".gradebook-tabs").getByText("Step 2").click();
  await expect(page.locator(".bars tr")).toHaveText([
    "A circle2",
    "✓ A straight line1",
    "No answer that counts1",
  ]);

  await page.reload();
  await button(page, "Lessons").click();
  await button(page, "Gradebook").click();
  await expect(page.getByText("4 students. All is marked.")).toBeVisible();
  const { text: csv } = await saved(page, "Save CSV");
  expect(csv).toMatch(
    /^\ufeffname,1\. How few\?,2\. One unit,3\. Counting,4\. Better inputs,5\. A coin's loss,total,/,
  );
  const { data } = Papa.parse(csv.trim());
  expect(data.slice(1).map((row) => row.slice(0, 7).join())).toEqual([
    "安娜,5,1,1,1,1,9",
    "波文,1.5,0,,0,,1.5",
    "陈成,0,0,,0,,0",
    "丁丁,0,0,0,0,0,0",
  ]);
  expect(data[2]).toContain("'=8, more is better");

  const [keyFile, sentFile] = ["key.json", "sent.txt"].map((name) => info.outputPath(name));
  writeFileSync(keyFile, key.text);
  writeFileSync(sentFile, `${chat}\n${weak.text}`);
  const printed = execFileSync("node", ["dist/cli/glassnet.js", "check", keyFile, sentFile]);
  expect(`\ufeff${printed}`).toBe(
    (await saved(page, "Save every verdict")).text.replaceAll(
      "波文,1,",
      `波文,${chat.split("\n").length + 1},`,
    ),
  );

  const elsewhere = await browser.newPage();
  await elsewhere.goto(strong);
  await expect(elsewhere.getByRole("dialog")).toContainText(
    "“Round the circle”, which is not in this browser",
  );
  await drop(elsewhere, key.name, key.text);
  await expect(elsewhere.locator(".class-table tbody tr")).toHaveText([/^安娜.*61 to mark$/]);
  await elsewhere.close();
});

test("the editor keeps no value that it refused, and shares nothing that cannot be won", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, "#data=wave");
  await button(page, "Lessons").click();
  await button(page, "Write a lesson").click();
  const editor = guideOn(page);
  await editor.getByLabel("Set a goal").check();
  await field(editor, "Epoch budget").fill("");
  await field(editor, "Epoch budget").blur();
  await expect(field(editor, "Epoch budget")).toHaveValue("1000");
  await editor.getByLabel("Figure").selectOption("testAccuracy");
  await field(editor, "At least").fill("90");
  await field(editor, "At least").blur();
  await field(editor, "At least").selectText();
  await field(editor, "At least").pressSequentially("105");
  await field(editor, "At least").blur();
  await expect(editor).toContainText("It stays 90.");
  await expect(field(editor, "At least")).toHaveValue("90");
  await expect(button(editor, "Remove number 1")).toBeInViewport({ ratio: 1 });
  await field(editor, "Introduction").fill("x".repeat(7500));
  await expect(editor).toContainText("7,500 characters, and the limit is 5,000");

  const expectRefusal = async (words) => {
    await button(page, "Share lesson").click();
    await expect(page.getByRole("dialog")).toContainText(words);
    await expect(field(page, "Lesson link")).toHaveCount(0);
    await button(page, "Close").click();
  };
  await expectRefusal("“Test accuracy” cannot be computed here");
  await editor.getByLabel("Set a goal").uncheck();
  await editor.getByLabel("Ask a question").check();
  await button(page, "Add a choice").click();
  for (const number of [1, 2, 3]) await field(editor, `Choice ${number}`).fill(`c${number}`);
  await editor.getByLabel("Choice 2 is right").check();
  await button(page, "Remove number 2").click();
  await expect(editor.getByRole("radio", { checked: true })).toHaveCount(0);
  await expectRefusal("one of them as its answer");
});

test("training on past the budget says that it is spent", async ({ page }) => {
  await page.goto("./#lesson=descent&step=4");
  await guideOn(page).getByRole("radio").first().check();
  await page.locator("button.train").click();
  await expect(page.getByTestId("goal")).toContainText("The budget is spent", { timeout: 60_000 });
  await expect(button(page, "Restart with these settings")).toHaveCount(0);
  await type(page.locator("[data-part=lr]").first(), /^Learning rate/, "0.1");
  await expect(button(page, "Restart with these settings")).toBeVisible();
  await page.locator("button.train").click();
  await expect(page.getByTestId("goal")).toContainText(/budget of \d+ epochs is spent/);
  await expect(page.locator("button.train")).toContainText("Pause");
});

test("a dropped folder of version 1 hand-ins finds its lesson in a fresh browser", async ({
  page,
}, info) => {
  const [, link] = /^moons 3 (.*)/m.exec(
    readFileSync("tests/fixtures/format-1/course-hand-ins.txt", "utf8"),
  );
  // More than a browser reads of a folder at once.
  for (let i = 0; i < 120; i++) {
    mkdirSync(info.outputPath(`class/${i}`), { recursive: true });
    writeFileSync(info.outputPath(`class/${i}/work.txt`), link.replace("=Student", `=S${i}`));
  }
  await visit(page);
  await button(page, "Lessons").click();
  await button(page, "Gradebook").click();
  const { x, y } = await field(page, "Paste hand-ins").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data });
  await expect(page.locator(".class-table tbody td:last-child")).toHaveText(Array(120).fill("1"));
  await paste(page, "no links here");
  await expect(page.locator(".notice")).toContainText("There is no hand-in in this.");
});
