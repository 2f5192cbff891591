/** The usual ways in which a model's maker scales its inputs and targets, which a file seldom says. */

import { deviation, mean, range } from "d3-array";
import type { Scale } from "../../../engine/core/core.mjs";
import type { Session } from "../../../engine/session";
import { type Rescaling, rescale, standardise } from "./steps";

/** From 0 to 1, as they are, from −1 to 1, or to a mean of 0 and a deviation of 1. */
export const SCALE_NAMES = ["unit", "raw", "centered", "standard"] as const;
export type ScaleName = (typeof SCALE_NAMES)[number];

/** Each leads from the user's own values, which for a pixel run from 0 to 255. */
export type Scales = Record<ScaleName, Rescaling[]>;

/** What the core's encoder does. */
export const encoding = (scales: Scale[]): Rescaling[] => [
  rescale(
    [1],
    scales.map(({ offset }) => -offset),
  ),
  rescale(scales.map(({ factor }) => factor)),
];

export const undone = (steps: Rescaling[]): Rescaling[] =>
  steps.toReversed().flatMap(({ factor, shift }) => standardise(shift, factor));

/** As PyTorch's own MNIST example has them, and nearly everyone after it. */
const MNIST_MOMENTS = [0.1307, 0.3081];
const MEASURED_IMAGES = 500;

function momentsOf({ core, run }: Session): number[] {
  const shades = range(Math.min(run.countOf("train"), MEASURED_IMAGES)).flatMap((place) =>
    Array.from(core.imageAt(run, run.rowIn("train", place)), (shade) => shade / 255),
  );
  return [mean(shades) ?? 0, deviation(shades) || 1];
}

export function pixelScales(session: Session): Scales {
  const unit = rescale([1 / 255]);
  const [center, spread] = session.settings.data === "mnist" ? MNIST_MOMENTS : momentsOf(session);
  return {
    unit: [unit],
    raw: [],
    centered: [unit, rescale([2], [-1])],
    standard: [unit, ...standardise([center], [spread])],
  };
}

/** From the core's own two scalings of the training rows. */
export const columnScales = (ranged: Scale[], standard: Scale[]): Scales => ({
  unit: [...encoding(ranged), rescale([0.5], [0.5])],
  raw: [],
  centered: encoding(ranged),
  standard: encoding(standard),
});
