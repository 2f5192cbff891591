// Check my backpropagation, against arithmetic by hand. tests/verify/ has the NumPy programs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { checkGradients } from "../../web/src/io/backprop/check";
import { holdsGradients } from "../../web/src/io/backprop/names";
import { isRight, readReport } from "../../web/src/io/backprop/report";
import { assumptionIn, slipsIn, verdictOn } from "../../web/src/io/backprop/words";
import { engine } from "./engine";

const shapeOf = (list) => (Array.isArray(list) ? [list.length, ...shapeOf(list[0])] : []);

function arraysOf(given) {
  const entries = Object.entries(given).filter(([, list]) => list !== undefined && list !== null);
  const pickled = Object.entries(given).filter(([, list]) => list === null);
  const array = (list) =>
    list.values instanceof Float64Array
      ? list
      : { shape: shapeOf(list), type: "f8", values: Float64Array.from([list].flat(3)) };
  return {
    numbers: new Map(entries.map(([name, list]) => [name, array(list)])),
    texts: new Map(),
    unread: new Map(pickled.map(([name]) => [name, "|O"])),
  };
}

const check = (given) => checkGradients(engine.core, arraysOf(given), "mine.npz");
const slipsOf = (given) => slipsIn(check(given)).map(({ slip, arrays }) => `${slip}: ${arrays}`);

function refusalOf(given) {
  try {
    check(given);
  } catch (error) {
    return `${codeOf(error)} ${explain(error)}`;
  }
}

// A 2-2-1 ReLU network with half the squared error. The sums are z = [1, −1], [2, 3] and [3, 2], the
// outputs 2, 13 and 12, and so the output's δ is [1, 2, −1] / 3.
const RIGHT = {
  ...{
    X: [
      [1, 0],
      [0, 1],
      [1, 1],
    ],
    y: [1, 11, 13],
  },
  ...{
    W1: [
      [1, -1],
      [2, 3],
    ],
    b1: [0, 0],
    W2: [[2], [3]],
    b2: [0],
  },
  ...{
    dW2: [[2 / 3], [4 / 3]],
    db2: [2 / 3],
    dW1: [
      [0, -1],
      [2 / 3, 1],
    ],
    db1: [4 / 3, 1],
  },
};

test("gradients worked out by hand are right, and the network is recognised", () => {
  const report = check(RIGHT);
  expect(verdictOn(report)).toBe("All 4 gradients are right.");
  expect(assumptionIn(report).replace(/\s/g, " ")).toBe(
    "Read as 2-2-1, with a column of W for each unit, on 3 examples. Hidden: ReLU. Output: Linear. Loss: Σ (ŷ − y)² / 6.",
  );
  expect(readReport(JSON.stringify(report))).toEqual(report);
});

test("each slip is named with its arrays, and several can be told at once", () => {
  const withoutSlope = {
    dW1: [
      [0, 0],
      [2 / 3, 1],
    ],
    db1: [4 / 3, 2],
  };
  expect(slipsOf({ ...RIGHT, ...withoutSlope })).toEqual(["missing-derivative: dW1,db1"]);
  expect(slipsOf({ ...RIGHT, db1: [4, 3] })).toEqual(["sum: db1"]);
  expect(slipsOf({ ...RIGHT, db1: 7 / 3 })).toEqual(["all-units: db1"]);
  expect(slipsOf({ ...RIGHT, db2: [[1 / 3], [2 / 3], [-1 / 3]] })).toEqual(["unsummed: db2"]);
  expect(slipsOf({ ...RIGHT, db2: [Number.NaN] })).toEqual(["not-finite: db2"]);
  expect(slipsOf({ ...RIGHT, dW1: [[1, 2, 3]] })).toEqual(["shape: dW1"]);
  expect(
    slipsOf({
      ...RIGHT,
      dW1: [
        [0, -2],
        [3, -3],
      ],
    }),
  ).toEqual(["transposed: dW1", "sum: dW1", "sign: dW1"]);
});

