// A user's table on the built page: ten times the rows in each format, and the largest table's memory.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { atMost } from "../figures.mjs";
import { visit } from "../visitor.mjs";
import { workbook } from "../workbooks.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(string | number | null)[][]} Cells the first row holds the names */

/** @type {(count: number) => Cells} with a column of text, and a gap in one row of ten */
function passengers(count) {
  const random = seedrandom("tables");
  const amount = () => Math.round(1e4 * random()) / 100;
  const row = () => {
    const [age, port] = [random() < 0.1 ? null : amount(), "CQS"[Math.floor(3 * random())]];
    return [age, port, amount(), amount(), amount(), amount(), Number(random() < 0.4)];
  };
  return [["age", "port", "a", "b", "c", "d", "label"], ...Array.from({ length: count }, row)];
}

/** @type {(cells: Cells) => string} */
const csv = (cells) => cells.join("\n");

/** @type {(cells: Cells) => string} */
function arff([names, ...rows]) {
  const types = names.map((name) => `@attribute ${name} ${name === "port" ? "{C,Q,S}" : "real"}`);
  return [...types, "@data", ...rows.map((row) => row.map((cell) => cell ?? "?"))].join("\n");
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, name: string) => Promise<unknown>} */
const save = (page, name) => Promise.all([page.waitForEvent("download"), press(page, name)]);

/** @type {(page: Page, button: string, path: string) => Promise<void>} */
async function choose(page, button, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(path);
}

/** @type {(page: Page, path: string) => Promise<void>} */
async function open(page, path) {
  await page.getByRole("button", { name: "Your own table" }).click();
  await choose(page, "Choose a file", path);
  await press(page, "Use this table");
  await page.getByText("rows are ready").waitFor();
}

/** @type {(action: () => Promise<unknown>) => Promise<number>} */
async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @type {(use: (path: string) => Promise<number[]>, contents: string | Uint8Array) => Promise<number[]>} */
async function withFile(use, contents) {
  const folder = mkdtempSync(join(tmpdir(), "glassnet-"));
  writeFileSync(join(folder, "table.txt"), contents);
  return use(join(folder, "table.txt")).finally(() => rmSync(folder, { recursive: true }));
}

const FORMATS = { CSV: csv, ARFF: arff, xlsx: (/** @type {Cells} */ Sheet) => workbook({ Sheet }) };

/** @type {import("../figures.mjs").Section} */
export async function* tables(stage, { wants }) {
  for (const [format, write] of Object.entries(FORMATS)) {
    if (!wants(format)) continue;
    /** @param {string} path */
    async function openAndPredict(path) {
      const { page, close } = await visit(stage, "");
      const times = [await timed(() => open(page, path))];
      if (format === "CSV") {
        await press(page, "Predict…");
        const predict = async () => {
          await choose(page, "Predict a file…", path);
          await save(page, "Save the predictions");
        };
        times.push(await timed(predict));
      }
      await close();
      return times;
    }
    const small = await withFile(openAndPredict, write(passengers(10_000)));
    const large = await withFile(openAndPredict, write(passengers(100_000)));
    for (const [i, time] of small.entries()) {
      yield {
        "Seven columns": `${i === 0 ? "Open" : "Predict"} ${format}`,
        "10,000 rows": { value: time, unit: " ms" },
        "100,000 rows": { value: large[i], unit: " ms" },
        "Times as long": atMost(large[i] / time, "×", 12),
      };
    }
  }
}

/** @type {import("../figures.mjs").Section} */
export async function* tableMemory(stage) {
  const random = seedrandom("tables");
  const row = () => Array.from({ length: 126 }, () => Math.floor(10 * random())).join();
  const [opening, exporting] = await withFile(
    async (path) => {
      const { page, megabytes, close } = await visit(stage, "");
      await open(page, path);
      await page.waitForTimeout(2000); // the autosave follows
      const peaks = [await megabytes("VmHWM")];
      await press(page, "Export");
      await save(page, "NumPy .py");
      peaks.push(await megabytes("VmHWM"));
      await close();
      return peaks;
    },
    Array.from({ length: 200_000 }, row).join("\n"),
  );
  yield {
    "Peak memory of the tab": "200,000 rows of 126 digits, 48 MB",
    Opening: atMost(opening, " MB", 1024),
    "Then exporting a program": atMost(exporting, " MB", 1024),
  };
}
