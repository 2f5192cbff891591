// Drawings and IDX files for the tests of digits.

/** A repeatable stream of numbers from −1 to 1. */
export function wobbles(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return (2 * state) / 2147483647 - 1;
  };
}

/** Strokes of [x, y] in the unit square. */
export const FORMS = {
  seven: "15,10 80,10 40,92",
  four: "30,8 12,62 85,62 / 64,25 62,95",
  one: "22,38 55,8 53,92",
  zero: "50,8 28,20 20,50 28,82 50,92 72,82 80,50 72,20 50,8",
  five: "30,10 26,45 55,42 72,60 66,84 45,92 22,84 / 36,6 80,4",
  plus: "20,50 80,50 / 50,22 50,80",
  minus: "20,50 80,50",
  times: "25,25 75,75 / 75,25 25,75",
  divide: "20,50 80,50 / 50,28 / 50,72",
  equals: "20,38 80,38 / 20,62 80,62",
  letterA: "15,92 50,8 85,92 / 28,62 72,62",
  letterH: "22,8 22,92 / 78,8 78,92 / 22,50 78,50",
  // Eastern Arabic and Chinese numerals, which the built-in reader does not know as digits.
  arabicSeven: "15,10 50,90 85,10",
  arabicEight: "15,90 50,10 85,90",
  chineseTwo: "28,30 72,28 / 8,72 92,70",
};

/** With `wobble`, each call gives another drawing: wider or narrower, slanted and unsteady. */
export function draw(form, wobble = () => 0) {
  const [width, slant] = [1 + 0.2 * wobble(), 0.15 * wobble()];
  return form.split(" / ").map((stroke) =>
    stroke.split(" ").map((point) => {
      const [x, y] = point.split(",").map((value) => value / 100 - 0.5 + 0.05 * wobble());
      return [0.5 + x * width + slant * y, 0.5 + y];
    }),
  );
}

/** Drawings side by side, with `gap()` between the ink of one and the next. */
export function inRow(drawings, gap = () => 0.25) {
  let right = 0;
  return drawings.flatMap((strokes) => {
    const xs = strokes.flat().map(([x]) => x);
    const move = right - Math.min(...xs);
    right = move + Math.max(...xs) + gap();
    return strokes.map((stroke) => stroke.map(([x, y]) => [x + move, y]));
  });
}

function idx(dimensions, values) {
  const header = Buffer.from([
    0,
    0,
    8,
    dimensions.length,
    ...dimensions.flatMap(() => [0, 0, 0, 0]),
  ]);
  for (const [i, size] of dimensions.entries()) header.writeUInt32BE(size, 4 + 4 * i);
  return Buffer.concat([header, Buffer.from(values)]);
}

/** Three classes, each a bright band at its own height. */
export function bandFiles(count, claimed = count) {
  const labels = Array.from({ length: count }, (_, i) => i % 3);
  const pixels = labels.flatMap((label) =>
    Array.from({ length: 784 }, (_, pixel) => (Math.floor(pixel / 262) === label ? 200 : 0)),
  );
  return { images: idx([claimed, 28, 28], pixels), labels: idx([count], labels) };
}
