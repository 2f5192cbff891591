import fc from "fast-check";
import { expect, test } from "vitest";
import { thinned } from "../../web/src/plots/thinning";

const thin = (points, tolerance = 0.2) => thinned(points.length, (i) => points[i], tolerance);

test("a straight stretch keeps only its ends", () => {
  const roof = Array.from({ length: 101 }, (_, x) => [x, Math.abs(x - 40)]);
  expect(thin(roof)).toEqual([roof[0], roof[40], roof[100]]);
});

test("gaps, upright lines and lines that turn back keep every point", () => {
  const lines = [
    [0, 1, Number.NaN, 3, 4].map((y, x) => [x, y]),
    [0, 1, 2].map((y) => [5, y]),
    [0, 2, 1, 3].map((x) => [x, 0]),
  ];
  for (const line of lines) expect(thin(line)).toEqual(line);
});

test("no point that is left out lies further from the line than the tolerance", () => {
  const strides = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: -4, max: 4 })),
    { minLength: 2, maxLength: 200, size: "max" },
  );
  const staysClose = (steps) => {
    let [x, y] = [0, 0];
    const points = steps.map(([across, up]) => {
      [x, y] = [x + across / 10, y + up / 10];
      return [x, y];
    });
    const kept = thin(points);
    expect([kept[0], kept.at(-1)]).toEqual([points[0], points.at(-1)]);
    for (const [across, up] of points.slice(1)) {
      const next = kept.findIndex((corner) => corner[0] >= across);
      const [[x0, y0], [x1, y1]] = [kept[next - 1], kept[next]];
      expect(Math.abs(y0 + ((across - x0) / (x1 - x0)) * (y1 - y0) - up)).toBeLessThan(0.2001);
    }
  };
  fc.assert(fc.property(strides, staysClose), { seed: 1 });
});
