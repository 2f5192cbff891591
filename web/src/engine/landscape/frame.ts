/** How much of a plane a picture shows, where the link does not say. */

import { cross, least, range } from "d3-array";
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

type Pair = readonly number[];

/** How many reaches away a point is, in the direction in which it is furthest. */
const distanceOf = (point: Pair, middle: Pair, stretch: Pair): number =>
  Math.max(...point.map((value, axis) => Math.abs(value - middle[axis]) / stretch[axis]));

/** The whole numbers nearest to the valley's bottom, if it has one within 50 reaches. */
function bottomOf(landscape: Landscape, isLine: boolean, reach: number): Pair | undefined {
  const offsets = range(-4, 5);
  const heightAt = ([across, up]: Pair) => {
    landscape.moveTo(across, up);
    return landscape.loss() + landscape.penalty();
  };
  let best: Pair = [0, 0];
  for (let spacing = 12.8 * reach; spacing > reach / 30; spacing /= 2) {
    const [x, y] = best;
    const around = cross(offsets, isLine ? [0] : offsets, (i, j) => [
      x + i * spacing,
      y + j * spacing,
    ]);
    best = least([best, ...around], heightAt) ?? best;
  }
  // Classes that a line can part have none: their loss falls for ever, and then rounds to zero.
  const rises = heightAt(best.map((value) => 2 * value)) > heightAt(best) + 1e-6;
  return rises && distanceOf(best, [0, 0], [1, 1]) < 50 * reach ? best.map(Math.round) : undefined;
}

/** It grows in jumps, so that training and clicking seldom move it. */
function reachFor(landscape: Landscape, path: Place[], middle: Pair, usual: number, stretch: Pair) {
  const lossAt = (index: number) => {
    landscape.moveAlongPath(index);
    return landscape.loss();
  };
  const tooHigh = RUNAWAY * lossAt(0);
  let reach = usual;
  for (const [index, { across, up, isEdited }] of path.entries()) {
    const needed = 1.02 * distanceOf([across, up], middle, stretch);
    if (needed <= reach || !(isEdited || lossAt(index) <= tooHigh)) continue;
    reach *= 1.5 ** Math.ceil(Math.log(needed / reach) / Math.log(1.5));
  }
  return reach;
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
  const around = (middle: Pair, reach: number): Frame => {
    const [[x, y], [wide, high]] = [middle, stretch.map((each) => each * reach)];
    return [x - wide, x + wide, y - high, y + high];
  };
  if (plane.kind === "parameters") {
    const indices = plane.isLine ? [plane.across] : [plane.across, plane.up];
    const usual = Math.max(...indices.map((index) => usualReach(network, index)));
    // With more than a weight and a bias, the bottom would wander as the others are trained.
    const isOneValley = network.widths.length === 2 && network.widths.every((width) => width === 1);
    const isQuick = landscape.extent().rows <= 2000;
    const middle = (isOneValley && isQuick && bottomOf(landscape, plane.isLine, usual)) || [0, 0];
    return around(middle, reachFor(landscape, path, middle, usual, stretch));
  }
  if (plane.kind === "random") return around([0, 0], 1);
  const points = path.map(({ across, up }) => [across, up]);
  const [lows, highs] = [Math.min, Math.max].map((end) =>
    [0, 1].map((axis) => end(...points.map((point) => point[axis]))),
  );
  const middle = lows.map((low, axis) => (low + highs[axis]) / 2);
  return around(middle, 1.55 * distanceOf(highs, middle, stretch) || 1);
}
