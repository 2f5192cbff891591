/** Whole lessons to and from links and files. */

import { assetNamed } from "../experiment/assets";
import { pairsIn, readLink, writeLink } from "../experiment/link";
import { isSettingKey, resolve } from "../experiment/resolve";
import { DEFAULT_VIEW, type View } from "../experiment/view";
import { hashesIn, workFrom } from "../experiment/work";
import { joinPairs } from "../experiment/writing";
import { goalText } from "../i18n/goals";
import { explain } from "../i18n/problems";
import { Problem } from "../i18n/problems/lesson";
import {
  BLANK,
  type Condition,
  type Lesson,
  readDraft,
  type Step,
  say,
  writeLesson,
} from "./format";
import { isShare } from "./goal";
import { Rules } from "./rules";

/** The `lesson` key's value where the link holds the lesson itself. */
export const IN_LINK = "shared";

type Choices = { choices: unknown[]; answer: number };
const isAnswerable = ({ choices, answer }: Choices) =>
  choices.length > 1 && answer < choices.length;

function isPossible({ figure, atLeast, atMost }: Condition): boolean {
  const top = Math.min(atMost ?? Infinity, isShare(figure) ? 1 : Infinity);
  return (atLeast ?? atMost) !== undefined && (atLeast ?? top) <= top;
}

function faultIn(step: Step): string | undefined {
  const { question, code, goal } = step;
  const { faults } = goalText();
  if (question && !(isAnswerable(question) && question.choices.every(say))) return faults.question;
  if (code && !(isAnswerable(code) && code.lines.split(BLANK).length === 2)) return faults.code;
  if (goal && !(goal.conditions.length > 0 && goal.conditions.every(isPossible)))
    return faults.goal;
  try {
    const { experiment, assets } = new Rules(step).start;
    for (const hash of hashesIn(experiment.settings)) assetNamed(hash, assets);
  } catch (error) {
    return explain(error);
  }
}

/** Throws a Problem that names the first step that cannot be played. */
export function readLesson(json: string): Lesson {
  const lesson = readDraft(json);
  for (const [index, step] of lesson.steps.entries()) {
    const fault = faultIn(step);
    if (fault) throw new Problem("lesson-step", { step: index + 1, fault });
  }
  return lesson;
}

/** Whether it carries a user's table, images or weights. */
export const holdsFiles = (lesson: Lesson): boolean =>
  lesson.steps.some((step) => readLink(step.experiment).assets.size > 0);

export const viewHolding = (lesson: Lesson): Pick<View, "lesson" | "lessonText"> => ({
  lesson: IN_LINK,
  lessonText: writeLesson(lesson),
});

/** Opens the step afresh. A built-in lesson goes by its name, and any other goes in whole. */
export function lessonLink(lesson: Lesson | string, step = ""): string {
  if (typeof lesson === "string") return `#v=1&lesson=${lesson}${step && `&step=${step}`}`;
  const view = { ...DEFAULT_VIEW, ...viewHolding(lesson), step };
  const pairs = [...pairsIn(writeLink({ ...workFrom(resolve({})), view }))];
  // The steps hold the experiments, so the link's own settings would only mislead.
  return `#${joinPairs(pairs.filter(([key]) => !isSettingKey(key)))}`;
}
