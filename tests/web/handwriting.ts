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
  // Eastern Arabic and Chinese numerals, which nothing in the built-in reader's training looks like.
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
