/** Whole lessons to and from links and files. */

import { pairsIn, readLink, writeLink } from "../experiment/link";
import { isSettingKey, resolve } from "../experiment/resolve";
import { DEFAULT_VIEW, type View } from "../experiment/view";
import { workFrom } from "../experiment/work";
import { joinPairs } from "../experiment/writing";
import { Problem } from "../i18n/problems/lesson";
import { studentsCopy } from "./copies";
import { faultIn } from "./faults";
import { type Lesson, readDraft, writeLesson } from "./format";

/** The `lesson` key's value where the link holds the lesson itself. */
export const IN_LINK = "shared";

/** Throws a Problem that names the first step that cannot be played. */
export function readLesson(json: string): Lesson {
  const lesson = readDraft(json);
  for (const [index, step] of lesson.steps.entries()) {
    const fault = faultIn(step, lesson);
    if (fault) throw new Problem("lesson-step", { step: index + 1, fault });
  }
  return lesson;
}

/** Whether it carries a user's table, images or weights. */
export const holdsFiles = (lesson: Lesson): boolean =>
  lesson.steps.some((step) => readLink(step.experiment).assets.size > 0);

/** Whatever goes into a link is the student's copy. */
export const viewHolding = (lesson: Lesson): Pick<View, "lesson" | "lessonText"> => ({
  lesson: IN_LINK,
  lessonText: writeLesson(studentsCopy(lesson)),
});

/** Opens the step afresh. A built-in lesson goes by its name, and any other goes in whole. */
export function lessonLink(lesson: Lesson | string, step = ""): string {
  if (typeof lesson === "string") return `#v=1&lesson=${lesson}${step && `&step=${step}`}`;
  const view = { ...DEFAULT_VIEW, ...viewHolding(lesson), step };
  const pairs = [...pairsIn(writeLink({ ...workFrom(resolve({})), view }))];
  // The steps hold the experiments, so the link's own settings would only mislead.
  return `#${joinPairs(pairs.filter(([key]) => !isSettingKey(key)))}`;
}
