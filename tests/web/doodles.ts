// Made-up doodles, a little different each time.
import { draw, wobbles } from "./handwriting";

export const DOODLES = {
  triangle: "50,10 90,88 10,88 50,10",
  山: "50,8 50,90 / 12,35 12,90 88,90 88,35",
  "=box, <b>": "12,12 88,12 88,88 12,88 12,12",
  left: "90,50 10,50 / 35,28 10,50 35,72",
  right: "10,50 90,50 / 65,28 90,50 65,72",
};

/** `count` of each, as the lines of a file of labelled strokes. */
export function doodleLines(names, count, seed = 1) {
  const wobble = wobbles(seed);
  return names.flatMap((label) =>
    Array.from({ length: count }, () =>
      JSON.stringify({ label, strokes: draw(DOODLES[label], wobble) }),
    ),
  );
}
