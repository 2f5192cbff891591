/** Looking inside a network for images: one unit's portrait and examples, and fooling the whole. */

import { maxIndex } from "d3-array";
import { splitImages } from "../../experiment/own-examples";
import { STRONGEST_FOOLING } from "../../experiment/view";
import type { DigitReader, ImageSet } from "../core/core.mjs";
import { type Core, guarded } from "../module";

/** Depth 0 is the first layer, and the greatest is the output. */
export interface Unit {
  depth: number;
  unit: number;
}

export interface Fooling {
  /** The image and its answer at each strength, in percent. The first is unchanged. */
  steps: { image: Uint8Array; probabilities: Float32Array }[];
  /** The answer before, and the one aimed at. */
  label: number;
  target: number;
  /** The least strength at which the target is the answer, if there is one. */
  flipsAt?: number;
}

const CONNECTIONS = 10;
const EXAMPLES = 9;

export const portray = (core: Core, reader: DigitReader, { depth, unit }: Unit) => ({
  ...guarded(core, () => reader.portrayUnit(depth, unit, CONNECTIONS)),
  depth,
});

/** Both lists begin with their most extreme example. */
export function extremeExamples(core: Core, reader: DigitReader, at: Unit, images: ImageSet) {
  const all = guarded(core, () => reader.extremeExamples(at.depth, at.unit, images, EXAMPLES));
  const half = all.length / 2;
  return { most: all.slice(0, half), least: all.slice(half).reverse(), among: images.count() };
}

/** If `wanted` is no other class than the answer, it aims at the likeliest of the first `rivals`. */
export function fool(
  core: Core,
  reader: DigitReader,
  image: Uint8Array,
  wanted: number,
  rivals?: number,
): Fooling {
  const { probabilities } = reader.read(image);
  const label = maxIndex(probabilities);
  const isChosen = wanted !== label && wanted in probabilities;
  const target = isChosen ? wanted : maxIndex(probabilities.with(label, -1).slice(0, rivals));
  const images = splitImages(guarded(core, () => reader.fool(image, target, STRONGEST_FOOLING)));
  const steps = images.map((each) => ({
    image: each,
    probabilities: reader.read(each).probabilities,
  }));
  const flipsAt = steps.findIndex((step) => maxIndex(step.probabilities) === target);
  return { steps, label, target, flipsAt: flipsAt < 0 ? undefined : flipsAt };
}
