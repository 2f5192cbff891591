/** Each class has a shape as well as a colour, so that classes differ in greyscale too. */

type Corner = readonly [x: number, y: number];

/** Corners at even angles, clockwise from `turn` turns past the top, at each radius in turn. */
const star = (corners: number, radii: number[], turn = 0): Corner[] =>
  Array.from({ length: corners }, (_, i) => {
    const angle = 2 * Math.PI * (i / corners + turn);
    const radius = radii[i % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

const SHAPES: Corner[][] = [
  star(16, [1]), // circle
  star(3, [1.4]), // triangle
  star(4, [1.25], 1 / 8), // square
  star(4, [1.3]), // diamond
  star(3, [1.4], 1 / 2), // triangle, pointing down
  star(10, [1.5, 0.7]), // star
  star(12, [1.25, 1.25, 0.6], -1 / 20), // plus
  star(3, [1.4], 1 / 4), // triangle, pointing right
  star(12, [1.3, 1.3, 0.6], 3 / 40), // cross
  star(3, [1.4], 3 / 4), // triangle, pointing left
];

/** Past ten classes the colours repeat, each time with another shape. */
const shapeOf = (label: number): Corner[] =>
  SHAPES[(label + Math.floor(label / SHAPES.length)) % SHAPES.length];

export function traceMarker(path: CanvasPath, label: number, x: number, y: number, size: number) {
  const corners = shapeOf(label);
  const last = corners[corners.length - 1];
  // It ends where it starts, because closePath takes time in proportion to the whole path so far.
  path.moveTo(x + last[0] * size, y + last[1] * size);
  for (const corner of corners) path.lineTo(x + corner[0] * size, y + corner[1] * size);
}

/** For an SVG polygon around the origin, about one unit in radius. */
export const markerPoints = (label: number): string =>
  shapeOf(label)
    .map((corner) => corner.map((value) => value.toFixed(2)))
    .join(" ");
