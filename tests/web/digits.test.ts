import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { modelOf, packModel, unpackModel } from "../../web/src/engine/digits/model";
import { readDrawing, snapped, writeDrawing } from "../../web/src/experiment/drawing";
import { assetsFrom } from "../../web/src/experiment/hash";
import { packExamples } from "../../web/src/experiment/own-examples";
import { resolve } from "../../web/src/experiment/resolve";
import { workFrom } from "../../web/src/experiment/work";
import { glassnet, scratchFolder } from "./command";
import { engine, play, report } from "./engine";
import { draw, FORMS, inRow } from "./handwriting";

test("any drawing comes back from its text, and any text reads as whole points on the pad", () => {
  const coordinate = fc.double({ min: -1, max: 2, noNaN: true });
  const stroke = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }).map((s) => s.flat());
  const comesBack = (strokes) => void expect(readDrawing(writeDrawing(strokes))).toEqual(strokes);
  for (const isWide of [false, true]) {
    const drawing = fc.array(stroke.map((each) => snapped(each, isWide)));
    fc.assert(fc.property(drawing, comesBack), { seed: 1 });
  }
  // As links have always had it: the square's corners. On a wide pad it lies in the middle.
  expect(readDrawing("AAAA____")).toEqual([[0, 0, 1, 1]]);
  expect(readDrawing("w.AAAA____")[0].map((at) => at.toFixed(2))).toEqual([
    "-0.50",
    "0.00",
    "1.50",
    "1.00",
  ]);
  const isOnPad = (points) =>
    points.length % 2 === 0 && points.every((at) => Math.abs(at - 0.5) < 1.001);
  fc.assert(
    fc.property(fc.string(), (text) => readDrawing(text).every(isOnPad)),
    { seed: 1 },
  );
});

test("a packed model keeps its shape, and its weights to within a tenth of their size", async () => {
  const model = modelOf((await play("data=mnist&subset=1&testSubset=1&hidden=9,5", 0)).run);
  const { architecture, parameters } = unpackModel(engine.core, packModel(engine.core, model));
  expect(architecture).toEqual({ ...model.architecture, dropout: new Float64Array() });
  const errors = parameters.map((value, i) => value - model.parameters[i]);
  expect(Math.hypot(...errors) / Math.hypot(...model.parameters)).toBeLessThan(0.1);
});

test("the built-in reader weighs at most 400 KB", () => {
  expect(readFileSync("web/public/models/digits.bin").length).toBeLessThanOrEqual(400_000);
});

test("generated and own digits join the training images, and never the test images", async () => {
  const assets = assetsFrom([packExamples([{ image: new Uint8Array(784), label: 3 }])]);
  const [own] = assets.keys();
  const settings = resolve({ data: "mnist", subset: 1000, testSubset: 50, generated: 70, own });
  const { train, test: tested } = await report(workFrom(settings, assets), 0);
  expect([train.count, tested.count]).toEqual([1000 + 70 + 1000 / 200, 50]);
}, 30_000);

function classify(text, ...options) {
  const file = join(scratchFolder(), "drawings.jsonl");
  writeFileSync(file, text);
  return glassnet("classify", file, ...options);
}

test("classify reads each line, at any scale and place, and gives null for a blank", () => {
  const far = draw(FORMS.four).map((stroke) => stroke.map(([x, y]) => [1e9 + x, y - 1e9]));
  const lines = [draw(FORMS.seven), far, draw(FORMS.one), []].map((strokes) => ({ strokes }));
  const { stdout } = classify(
    `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\n\n`,
  );
  const answers = stdout.trim().split("\n").map(JSON.parse);
  expect(answers.map(({ digit }) => digit)).toEqual([7, 4, 1, null]);
  expect(answers[0].probabilities.reduce((sum, share) => sum + share)).toBeCloseTo(1, 4);
}, 30_000);

test("classify gives the text and value of numbers and sums, and a digit only for one alone", () => {
  const { one, four, seven, plus, letterA } = FORMS;
  const rows = [[seven], [seven, one, four], [one, plus, seven], [letterA], []];
  const lines = rows.map((row) =>
    JSON.stringify({ strokes: inRow(row.map((form) => draw(form))) }),
  );
  const answers = classify(lines.join("\n")).stdout.trim().split("\n").map(JSON.parse);
  expect(answers).toMatchObject([
    { digit: 7, text: "7", value: 7, probabilities: { length: 10 } },
    { digit: null, text: "714", value: 714, probabilities: [] },
    { digit: null, text: "1+7", value: 8 },
    { digit: null, text: "?", value: null },
    { digit: null, text: null, value: null },
  ]);
}, 30_000);

test("classify names a faulty line, and refuses a run that is not on images", () => {
  const faulty = classify('{"strokes": []}\n{"strokes": [[[1]]]}');
  expect(faulty).toMatchObject({ status: 2, stdout: "" });
  expect(faulty.stderr).toContain("Line 2 is not a drawing");
  const strokes = inRow(Array(101).fill(draw(FORMS.seven)));
  const crowded = classify(`{"strokes": []}\n\n${JSON.stringify({ strokes })}`);
  expect(crowded).toMatchObject({ status: 2, stdout: "" });
  expect(crowded.stderr).toContain("Line 3 cannot be read. The limit is 100 digits");
  expect(classify("", "--model", "#data=moons").stderr).toContain("does not classify images");
}, 30_000);
