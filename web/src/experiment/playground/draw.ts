/**
 * TensorFlow Playground's points and starting weights. One stream gives the points, their shuffle
 * and then the weights, so the order of every draw here is part of the format.
 */

import seedrandom from "seedrandom";

type Random = () => number;

/** A class is 1 for Playground's +1, and 0 for its −1. */
type Point = [x: number, y: number, target: number];

/** Playground's plot reaches this far from the origin. */
export const EXTENT = 6;

const HALF = 250;
const REGRESSION_COUNT = 1200;

const between = (random: Random, low: number, high: number) => random() * (high - low) + low;
const within = (random: Random, reach: number) => between(random, -reach, reach);
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The polar method, with its second variate thrown away. */
function normal(random: Random): number {
  for (;;) {
    const [u, v] = [2 * random() - 1, 2 * random() - 1];
    const square = u * u + v * v;
    if (square <= 1) return Math.sqrt((-2 * Math.log(square)) / square) * u;
  }
}

/** Each point takes its target from a jittered copy of itself. */
const jittered =
  (
    count: number,
    reach: number,
    place: (random: Random, index: number) => number[],
    targetAt: (x: number, y: number) => number | boolean,
  ) =>
  (random: Random, noise: number): Point[] =>
    times(count, (index) => {
      const [x, y] = place(random, index);
      const [dx, dy] = times(2, () => within(random, reach) * noise);
      return [x, y, Number(targetAt(x + dx, y + dy))];
    });

function inDiscOrRing(random: Random, index: number): number[] {
  const radius = index < HALF ? between(random, 0, 2.5) : between(random, 3.5, 5);
  const angle = between(random, 0, 2 * Math.PI);
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

const offTheAxes = (random: Random) =>
  times(2, () => within(random, 5)).map((value) => value + (value > 0 ? 0.3 : -0.3));

const anywhere = (random: Random) => times(2, () => within(random, EXTENT));

/** Six cones of radius 2, which alternate in sign and never overlap. */
function hillsAt(x: number, y: number): number {
  const heights = [2.5, -2.5].flatMap((up) =>
    [-4, 0, 4].map((across) => {
      const height = Math.max(0, 1 - Math.sqrt((x - across) ** 2 + (y - up) ** 2) / 2);
      return up > 0 === (across !== 0) ? height : -height;
    }),
  );
  return heights.reduce((sum, height) => sum + height);
}

const GENERATORS: Record<string, (random: Random, noise: number) => Point[]> = {
  "pg-circle": jittered(2 * HALF, 5, inDiscOrRing, (x, y) => Math.sqrt(x * x + y * y) < 2.5),
  "pg-xor": jittered(2 * HALF, 5, offTheAxes, (x, y) => x * y >= 0),
  "pg-plane": jittered(REGRESSION_COUNT, EXTENT, anywhere, (x, y) => (x + y) / 10),
  "pg-hills": jittered(REGRESSION_COUNT, EXTENT, anywhere, hillsAt),
  "pg-gauss": (random, noise) =>
    times(2 * HALF, (index) => {
      const centre = index < HALF ? 2 : -2;
      const [x, y] = times(2, () => centre + Math.sqrt(0.5 + 7 * noise) * normal(random));
      return [x, y, Number(index < HALF)];
    }),
  "pg-spiral": (random, noise) =>
    times(2 * HALF, (index) => {
      const share = (index % HALF) / HALF;
      const angle = 3.5 * Math.PI * share + (index < HALF ? 0 : Math.PI);
      const [x, y] = [Math.sin(angle), Math.cos(angle)].map(
        (direction) => 5 * share * direction + within(random, 1) * noise,
      );
      return [x, y, Number(index < HALF)];
    }),
};

/** Playground draws by layer, output and input. The result is in logical order, with biases. */
function drawParameters(
  random: Random,
  widths: number[],
  bias: number,
  norms: readonly string[],
): Float32Array {
  const layers = widths.slice(1).map((outputs, layer) => {
    const inputs = widths[layer];
    const values = new Array<number>((inputs + 1) * outputs).fill(bias);
    for (let output = 0; output < outputs; output++) {
      for (let input = 0; input < inputs; input++)
        values[input * outputs + output] = random() - 0.5;
    }
    const isNormalised = (norms[layer] ?? "none") !== "none";
    const gammaAndBeta = isNormalised
      ? [1, 0].flatMap((start) => new Array(outputs).fill(start))
      : [];
    return [...values, ...gammaAndBeta];
  });
  return new Float32Array(layers.flat());
}

export interface Order {
  data: string;
  noise: number;
  pgSeed: string;
  bias: number;
}

/** `widths` runs from the inputs to the output. With none, no weights are drawn. */
export function drawPlayground(
  { data, noise, pgSeed, bias }: Order,
  widths: number[],
  norms: readonly string[] = [],
) {
  const random = seedrandom(pgSeed);
  const points = GENERATORS[data](random, noise);
  for (let count = points.length; count > 0; count--) {
    const other = Math.floor(random() * count);
    [points[count - 1], points[other]] = [points[other], points[count - 1]];
  }
  return {
    values: new Float32Array(points.flatMap((point) => point.slice(0, 2))),
    targets: Float32Array.from(points, ([, , target]) => target),
    parameters: drawParameters(random, widths, bias, norms),
  };
}
