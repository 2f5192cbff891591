/** What keeps a step from being played, and what keeps its goal from being met. */

import { max, min, pairs, sum } from "d3-array";
import { assetNamed } from "../experiment/assets";
import { DATA_SETS } from "../experiment/data-sets";
import { isPoint } from "../experiment/experiment";
import type { PartName } from "../experiment/parts";
import { hasImages } from "../experiment/settings";
import { hashesIn } from "../experiment/work";
import { goalText } from "../i18n/goals";
import { explain } from "../i18n/problems";
import {
  BLANK,
  type Condition,
  type Goal,
  type Lesson,
  type Question,
  type Step,
  say,
} from "./format";
import { describe, type Figure, isShare } from "./goal";
import { kindOf } from "./questions";
import { Rules } from "./rules";

const isOneOf = (answer: number | undefined, choices: unknown[]): boolean =>
  choices.some((_, i) => i === answer);

function isPossible({ figure, atLeast, atMost }: Condition): boolean {
  const top = Math.min(atMost ?? Infinity, isShare(figure) ? 1 : Infinity);
  return (atLeast ?? atMost) !== undefined && (atLeast ?? top) <= top;
}

function questionFault(question: Question, { copy }: Lesson): string | undefined {
  const { faults } = goalText();
  const { choices = [], answer, marked } = question;
  const isWithheld = marked && copy === "student";
  if (kindOf(question) === "number")
    return isWithheld || answer !== undefined ? undefined : faults.number;
  if (kindOf(question) === "text") return undefined;
  const isSound =
    choices.length > 1 && choices.every(say) && (isWithheld || isOneOf(answer, choices));
  return isSound ? undefined : faults.question;
}

/** Why the step cannot be played, if it cannot. */
export function faultIn(step: Step, lesson: Lesson): string | undefined {
  const { question, code, goal } = step;
  const { faults } = goalText();
  const fault = question && questionFault(question, lesson);
  if (fault) return fault;
  const hasGap = code?.lines.split(BLANK).length === 2;
  if (code && !(hasGap && code.choices.length > 1 && isOneOf(code.answer, code.choices)))
    return faults.code;
  if (goal && !(goal.conditions.length > 0 && goal.conditions.every(isPossible)))
    return faults.goal;
  try {
    const { experiment, assets } = new Rules(step).start;
    for (const hash of hashesIn(experiment.settings)) assetNamed(hash, assets);
    for (const terms of step.earlier ?? []) new Rules({ ...step, ...terms });
  } catch (error) {
    return explain(error);
  }
}

const frees = ({ controls }: Rules, ...parts: PartName[]): boolean =>
  parts.some((part) => controls.includes(part));

/** Why no run of the step has this figure, if none has. */
function absenceOf(figure: Figure, rules: Rules) {
  const { settings, changes } = rules.start.experiment;
  if (figure === "output") return hasImages(settings) ? "images" : undefined;
  if (!/^(test|train|lowest)/.test(figure) || frees(rules, "data", "task")) return undefined;
  if (settings.task === "none") return "targets";
  if (isShare(figure) && settings.task !== "classification") return "classes";
  if (figure.endsWith("Rmse") && settings.task === "classification") return "numbers";
  const isEmpty = DATA_SETS[settings.data].origin === "hand" && !changes.some(isPoint);
  if (isEmpty && !frees(rules, "points")) return "points";
  return !figure.startsWith("train") && settings.test === 0 && !frees(rules, "test")
    ? "test"
    : undefined;
}

/** The values that a figure can take under the step's rules, as far as that is known without a run. */
function rangeOf(figure: Figure, rules: Rules): [number, number] {
  const { hidden, features, dimensions, stop, task } = rules.start.experiment.settings;
  const unless = (parts: PartName[], value: number, least = 0): [number, number] =>
    frees(rules, ...parts) ? [least, Infinity] : [value, value];
  const inputs = dimensions === 2 && task !== "autoencoder" ? features.length : dimensions;
  const ofInputs: PartName[] = ["features", "dimensions", "data"];
  if (figure === "output") return [-Infinity, Infinity];
  if (figure === "epoch") return [0, stop];
  if (figure === "units") return unless(["hidden"], sum(hidden));
  if (figure === "layers") return unless(["hidden"], hidden.length);
  if (figure === "inputs") return unless(ofInputs, inputs, 1);
  if (figure !== "parameters") return [0, isShare(figure) ? 1 : Infinity];
  // At least the weights and biases that lead to one output.
  const widths = [
    frees(rules, ...ofInputs) ? 1 : inputs,
    ...(frees(rules, "hidden") ? [] : hidden),
    1,
  ];
  return [sum(pairs(widths, (before, units) => (before + 1) * units)), Infinity];
}

function goalFault(goal: Goal, rules: Rules): string | undefined {
  const { figures, faults } = goalText();
  for (const condition of goal.conditions) {
    const { figure } = condition;
    const absence = absenceOf(figure, rules);
    if (absence) return faults.absent(figures[figure], faults.absences[absence]);
    const [low, high] = rangeOf(figure, rules);
    const alike = goal.conditions.filter((other) => other.figure === figure);
    const least = max(alike, ({ atLeast }) => atLeast) ?? -Infinity;
    const most = min(alike, ({ atMost }) => atMost) ?? Infinity;
    if (least > most) return faults.contradiction(figures[figure]);
    if (least <= high && most >= low) continue;
    return low === high && figure !== "epoch"
      ? faults.fixed(describe(condition), low)
      : faults.outOfRange(describe(condition));
  }
  const [low, high] = goal.fewest ? rangeOf(goal.fewest, rules) : [];
  if (goal.fewest && low === high) return faults.fewestFixed(figures[goal.fewest]);
  return goal.epochs === 0 && rules.controls.length === 0 ? faults.noMeans : undefined;
}

/** Why an author cannot share the step, if they cannot. A lesson that is out already opens all the same. */
export function obstacleIn(step: Step, lesson: Lesson): string | undefined {
  const { question, goal } = step;
  if (question?.marked && !say(question.ask)) return goalText().faults.unasked;
  return faultIn(step, lesson) ?? (goal && goalFault(goal, new Rules(step)));
}
