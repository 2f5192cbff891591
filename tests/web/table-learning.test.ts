// From a table to a result that can be trusted: its target, gaps, stopping, yardsticks and predictions.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mean, median } from "d3-array";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { finish } from "../../web/src/engine/evaluation";
import { scoresFor } from "../../web/src/engine/queries/table";
import { resolve } from "../../web/src/experiment/resolve";
import { packTable, unpackTable } from "../../web/src/experiment/table";
import { welcome } from "../../web/src/experiment/table-settings";
import { fitOf, newRowsOf } from "../../web/src/io/table/new-rows";
import { describeNote } from "../../web/src/io/table/notes";
import { openingFor } from "../../web/src/io/table/opening";
import { predictionsCsv } from "../../web/src/io/table/predictions";
import { textRecords } from "../../web/src/io/table/records";
import { glassnet, reportOf, scratchFolder } from "./command";
import { play, report } from "./engine";
import { fuzz, patience } from "./fuzzing";
import { lacks, sample } from "./optional";
import { refusal } from "./refusal";
import { Tab } from "./tab";
import { lines, read, readPacked, workOn } from "./table-reading";

/** Even between 0 and 1, and unrelated from column to column. */
const noise = (row, column) =>
  Number((Math.abs(Math.sin(row * 12.99 + column * 78.23) * 43_758) % 1).toFixed(4));
const csv = (header, rows, row) => `${header}\n${lines(rows, (i) => row(i).join())}`;

describe("the target", () => {
  const amounts = (i) => [1, 2, 3].map((column) => noise(i, column));
  test.for([
    [
      "is a first column of classes among measurements",
      "grade,a,b,c",
      (i) => ["ABC"[i % 3], ...amounts(i)],
      ["grade", "c"],
    ],
    [
      "is a last column that stands out as much",
      "sex,a,b,c,rings",
      (i) => ["MF"[i % 2], ...amounts(i), i % 23],
      ["rings", "sex"],
    ],
    [
      "is a last column of classes, with no question",
      "a,b,c,won",
      (i) => [...amounts(i), i % 2],
      ["won"],
    ],
    [
      "is a last column of yes or no, even among others",
      "sex,a,smokes,ill",
      (i) => ["MF"[i % 2], noise(i, 0), (i >> 1) % 2, (i >> 2) % 2],
      ["ill", "sex"],
    ],
    ["is the last of like columns, with no question", "a,b,c", amounts, ["c"]],
    [
      "goes by its name",
      "a,Survived,b,c",
      (i) => [noise(i, 0), i % 2, noise(i, 1), i % 3],
      ["Survived"],
    ],
    [
      "may be either of Y1 and Y2",
      "X1,X2,Y1,Y2",
      (i) => [noise(i, 0), ...amounts(i)],
      ["Y1", "Y2"],
    ],
  ])("%s", ([, header, row, candidates]) => {
    expect(read(csv(header, 60, row))).toMatchObject({ target: candidates[0], candidates });
  });

  test("Y2 is no input to Y1, and several targets must be numbers", () => {
    const file = csv("X1,kind,Y1,Y2", 30, (i) => [noise(i, 0), "ab"[i % 2], i + 0.5, i * i]);
    expect(read(file).inputs).toEqual(["X1", "kind: a", "kind: b"]);
    expect(read(file, { target: ["Y2", "Y1"] }).targets.slice(4, 6)).toEqual([4, 2.5]);
    expect(refusal(read, file, { target: ["Y1", "kind"] }).code).toBe("several-targets");
  });
});

test("PASSENGERID is an ID and acid is none, and a note may follow Y1 and Y2", () => {
  const row = (i) => [900 + 3 * i, i % 4, noise(i, 0), noise(i, 1), `note ${i}`];
  expect(read(csv("PASSENGERID,acid,Y1,Y2,note", 30, row)).inputs).toEqual(["acid"]);
});

test("a column of both numbers and text is not proposed, but one word for a gap is a gap", () => {
  const ticket = (i) => (i % 4 ? 1000 + i * i : `PC ${i}`);
  const file = csv("ticket,age,y", 40, (i) => [ticket(i), i % 5 ? noise(i, 0) : "unknown", i % 2]);
  expect(read(file)).toMatchObject({
    inputs: ["age"],
    filled: 8,
    skipped: [],
    notes: [
      expect.stringMatching(/"ticket" is not used.*"PC 0"/),
      expect.stringMatching(/"unknown".*lines 2, 7, 12/),
      expect.stringMatching(/^8 gaps/),
    ],
  });
});

