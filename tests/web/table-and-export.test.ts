import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvOf } from "../../web/src/io/csv";
import { float32Text } from "../../web/src/io/float32";
import { glassnet, scratchFolder } from "./command";

test("a table goes in, and its predictions come out in the user's names and units", () => {
  const folder = scratchFolder();
  const rows = Array.from({ length: 50 }, (_, i) => `${i + 1};${i},5;${5000 + 100 * i}`);
  writeFileSync(join(folder, "flats.csv"), ["No.;area, m2;rent", ...rows, "51;9;"].join("\r\n"));
  const read = glassnet(
    "table",
    join(folder, "flats.csv"),
    "--inputs",
    '"area, m2"',
    "--target",
    "3",
    "--save",
    join(folder, "run"),
  );
  expect(JSON.parse(read.stdout)).toEqual({
    kind: "table",
    rows: 50,
    skipped: 1,
    filled: 0,
    inputs: ["area, m2"],
    target: "rent",
    task: "regression",
    classes: [],
  });
  expect(read.stderr).toContain("Line 52");

  expect(
    glassnet("export", join(folder, "run"), "--format", "csv", "--out", join(folder, "out.csv")),
  ).toMatchObject({
    status: 0,
    stdout: "",
  });
  const { data } = Papa.parse(readFileSync(join(folder, "out.csv"), "utf8").trim(), {
    header: true,
    dynamicTyping: true,
  });
  expect(data[1]).toMatchObject({ "area, m2": 1.5, rent: 5100 });
  expect(data.filter(({ split }) => split === "test")).toHaveLength(10);
  expect(Math.max(...data.map(({ rent, prediction }) => Math.abs(prediction - rent)))).toBeLessThan(
    250,
  );
});

test("a table that cannot be used is one line on standard error, with status 2", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "empty.csv"), "");
  expect(glassnet("table", join(folder, "empty.csv"))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "glassnet: This file is empty.\n",
  });
});

test("a float32 is written briefly, and reads back exactly", () => {
  expect(float32Text(Math.fround(5.1))).toBe("5.1");
  const finite = fc.float({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(finite, (value) => Math.fround(Number(float32Text(value))) === value),
    { seed: 1, numRuns: 1000 },
  );
});

test("no cell starts a formula, wherever a spreadsheet splits the line, and numbers stay numbers", () => {
  const csv = csvOf([["=1", " +1", "@a", "-a", "a;=1", "a\n=1", "a\t=1"]]);
  expect(csv.split(/[,;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  expect(csvOf([["-1", -2.5]])).toBe("-1,-2.5");
});

test("the classes + and - go from a gzipped table to its exported CSV as they are", () => {
  const [table, run, out] = ["signs.csv.gz", "run", "out.csv"].map((name) =>
    join(scratchFolder(), name),
  );
  const rows = Array.from({ length: 20 }, (_, i) => `${i}.5,${i < 10 ? "-" : "+"}`);
  writeFileSync(table, gzipSync(["x,sign", ...rows].join("\n")));
  glassnet("table", table, "--save", run);
  glassnet("export", run, "--format", "csv", "--out", out, "--epochs", "0");
  const lines = readFileSync(out, "utf8").trim().split("\n").slice(1);
  expect(lines.map((line) => line.split(",", 2).join())).toEqual(rows);
  expect(csvOf([["+/-", "--", "-1e-7", "+A1", "-1+A1"]])).toBe(`+/-,--,-1e-7,"'+A1","'-1+A1"`);
});

test("drawings that PowerShell wrote in UTF-16 are read", () => {
  const file = join(scratchFolder(), "seven.jsonl");
  writeFileSync(file, '\ufeff{"strokes": [[[0, 0], [60, 0], [20, 100]]]}\r\n', "utf16le");
  expect(JSON.parse(glassnet("classify", file).stdout).digit).toBe(7);
});
