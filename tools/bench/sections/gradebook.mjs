// A class of 200 hands in five runs each, no two alike, and the page and the command mark them.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { runnerImport } from "vite";
import { root } from "../../setup/shell.mjs";
import { atMost } from "../figures.mjs";
import { visit } from "../visitor.mjs";

const STUDENTS = 200;
const FOLDER = join(root, "build/bench/gradebook");
const [LESSON, SENT] = ["lesson.json", "hand-ins.txt"].map((name) => join(FOLDER, name));

/** Each step's start, its budget, which every student uses up, and the widths that they choose among. */
const STEPS = /** @type {const} */ ([
  ["data=circle", 300, ["2", "3", "4", "6"]],
  ["data=xor&activation=relu", 300, ["2", "3", "4", "8"]],
  ["data=moons", 300, ["4", "8", "4,4", "8,8"]],
  ["data=spiral", 500, ["8", "16", "8,8", "12,8"]],
  ["data=sine", 1000, ["3", "8", "16", "8,8"]],
]);

const lesson = {
  format: "glassnet-lesson",
  version: 2,
  id: "benchmark",
  copy: "teacher",
  title: "Five shapes",
  steps: STEPS.map(([experiment, epochs], i) => ({
    id: `shape${i}`,
    title: experiment.split(/[=&]/)[1],
    experiment,
    controls: ["hidden", "seed"],
    question: { kind: "text", ask: "How few units suffice, and why?", marked: true },
    goal: {
      conditions: [
        i < 4 ? { figure: "testAccuracy", atLeast: 0.95 } : { figure: "testRmse", atMost: 0.15 },
      ],
      epochs,
      fewest: "units",
    },
  })),
};

/** @type {(...options: string[]) => string} */
const check = (...options) =>
  execFileSync("node", [join(root, "dist/cli/glassnet.js"), "check", LESSON, SENT, ...options], {
    encoding: "utf8",
    stdio: "pipe",
  });

/** The runs get their fingerprints from a first check, which is not timed. */
export async function writeClass() {
  /** @type {{ module: { writeHandIn(contents: object): string } }} */
  const { module } = await runnerImport(join(root, "web/src/lessons/hand-in.ts"));
  const write = (/** @type {string[]} */ fingerprints) => {
    const links = Array.from({ length: STUDENTS }, (_, student) => {
      const entries = STEPS.map(([start, epochs, widths], i) => ({
        step: `shape${i}`,
        typed: `Answer ${i} of student ${student}. ${"Each unit adds one bend. ".repeat(6)}`,
        run: `#${start}&hidden=${widths[(student + i) % widths.length]}&seed=${student}&stop=${epochs}&epoch=${epochs}&fingerprint=${fingerprints[student * STEPS.length + i] ?? 0}`,
      }));
      const name = `Student ${student + 1}`;
      return module.writeHandIn({
        lesson: lesson.id,
        title: "",
        name,
        sender: name,
        time: 0,
        entries,
      });
    });
    writeFileSync(SENT, links.join("\n"));
  };
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(LESSON, JSON.stringify(lesson));
  write([]);
  const rows = /** @type {{ fingerprint?: string }[]} */ (
    Papa.parse(check(), { header: true }).data
  );
  const fingerprints = rows.flatMap(({ fingerprint }) => fingerprint || []);
  if (new Set(fingerprints).size !== STUDENTS * STEPS.length)
    throw new Error("Not every run was replayed.");
  write(fingerprints);
}

/** @type {(work: () => unknown) => Promise<import("../figures.mjs").Figure>} */
async function timed(work) {
  const start = performance.now();
  await work();
  return atMost((performance.now() - start) / 1000, " s", 10);
}

/** @type {import("../figures.mjs").Section} */
export async function* gradebook(stage) {
  await writeClass();
  yield {
    What: "200 students, five runs each: `glassnet check --gradebook`",
    Measured: await timed(() => check("--gradebook")),
  };

  const { page, close } = await visit(stage, "");
  const press = (/** @type {string} */ name) =>
    page.getByRole("button", { name, exact: true }).click();
  await press("Lessons");
  await press("Gradebook");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose files…")]);
  const marked = async () => {
    await chooser.setFiles([LESSON, SENT]);
    await page.locator(`.class-table tbody tr:nth-child(${STUDENTS})`).waitFor();
  };
  yield {
    What: "The same in the page, from the files to the table",
    Measured: await timed(marked),
  };
  await close();
}
