/** How much of a plane a picture shows, where the link does not say. */

import type { Landscape, Place, Plane } from "../core/core.mjs";
import type { Network } from "../network";

export type Frame = readonly [left: number, right: number, bottom: number, top: number];

/** A step that leaves the loss this many times as high as it began may leave the picture. */
const RUNAWAY = 8;

/** A unit with many inputs has small weights. */
function usualReach({ layers }: Network, index: number): number {
  const tensor = layers.flatMap(({ tensors }) => tensors).findLast(({ first }) => first <= index);
  return 3 / Math.sqrt(Math.max((tensor?.rows ?? 1) / 4, 1));
}

/** It lies around zero and grows in jumps, so that training and clicking seldom move it. */
function aroundZero(landscape: Landscape, path: Place[], least: number, stretch: number[]): Frame {
  const lossAt = (index: number) => {
    landscape.moveAlongPath(index);
    return landscape.loss();
  };
  const tooHigh = RUNAWAY * lossAt(0);
  let reach = least;
  for (const [index, { across, up, isEdited }] of path.entries()) {
    const needed = Math.max(Math.abs(across) / stretch[0], Math.abs(up) / stretch[1]);
    if (needed <= reach || !(isEdited || lossAt(index) <= tooHigh)) continue;
    reach *= 1.5 ** Math.ceil(Math.log(needed / reach) / Math.log(1.5));
  }
  const [x, y] = stretch.map((each) => each * reach);
  return [-x, x, -y, y];
}

/** Both axes get one scale in a picture that is `aspect` times as wide as it is high. */
export function frameFor(
  landscape: Landscape,
  network: Network,
  plane: Plane,
  path: Place[],
  aspect: number,
): Frame {
  const stretch = [Math.max(aspect, 1), Math.max(1 / aspect, 1)];
  if (plane.kind === "parameters") {
    const indices = plane.isLine ? [plane.across] : [plane.across, plane.up];
    const least = Math.max(...indices.map((index) => usualReach(network, index)));
    return aroundZero(landscape, path, least, stretch);
  }
  const shown = plane.kind === "principal" ? path : path.slice(-1);
  const spans = [shown.map(({ across }) => across), shown.map(({ up }) => up)].map((values) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, half: (high - low) / 2 };
  });
  const reach = 1.55 * Math.max(...spans.map(({ half }, axis) => half / stretch[axis])) || 1;
  const [x, y] = spans.map(({ middle }, axis) =>
    [-1, 1].map((side) => middle + side * reach * stretch[axis]),
  );
  return [x[0], x[1], y[0], y[1]];
}
