/** Whether a run's figures meet a goal, and the words for both. */

import type { Figures } from "../engine/queries/figures";
import { goalText } from "../i18n/goals";
import { brief, percent } from "../i18n/numbers";
import type { Condition, Goal } from "./format";

export type Figure = Condition["figure"];

export const isShare = (figure: Figure): boolean =>
  figure === "testAccuracy" || figure === "trainAccuracy" || figure === "lowestRecall";

/** Float32 makes 0.2 + 0.3 a hair more than 0.5, and no learner should fail by that. */
const ROUNDING = 1e-6;

export function holds({ figure, atLeast, atMost }: Condition, figures: Figures): boolean {
  const value = figures[figure];
  const slack = Math.abs(value) * ROUNDING;
  return value + slack >= (atLeast ?? -Infinity) && value - slack <= (atMost ?? Infinity);
}

export const meets = (goal: Goal, figures: Figures): boolean =>
  goal.conditions.every((condition) => holds(condition, figures));

export function showFigure(figure: Figure, value: number | undefined): string {
  if (isShare(figure)) return percent(value, 2).replace(/\.?0+%/, "%");
  return brief(value, figure === "parameters" || figure === "epoch" ? 8 : 4);
}

/** "Test accuracy ≥ 95%" */
export function describe({ figure, atLeast, atMost }: Condition): string {
  const name = goalText().figures[figure];
  const [least, most] = [showFigure(figure, atLeast), showFigure(figure, atMost)];
  if (atMost === undefined) return `${name} ≥ ${least}`;
  if (atLeast === undefined) return `${name} ≤ ${most}`;
  return least === most ? `${name} = ${least}` : `${least} ≤ ${name} ≤ ${most}`;
}
