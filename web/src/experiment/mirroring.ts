/** Whether drawings may be mirrored for training. A fish may face either way, but a mirrored b is a d. */

import { groups } from "d3-array";
import { IMAGE_PIXELS, IMAGE_SIDE, type OwnExample } from "./own-examples";

/** A class is at risk if mirroring another brings it nearer than this share of their distance. */
const NEARER = 0.8;
/** Classes this close differ in a detail, which may be on one side. A few drawings differ more by chance. */
const alike = (drawings: number): number => 0.17 + 0.4 / drawings;
const COMPARED = 100;
const BLURS = 2;

/** The sum of a class's drawings, blurred so that strokes need only be close, and of length 1. */
function likeness(examples: OwnExample[]): Float64Array {
  let ink = new Float64Array(IMAGE_PIXELS);
  for (const { image } of examples) for (let i = 0; i < IMAGE_PIXELS; i++) ink[i] += image[i];
  for (let pass = 0; pass < 2 * BLURS; pass++) {
    const step = pass % 2 ? IMAGE_SIDE : 1;
    ink = ink.map((own, i, all) => (all[i - step] ?? 0) + 2 * own + (all[i + step] ?? 0));
  }
  const length = Math.sqrt(ink.reduce((total, value) => total + value * value, 0));
  return ink.map((value) => value / length);
}

/** About column 14, where an image's centre of mass is. */
const mirrored = (ink: Float64Array): Float64Array =>
  ink.map((_, i) => ink[i - (i % IMAGE_SIDE) + ((IMAGE_SIDE - (i % IMAGE_SIDE)) % IMAGE_SIDE)]);

function distance(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < IMAGE_PIXELS; i++) total += (a[i] - b[i]) ** 2;
  return Math.sqrt(total);
}

export function mayMirror(examples: readonly OwnExample[]): boolean {
  const classes = groups(examples, ({ label }) => label).map(([, own]) => ({
    ink: likeness(own.slice(0, COMPARED)),
    count: own.length,
  }));
  return classes.every((one, i) => {
    const turned = mirrored(one.ink);
    return classes.slice(0, i).every((other) => {
      const apart = distance(one.ink, other.ink);
      return (
        apart > alike(Math.min(one.count, other.count)) &&
        distance(turned, other.ink) >= NEARER * apart
      );
    });
  });
}