describe("gaps", () => {
  const row = (i) => [i % 7 ? i * i : "", i % 9 ? "NS"[i % 2] : "", i === 3 ? "" : i % 2];
  const FILE = csv("size,side,y", 50, row);

  test("are filled in inputs, and only a gap in the target loses a row", () => {
    expect(read(FILE)).toMatchObject({
      inputs: ["size", "side: N", "side: S", "side: ?"],
      filled: 8 + 6,
      skipped: ['Line 5: "y" has no value.'],
    });
    expect(read(FILE, { missing: "drop" })).toMatchObject({ filled: 0, skipped: { length: 14 } });
  });

  test.for([{}, { dataSeed: 7, test: 60 }, { split: "last" }])(
    "get the median of the training rows alone, in training and in predictions: %o",
    async (settings) => {
      const table = read(FILE);
      const session = await play(workOn(table, settings), 3);
      onTestFinished(() => session.close());
      const { core, run } = session;
      const wanted = median(run.rowsOf("train"), (at) => table.values[4 * at]);
      expect(wanted).not.toBe(median(table.values.filter((_, i) => i % 4 === 0)));
      expect(core.rowOf(run, 0)[0]).toBe(wanted);
      const predict = (size) => finish(scoresFor(session, Float32Array.of(size, 1, 0, 0)));
      expect(predict(Number.NaN)).toEqual(predict(wanted));
    },
  );
});

test("the test rows have no say in where training stops, or in anything else", async () => {
  const row = (i) => [i % 6 ? noise(i, 0) : "", noise(i, 1), Number(noise(i, 1) > noise(i, 2))];
  const spoilt = (i) => (i < 80 ? row(i) : [1000 * i, "", i % 2]);
  const [one, other] = await Promise.all(
    [row, spoilt].map((each) => report(workOn(read(csv("a,b,y", 100, each)), { split: "last" }))),
  );
  expect(one.epoch).toBeLessThan(1000);
  expect(other).toMatchObject({ epoch: one.epoch, fingerprint: one.fingerprint });
  expect(other.test.loss).not.toBe(one.test.loss);
});

test("a table of under 20 rows trains on all of them, and says so", async () => {
  const xor = read("a,b,xor\n0,0,0\n0,1,1\n1,0,1\n1,1,0");
  expect(xor.isTiny).toBe(true);
  expect((await report(workOn(xor))).train).toMatchObject({ count: 4, accuracy: 1 });
  const held = async (rows) =>
    (await report(workOn(read(csv("x,y", rows, (i) => [i / 7, i * i]))), 1)).test.count;
  expect([await held(19), await held(20)]).toEqual([0, 4]);
});

test("the baseline guesses from the training rows, and is scored on the test rows", async () => {
  const last = { split: "last", patience: 0 };
  const labels = read(csv("x,y", 50, (i) => [noise(i, 0), i < 30 || i > 46 ? "no" : "yes"]));
  expect((await report(workOn(labels, last), 1)).baseline).toEqual({ accuracy: 0.3 });
  const amounts = read(csv("x,y", 50, (i) => [noise(i, 0), i + 0.5]));
  const { baseline } = await report(workOn(amounts, last), 1);
  expect(baseline.mae).toBeCloseTo(45 - 20);
  expect(baseline.rmse).toBeCloseTo(Math.sqrt(25 ** 2 + 8.25));
});

test("shuffling an input of a linear fit loses twice its share of the variance", async () => {
  const row = (i) => {
    const [a, b, idle, side] = [noise(i, 0), noise(i, 1), noise(i, 2), Number(noise(i, 3) > 0.5)];
    return [idle, b, "NS"[side], a, 3 * a + 2 * b + side / Math.sqrt(3)];
  };
  const linear = { hidden: [], activation: ["tanh"], test: 50, stop: 30 };
  const { importance } = await report(workOn(read(csv("idle,b,side,a,y", 2000, row)), linear));
  expect(importance.map(({ input }) => input)).toEqual(["a", "b", "side", "idle"]);
  for (const [i, variance] of [9, 4, 1, 0].entries())
    expect(importance[i].mean).toBeCloseTo((2 * variance) / 14, 1);
});

