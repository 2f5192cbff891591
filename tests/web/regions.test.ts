import { expect, test } from "vitest";
import { borderSquares, regionsOf } from "../../web/src/plots/regions";

function fieldOf(side, outputsAt) {
  const cells = Array.from({ length: side * side }, (_, i) =>
    outputsAt(i % side, Math.floor(i / side)),
  );
  return { width: side, height: side, values: new Float32Array(cells.flat()) };
}

const crossingsIn = (field, offValue = 0) =>
  borderSquares(regionsOf(field, offValue)).flatMap(({ crossings }) => crossings.filter(Boolean));

test.each([
  ["sigmoid", 0, 0.5],
  ["tanh", -1, 0],
])("a lone %s output's border is where it is half way", (_, offValue, half) => {
  const field = fieldOf(10, (x, y) => [half + (x + 2 * y - 12.3) / 100]);
  const crossings = crossingsIn(field, offValue);
  expect(crossings.length).toBeGreaterThan(20);
  for (const [x, y] of crossings) expect(x + 2 * y).toBeCloseTo(12.3, 4);
});

test("three classes meet in one square, which has a border on three of its sides", () => {
  const field = fieldOf(6, (x, y) => [2.5 - x, x - 2.5, 9 * (y - 2.5)]);
  const meetings = borderSquares(regionsOf(field, 0)).filter(
    ({ corners }) => new Set(corners.map(({ label }) => label)).size === 3,
  );
  expect(meetings.map(({ corners }) => corners[0].place)).toEqual([[2, 2]]);
  expect(meetings[0].crossings.filter(Boolean)).toHaveLength(3);
});

test("one class everywhere, or outputs that are not numbers, have no border", () => {
  expect(crossingsIn(fieldOf(4, (x) => [0.6 + x / 10]))).toEqual([]);
  expect(crossingsIn(fieldOf(4, () => [Number.NaN, Number.NaN]))).toEqual([]);
});
