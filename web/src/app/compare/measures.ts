/** The figures by which runs are compared. */

import { quantileSorted } from "d3-array";
import type { TrialResult } from "../../engine/trial";
import type { Settings } from "../../experiment/settings";
import type { View } from "../../experiment/view";
import { compareText } from "../../i18n/compare";
import { metricsText } from "../../i18n/metrics";
import { brief, percent } from "../../i18n/numbers";

export interface Measure {
  split: "train" | "test";
  figure: "loss" | "accuracy" | "rmse";
}

export const qualityOf = ({ task }: Settings): Measure["figure"] =>
  task === "classification" ? "accuracy" : "rmse";

/** What the link's key means for a run with these settings. */
export const measureOf = (key: View["measure"], settings: Settings): Measure => ({
  split: key.startsWith("train") ? "train" : "test",
  figure: /loss/i.test(key) ? "loss" : qualityOf(settings),
});

/** Whether a run has this figure. An accuracy and an error never share an axis. */
export const has = (settings: Settings, { figure }: Measure): boolean =>
  figure === "loss" || figure === qualityOf(settings);

export const figureName = ({ figure }: Measure): string => metricsText()[figure];

export const nameOf = (measure: Measure): string =>
  compareText().measures[measure.split][measure.figure];

export const shown = ({ figure }: Measure, value?: number, digits = 3): string =>
  figure === "accuracy" ? percent(value) : brief(value, digits);

/** Stands for an error that overflowed, so that it sorts last and medians can still be taken. */
const OVERFLOWED = 1e30;

export function finalOf(result: TrialResult, { split, figure }: Measure): number {
  const value = (split === "train" ? result.train : result)[figure === "loss" ? "loss" : "quality"];
  if (figure === "accuracy") return value;
  return Number.isNaN(value) ? OVERFLOWED : Math.min(value, OVERFLOWED);
}

/** The lower is the better. */
export const costOf = ({ figure }: Measure, value: number): number =>
  figure === "accuracy" ? 1 - value : value;

/** The lower quartile, the median and the upper quartile. NaN without values. */
export function quartilesOf(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.25, 0.5, 0.75].map((share) => quantileSorted(sorted, share) ?? Number.NaN);
}