test("only the loss's value can show that a sum was meant", () => {
  const summed = {
    ...RIGHT,
    dW2: [[2], [4]],
    db2: [2],
    dW1: [
      [0, -3],
      [2, 3],
    ],
    db1: [4, 3],
  };
  expect(slipsOf({ ...summed, loss: 3 })).toEqual([]);
  for (const loss of [1, undefined])
    expect(slipsOf({ ...summed, loss })).toEqual(["sum: dW2,db2,dW1,db1"]);
  expect(check({ ...RIGHT, loss: 1.3 })).toMatchObject({ lossValue: "differs", scale: 1 });
});

test("a ReLU's slope at exactly 0 may be 0 or 1", () => {
  const onKink = { X: [[0], [1], [2]], y: [1, 0, 0], W1: [[1]], b1: [0], W2: [[1]], b2: [0] };
  const rest = { dW2: [[5 / 3]], db2: [2 / 3], dW1: [[5 / 3]] };
  for (const db1 of [[1], [2 / 3]])
    expect(check({ ...onKink, ...rest, db1 }).rows.every(isRight)).toBe(true);
});

test("gradients are told from models and images by their names", () => {
  const holds = (...names) => holdsGradients({ numbers: new Map(names.map((name) => [name, 0])) });
  for (const name of [
    "dW1",
    "dw_2",
    "db1",
    "grad_W1",
    "W1_grad",
    "dL_dW1",
    "fc1.weight.grad",
    "dW",
  ])
    expect(holds(name), name).toBe(true);
  expect(holds("W1", "b1", "fc1.weight", "data", "digits", "dense_1", "x_train", "gamma")).toBe(
    false,
  );
});

test("a file that cannot be checked gets its cause", () => {
  expect(refusalOf({ ...RIGHT, X: undefined })).toMatch(/^backprop-lacks .*"X"/);
  expect(refusalOf({ ...RIGHT, dW2: undefined })).toMatch(/^backprop-lacks .*"dW2"/);
  expect(refusalOf({ ...RIGHT, db1: undefined })).toMatch(/^backprop-lacks .*"db1"/);
  expect(refusalOf({ ...RIGHT, db1: null, db2: null })).toMatch(/^backprop-unread "db.".*None/);
  const batch = { X: RIGHT.X, y: RIGHT.y };
  expect(refusalOf(batch)).toMatch(/^backprop-lacks .*"W1"/);
  expect(refusalOf({ ...batch, grads: null })).toMatch(/^array-type "grads" holds pickled/);
  expect(refusalOf({ ...RIGHT, w1: RIGHT.W1 })).toMatch(/^backprop-twice "W1" and "w1"/);
  expect(refusalOf({ ...RIGHT, y: [1, 2] })).toMatch(/^backprop-shapes .*X 3×2, W1 2×2.*y 2/);
  expect(refusalOf({ ...RIGHT, b1: [0, Number.NaN] })).toMatch(/^backprop-finite "b1"/);
});

test("the limit on examples × units holds on both sides", () => {
  const zeros = (...shape) => ({
    shape,
    type: "f8",
    values: new Float64Array(shape.reduce((a, b) => a * b)),
  });
  const sized = (examples) => ({
    X: zeros(examples, 1999),
    y: zeros(examples),
    W: zeros(1999, 1),
    dW: zeros(1999, 1),
  });
  expect(verdictOn(check(sized(1000)))).toMatch(/all 0, which proves little/);
  expect(refusalOf(sized(1001))).toMatch(/^backprop-large/);
});

test("arrays of any shapes give a report that a link can hold, or a named refusal", () => {
  const array = fc.array(fc.integer({ min: 0, max: 3 }), { maxLength: 3 }).chain((shape) => {
    const length = shape.reduce((a, b) => a * b, 1);
    const numbers = fc.array(fc.constantFrom(0, 1, -2, 0.5, 1e200), {
      minLength: length,
      maxLength: length,
    });
    return numbers.map((values) => ({ shape, type: "f8", values: Float64Array.from(values) }));
  });
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(RIGHT), "loss"), array, {
    maxKeys: 2,
  });
  fc.assert(
    fc.property(changes, (changed) => {
      const refusal = refusalOf({ ...RIGHT, ...changed });
      if (refusal) return void expect(refusal).toMatch(/^backprop-/);
      const report = readReport(JSON.stringify(check({ ...RIGHT, ...changed })));
      expect(JSON.stringify([slipsIn(report), assumptionIn(report)])).not.toMatch(/undefined|null/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