test("typed rows may end in several targets, each with its own scale and score", async () => {
  const rows = lines(9, (i) => [i, 2 * i, 5000 - 300 * i].join()).replaceAll("\n", ";");
  const link = `#data=rows&task=regression&outputs=2&rows=${rows}&hidden=&scaling=standard&stop=600`;
  const { outputs, perTarget, train } = await report(link);
  expect(outputs[4]).toEqual([expect.closeTo(8, 2), expect.closeTo(3800, 0)]);
  expect(train.rmse).toBeCloseTo(mean(perTarget, ({ rmse }) => rmse));
});

describe("rows to predict", () => {
  const row = (i) => [
    20_240_100 + (i % 30),
    `2024-03-0${1 + (i % 9)} 12:00`,
    ["Red", "blue", ""][i % 3],
    i % 2,
  ];
  const { names } = read(csv("serial time,when,colour,y", 30, row), {
    inputs: ["1", "2", "3"],
  }).table;
  const recordsOf = (text) => textRecords(Buffer.from(text));

  test("are found by name in any order, and counted from where training's were", () => {
    const records = recordsOf(
      "Colour;ID;When;Serial_Time\nRED;007;2024-03-03;20240105\n;8;;\nx;y\ngreen;9;2024-03-01 12:00;20240101",
    );
    const rows = newRowsOf(records, names);
    expect(fitOf(records, names)).toBe("questions");
    const gap = Number.NaN;
    expect([...rows.values]).toEqual([
      5,
      1.5,
      1,
      0,
      0,
      gap,
      gap,
      0,
      0,
      1,
      0,
      0,
      0,
      0,
      0,
      1,
      0,
      0,
      0,
      0,
    ]);
    expect(rows.notes.map(describeNote).join()).toMatch(/"green".*2 gaps.*Line 4/);
    const scores = Float32Array.of(0.25, 0.75, 1, 0, 1, 0, 0.5, 0.5);
    expect([...predictionsCsv({ ...rows, names, scores, hasProbabilities: true })].join("")).toBe(
      "ID,prediction,p(0),p(1)\n007,1,0.25,0.75\n8,0,1,0\ny,,,\n9,0,0.5,0.5\n",
    );
  });

  test("are refused if a column is lacking, or is not what it was", () => {
    const predict = (text) => refusal(newRowsOf, recordsOf(text), names).text;
    expect(predict("serial time,y\n1,2")).toContain('lacks "when", "colour"');
    expect(predict("serial time,when,colour\nsoon,2024-01-01,a\nlate,2024-01-02,b")).toContain(
      '"soon"',
    );
  });

  test.for(["x\n1.5\n-2\n", "1.5\n-2", "x;y\n1,5;\n-2;"])("may be a single column: %j", (text) => {
    const lone = read(csv("x,y", 9, (i) => [i / 7, i * i])).table.names;
    expect([...newRowsOf(recordsOf(text), lone).values]).toEqual([1.5, -2]);
  });

  test("never fail in a way that cannot be explained", patience, () => {
    const cell = fc.constantFrom(
      "",
      "1",
      "2,5",
      '"',
      "red",
      "NA",
      "2024-03-01",
      "1/2/2024",
      "Total",
    );
    const body = fc.array(fc.array(cell, { maxLength: 4 }).map((cells) => cells.join(";")));
    const property = fc.property(fc.boolean(), body, (isNamed, rows) => {
      const text = (isNamed ? "serial time;when;colour\n" : "") + rows.join("\n");
      expect(refusal(() => newRowsOf(recordsOf(text), names)).code).not.toBe("unexpected");
    });
    fc.assert(property, fuzz);
  });
});

test("the command line predicts several targets, in their own units and in the file's order", () => {
  const folder = scratchFolder();
  const [table, run, more] = ["table.csv", "run", "more.csv"].map((name) => join(folder, name));
  const row = (i) => [noise(i, 0), 10 * noise(i, 0), 1_700_000_000 - 1000 * noise(i, 0)];
  writeFileSync(table, csv("x,up,down", 100, row));
  writeFileSync(more, "id,x\nb,0.8\na,0.3\n");
  const printed = glassnet("table", table, "--target", "up,down", "--save", run).stdout;
  expect(JSON.parse(printed)).toMatchObject({ target: ["up", "down"], task: "regression" });
  const [header, ...rows] = glassnet("predict", run, more).stdout.trim().split("\n");
  expect(header).toBe("id,prediction_up,prediction_down");
  expect(rows.map((line) => line.split(",").map((cell, i) => (i ? Number(cell) : cell)))).toEqual([
    ["b", expect.closeTo(8, 0), expect.closeTo(1_699_999_200, -2)],
    ["a", expect.closeTo(3, 0), expect.closeTo(1_699_999_700, -2)],
  ]);
  expect(reportOf(run).perTarget.map(({ r2 }) => r2 > 0.99)).toEqual([true, true]);
});

