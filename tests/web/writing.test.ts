import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEARN, withoutBatchNorm } from "../../tools/cli/built-in-reader";
import { workOut } from "../../web/src/engine/digits/arithmetic";
import { loadBuiltIn, modelOf } from "../../web/src/engine/digits/model";
import { trainReader } from "../../web/src/engine/digits/reader-run";
import { imageOf, readerFor } from "../../web/src/engine/digits/reading";
import { marksIn, transcribe } from "../../web/src/engine/digits/writing";
import { hashOf } from "../../web/src/experiment/hash";
import { engine, play } from "./engine";
import { draw, FORMS, inRow } from "./handwriting";

const { core } = engine;
const reader = readerFor(core, await loadBuiltIn(core, (at) => readFile(join("web/public", at))));

const flat = (strokes) => strokes.map((stroke) => stroke.flat());
const marksOf = (strokes) => marksIn(core, reader, flat(strokes));
const textOf = (strokes) => transcribe(marksOf(strokes), reader).text;
const row = (names, gap = 0.25) =>
  inRow(
    names.split(" ").map((name) => draw(FORMS[name])),
    () => gap,
  );
const moved = (strokes, move) => strokes.map((stroke) => stroke.map(move));
const lowered = (strokes, by) => moved(strokes, ([x, y]) => [x, y + by]);

test.each([
  ["0714", { value: 714 }],
  ["2+3*4-10/4", { value: 11.5 }],
  ["8/4/2", { value: 1 }],
  ["-3*-2=", { value: 6 }],
  ["1/10+2/10=3/10", { value: 0.3, holds: true }],
  ["7*8=54", { value: 56, holds: false }],
  ["1+1=?", { value: 2 }],
  ...["", "1+", "*2", "1+*2", "5/0", "3?5", "=4"].map((text) => [text, {}]),
])("%s comes to %j", (text, sum) => {
  expect(workOut(text)).toEqual(sum);
});

test.each([
  ["zero seven one four", "0714"],
  ["five five four four", "5544"],
  ["one plus seven minus four", "1+7-4"],
  ["five times four divide one zero equals", "5*4/10="],
  ["letterA", "?"],
  ["letterH", "?"],
  ["seven letterA one", "7?1"],
  ["equals", "="],
  ["divide", "/"],
])("%s reads %s, close together or far apart, in any order of strokes", (names, text) => {
  for (const gap of [0.1, 0.3, 2]) {
    expect(textOf(row(names, gap)), `gap ${gap}`).toBe(text);
    expect(textOf(row(names, gap).reverse())).toBe(text);
  }
});

test("sloping lines are read from the top, and underlining is passed over", () => {
  const lines = [...lowered(row("four plus five"), 1.3), ...row("seven one zero one seven")];
  expect(textOf(moved(lines, ([x, y]) => [x, y + 0.1 * x]))).toBe("71017\n4+5");
  expect(
    textOf([
      ...row("seven one four"),
      [
        [0, 1.1],
        [2.2, 1.12],
      ],
    ]),
  ).toBe("714");
});

test("a decimal point is not passed over, which would give another number", () => {
  expect(textOf(inRow([draw(FORMS.seven), [[[0, 0.9]]], draw(FORMS.five)]))).toBe("7?5");
});

test("100 marks are read, and 101 refused, along a line or down a page", () => {
  const sevens = (count) => row(Array(count).fill("seven").join(" "));
  expect(textOf(sevens(100))).toBe("7".repeat(100));
  const column = range(101).flatMap((line) => lowered(draw(FORMS.seven), 2 * line));
  const dots = range(20_000).map((x) => [[x, 0]]);
  for (const strokes of [sevens(101), column, dots]) {
    expect(() => marksOf(strokes)).toThrow("too-many-marks");
  }
});

test("any strokes give marks in reading order, each with ink and a box among the strokes", () => {
  const coordinate = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.float());
  const stroke = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 5 });
  const isSound = (strokes) => {
    const points = strokes.flat().filter((point) => point.every(Number.isFinite));
    const marks = marksOf(strokes);
    expect(marks.length > 0).toBe(points.length > 0);
    for (const [i, { box, line, image }] of marks.entries()) {
      expect([0, 1]).toContain(line - (marks[i - 1]?.line ?? 0));
      expect(points.some(([x]) => x === box.left) && image.some(Boolean)).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(stroke), isSound), { seed: 1, numRuns: 400 });
});

test("folding batch normalisation into the weights changes no answer", async () => {
  const link = "data=mnist&subset=300&testSubset=1&hidden=9,6,5&norm=batch,layer,batch";
  const model = modelOf((await play(link, 2)).run);
  const folded = withoutBatchNorm(core, model);
  expect(folded.architecture.norms).toEqual(["none", "layer", "none"]);
  const image = imageOf(core, flat(draw(FORMS.four)));
  const [before, after] = [model, folded].map(
    (it) => readerFor(core, it).read(image).probabilities,
  );
  for (const [i, share] of before.entries()) expect(after[i]).toBeCloseTo(share, 5);
}, 30_000);

// If this changes, so does what `npm run model` makes: run it, and measure the reader again.
test("the built-in reader's kind of run keeps its bits", async () => {
  const settings = { ...LEARN.settings, subset: 256, stop: 2 };
  const { parameters } = await trainReader(engine, { settings, marks: 1000 }, async () => true);
  expect(hashOf(new Uint8Array(parameters.buffer))).toMatchInlineSnapshot(`"029b13c9200fb24b"`);
}, 30_000);
