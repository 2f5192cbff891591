/** Stroking takes time for every corner, and most points of a smooth curve make no visible one. */

export type Point = readonly [x: number, y: number];

/**
 * Leaves out points that lie within `tolerance`, up or down, of the line through the rest. Only a
 * stretch that runs from left to right is thinned, and a point that is not a number is kept.
 */
export function thinned(count: number, pointAt: (index: number) => Point, tolerance: number) {
  const kept: Point[] = [];
  // The slopes at which a line from the last corner passes close to every point since.
  let least = Number.NaN;
  let most = Number.NaN;
  let corner: Point = [Number.NaN, Number.NaN];
  let last = corner;
  for (let i = 0; i < count; i++) {
    const point = pointAt(i);
    const slope = (point[1] - corner[1]) / (point[0] - corner[0]);
    if (point[0] > last[0] && last[0] > corner[0] && slope >= least && slope <= most) kept.pop();
    else {
      corner = last;
      least = Number.NEGATIVE_INFINITY;
      most = Number.POSITIVE_INFINITY;
    }
    least = Math.max(least, (point[1] - tolerance - corner[1]) / (point[0] - corner[0]));
    most = Math.min(most, (point[1] + tolerance - corner[1]) / (point[0] - corner[0]));
    kept.push(point);
    last = point;
  }
  return kept;
}
