/** What a link's keys mean for the loss landscape of a given network. */

import { IMAGE_SIDE } from "./own-examples";
import type { Patch } from "./resolve";
import { hasImages, type Settings } from "./settings";
import type { View } from "./view";

/** A path needs a step. A parameter that the network lacks gives way to the `usual` one, or the next. */
export function planeIn(view: View, parameterCount: number, hasStepped: boolean, usual = 0) {
  const isLine = view.landscape === "curve";
  const given = view.parameters.filter((index) => index < parameterCount);
  const [across, up] = new Set([...given, usual, usual + 1]);
  const isOfParameters = view.parameters.length > 0 || parameterCount === 2 || isLine;
  const wanted = view.plane !== "auto" ? view.plane : isOfParameters ? "parameters" : "principal";
  const kind = wanted === "principal" && !hasStepped ? "random" : wanted;
  return {
    kind,
    across,
    up,
    isLine,
    seed: view.directions,
    asBatch: view.asBatch,
    rows: 0,
  } as const;
}

const MIDDLE_PIXEL = (IMAGE_SIDE / 2) * IMAGE_SIDE + IMAGE_SIDE / 2;

/** An image's first pixel is nearly always blank, so the loss is flat along its weights. */
export const usualParameter = (settings: Settings, widths: ArrayLike<number> = []): number =>
  hasImages(settings) ? MIDDLE_PIXEL * (widths[1] ?? 0) : 0;

/** A curve needs only the first two numbers. A frame with no area is no frame. */
export function frameIn({ frame, landscape }: View) {
  const [left, right] = frame;
  const [bottom, top] = landscape === "curve" ? [0, 1] : frame.slice(2);
  return left < right && bottom < top ? ([left, right, bottom, top] as const) : undefined;
}

/** How each racer differs from the run. An optimiser without a rate of its own gets the run's. */
export function racersIn(view: View, { optimizer, lr }: Settings): Patch[] {
  const { race, racers, raceRates } = view;
  if (race === "none") return [];
  if (race === "optimizers") {
    return racers.map((each, i) => ({ optimizer: each, lr: raceRates[i] ?? lr }));
  }
  const usual = [0.1, 0.3, 1, 3].map((factor) => Number((factor * lr).toPrecision(3)));
  return (raceRates.length > 0 ? raceRates : usual).map((each) => ({ optimizer, lr: each }));
}
