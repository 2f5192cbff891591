import { expect, test } from "vitest";
import { labelsFor } from "../../web/src/app/network/labelling";
import { layOut } from "../../web/src/app/network/layout";
import { boxOf, shownValue, spaced, wordsOf } from "../../web/src/app/network/spacing";

const SIZE = 12.5;
const SYMBOLS = ["w", "b", "z", "y", "loss", "delta", "gradient"];

/** A network in which every number is `value`, with all its labels. */
function placed(widths, width, value, isChanging) {
  const many = Array(20).fill(value);
  const layout = layOut(widths, { width, height: 460 }, [10, 10], 1, []);
  const maps = widths
    .slice(1)
    .map((units, i) => ({ units, inputs: Array(widths[i]), values: many, gradients: many }));
  const layers = maps.map(() => ({ preActivation: many, output: many, delta: many }));
  const trace = { inputs: many, wanted: many, loss: value, layers };
  const scene = { layout, widths, maps, gradients: maps, trace, learns: true, size: SIZE };
  const tiles = layout.columns.flatMap((column) => column.tiles);
  const labels = labelsFor({ ...scene, symbols: SYMBOLS });
  return spaced(labels, { width, tiles, size: SIZE, isChanging });
}

const boxFor = (label) =>
  label.tile ?? boxOf(label, wordsOf(label.symbol, shownValue(label.value)), SIZE);
const meet = (a, b, start, length) =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]) > 1e-6;

test("at any width, no label covers another or a unit, or leaves the diagram", () => {
  for (const widths of [
    [1, 1, 1],
    [2, 1],
    [4, 3],
    [2, 2, 1],
  ]) {
    for (let width = 300; width < 1000; width += 37) {
      for (const value of [2, -0.01314, -8.634e-5]) {
        const boxes = placed(widths, width, value, false).map(boxFor);
        const wrong = boxes.filter(
          (a) =>
            Math.min(a.left, a.top, width - a.left - a.width) < 0 ||
            boxes.some(
              (b) => a !== b && meet(a, b, "left", "width") && meet(a, b, "top", "height"),
            ),
        );
        expect(wrong, `${widths} in ${width}`).toEqual([]);
      }
    }
  }
});

test("on a phone a gradient is next to its weight", () => {
  const labels = placed([1, 1, 1], 374, -1.5, true);
  const [weight, gradient] = ["w⁽¹⁾", "∂L/∂w⁽¹⁾"].map((name) =>
    labels.find(({ symbol }) => symbol === name),
  );
  expect(Math.hypot(weight.x - gradient.x, weight.y - gradient.y)).toBeLessThan(2.5 * SIZE);
});

test("labels stay where they are as training changes their values", () => {
  const placesWith = (value) => placed([1, 1, 1], 374, value, true).map(({ x, y }) => [x, y]);
  expect(placesWith(-0.01314)).toEqual(placesWith(2));
});