describe("a table's settings", () => {
  const opening = openingFor(
    read(csv("a,b,c,y", 40, (i) => [0, 1, 2, 3].map((j) => noise(i, j)))).table,
  );

  test("leave with it, but for those that the user has changed, and come back with Undo", async () => {
    const tab = await Tab.open("");
    onTestFinished(() => tab.close());
    const { suited, patch, assets } = opening;
    await tab.do((workbench) => workbench.change({ ...suited, ...patch, stop: 30 }, { assets }));
    await tab.do((workbench) => workbench.setView({ across: 2, up: 0 }));
    await tab.do((workbench) => workbench.change({ hidden: [3] }));
    await tab.do((workbench) => workbench.change({ data: "circle" }));
    expect(tab.settings).toEqual(resolve({ data: "circle", hidden: [3] }));
    expect(tab.hash).not.toMatch(/stop|across|up=|patience/);
    await tab.do((workbench) => workbench.undo());
    expect(tab.hash).toMatch(/stop=30.*across=2&up=0/);
  });

  test("give way to locks, and to a network that the user has built", () => {
    const open = resolve({ hidden: [5], penalty: "l1" });
    expect(welcome(opening.suited, open, new Map(), (key) => key === "validation")).toEqual({
      activation: ["gelu"],
      stop: 1000,
    });
  });
});

test("a large table keeps its columns of digits in bytes, and comes back the same", () => {
  const inputs = ["a", "b", "c", "d"];
  const names = { columns: [], inputs, targets: ["y"], classes: [] };
  const kinds = [
    (i) => i % 255,
    (i) => i % 256,
    (i) => (i % 5 ? 1 : Number.NaN),
    (i) => (i % 2) / 2,
  ];
  const values = new Float32Array(4e6).map((_, i) => kinds[i % 4](i >> 2));
  const bytes = packTable({ names, values, targets: new Float32Array(1e6) });
  expect(bytes.length).toBeCloseTo(1e6 * (1 + 4 + 1 + 4 + 4), -4);
  expect(unpackTable(bytes).values.every((value, i) => Object.is(value, values[i]))).toBe(true);
});

test.skipIf(lacks("GLASSNET_SAMPLES", "the tables of courses")).for([
  ["titanic-train.csv", "Survived", 891, 0.78],
  ["letterdata.csv", "letter", 300, 0.5],
  ["diabetes.arff", "class", 120, 0.6],
  ["ENB2012_data.xlsx", "Y1", 768, 0.98],
])("%s is learnt as it comes", async ([name, target, rows, least]) => {
  const table = await readPacked(readFileSync(sample(`tables/${name}`)));
  expect(table).toMatchObject({ target, targets: { length: rows } });
  const { test: score } = await report(workOn(table));
  expect(score.accuracy ?? score.r2).toBeGreaterThan(least);
});

test("the first plot has the two inputs that say most, unless one only repeats the other", () => {
  const level = (i, column) => Math.round(noise(i, column));
  const plotted = (b) => {
    const y = (i) => 9 * level(i, 2) + 8 * b(i) + 4 * noise(i, 4);
    const row = (i) => [noise(i, 1), level(i, 2), b(i), noise(i, 4), y(i)];
    return openingFor(read(csv("idle,a,b,c,y", 400, row)).table).plotted;
  };
  expect(plotted((i) => level(i, 3))).toMatchObject({ across: 1, up: 2 });
  expect(plotted((i) => 2 * level(i, 2)).up).toBe(3);
});

test.for([
  [300, 26, { validation: 10, lambda: 0.01 }],
  [520, 26, { validation: 20, lambda: 0.002 }],
  [100, 9, { validation: 20, lambda: 0.01 }],
] as const)("%i rows of %i classes stop early, with %o", ([rows, classes, expected]) => {
  const table = read(csv("a,b,label", rows, (i) => [noise(i, 0), noise(i, 1), `c${i % classes}`]));
  expect(workOn(table).experiment.settings).toMatchObject({ patience: 100, ...expected });
});
