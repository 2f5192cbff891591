// Files that the page must tell apart or put together: packed tables, encodings, and IDX pairs.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { bandFiles } from "../web/handwriting";
import { button, expect, test, visit } from "./page";

const drop = (page, files) =>
  page.evaluate(
    (given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of given)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]),
  );

const table = (header, labels) =>
  [header, ...Array.from({ length: 30 }, (_, i) => `${i}.5,${labels[i % labels.length]}`)].join(
    "\n",
  );

const pair = (start, count) =>
  Object.fromEntries(
    Object.entries(bandFiles(count)).map(([kind, bytes]) => [start + kind, bytes]),
  );

test("a table is known by what it holds, packed or not, and only then is its reader fetched", async ({
  page,
}) => {
  const sizes = [];
  page.on("response", async (response) => {
    if (response.url().endsWith(".js")) sizes.push((await response.body().catch(() => "")).length);
  });
  await visit(page);
  await page.waitForLoadState("networkidle");
  expect(Math.max(...sizes)).toBeLessThan(500_000);
  for (const [name, pack] of [
    ["pets.csv.gz", gzipSync],
    ["pets.gz", gzipSync],
    ["idx1.csv", String],
  ]) {
    await drop(page, { [name]: pack(table(`size,${name}`, ["cat", "dog"])) });
    await expect(page.getByText(`30 rows will be used, to predict ${name}`)).toBeVisible();
  }
  expect(Math.max(...sizes)).toBeGreaterThan(500_000);
});

test("GBK and Windows-1252 open with no option, and a choice overrules that", async ({ page }) => {
  const spelt = (header, labels) => ({ "a.csv": Buffer.from(table(header, labels), "latin1") });
  await visit(page);
  await drop(page, spelt("\xc9\xed\xb8\xdf,\xd0\xd4\xb1\xf0", ["\xc4\xd0", "\xc5\xae"]));
  await expect(page.getByText("2 classes: 女, 男")).toBeVisible();
  await expect(page.getByLabel("Encoding")).toHaveValue("gb18030");
  await drop(page, spelt("size,kind", ["caf\xe9 \x80", "tea"]));
  await expect(page.getByText("2 classes: café €, tea")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(page.getByText("2 classes: cafй Ђ, tea")).toBeVisible();
});

test("NA can be made a class", async ({ page }) => {
  await visit(page);
  await drop(page, { "a.csv": table("size,region", ["Asia", "Europe", "NA"]) });
  await expect(page.getByText("20 rows will be used")).toBeVisible();
  await page.getByLabel("NA is a category").check();
  await expect(page.getByText("3 classes: Asia, Europe, NA")).toBeVisible();
});

test("a typed time is counted like its column's", async ({ page }) => {
  const rows = Array.from({ length: 24 }, (_, hour) => `2024-03-01 ${hour}:00,${hour}.5`);
  await visit(page);
  await drop(page, { "a.csv": ["when,y", ...rows].join("\n") });
  await button(page, "Use this table").click();
  await button(page, "Predict…").click();
  const field = page.getByLabel("when (days since 2024-03-01)", { exact: true });
  await field.fill("2024-03-05 12:00");
  await expect(page.getByText("outside the range")).toBeVisible();
  await field.fill("2024-03-01 12:00");
  await expect(page.getByText("outside the range")).toBeHidden();
});

test("a test pair joins its training pair, and another data set replaces both", async ({
  page,
}) => {
  await visit(page);
  await drop(page, pair("train-", 50));
  await expect(page.getByText("40 to train, 10 to test")).toBeVisible();
  await drop(page, pair("t10k-", 12));
  await expect(page.getByText("50 to train, 12 to test")).toBeVisible();
  await drop(page, pair("other-", 20));
  await expect(page.getByText("16 to train, 4 to test")).toBeVisible();
});

test("transposed images are what is exported, with a test pair that came later", async ({
  page,
}) => {
  await visit(page, "#preset=digits&panel=code");
  await drop(page, pair("train-", 50));
  const program = page.locator(".code-panel pre");
  await expect(program).toContainText('"own-');
  const [before] = /own-\w+/.exec(await program.innerText());
  await page.locator(".card-data summary").click();
  await button(page, "Transpose").click();
  await expect(program).not.toContainText(before);
  await drop(page, pair("test-", 12));
  await expect(page.getByText("50 to train, 12 to test")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /Digit files/ }).click(),
  ]);
  const files = Object.entries(unzipSync(await readFile(await download.path())));
  const firstRows = files
    .filter(([name]) => name.includes("images"))
    .map(([, bytes]) => [...bytes.subarray(16, 16 + 28)]);
  // The first image's band covered its top ten rows, and now covers its left ten columns.
  const row = Array.from({ length: 28 }, (_, x) => (x < 10 ? 200 : 0));
  expect(firstRows).toEqual([row, row]);
});

test("two tables at once are refused, since either may be the one to train on", async ({
  page,
}) => {
  await visit(page);
  await drop(page, { "test.csv": table("a,b", [1, 2]), "train.csv": table("a,kind", ["x", "y"]) });
  await expect(page.locator(".notice")).toContainText("these 2 files one at a time");
});
