/** A teacher's copy of a lesson has its answers and its past. A student's copy has neither. */

import { FIRST_COURSE } from "./first-course";
import { freshId, type Lesson, type Step, type Terms } from "./format";
import { kindOf } from "./questions";
import { Rules } from "./rules";

const termsOf = ({ experiment, controls, goal }: Terms): Terms => ({ experiment, controls, goal });

/** The step as it is, and then as it was handed out before, latest first. */
export function versionsOf(lesson: Lesson, step: Step): Rules[] {
  const first = Object.hasOwn(FIRST_COURSE, lesson.id) && FIRST_COURSE[lesson.id]?.[step.id];
  const earlier = [...(step.earlier ?? []), ...(first ? [first] : [])];
  return [step, ...earlier].map((terms) => new Rules({ ...step, ...termsOf(terms) }));
}

/** An edit to terms that students may have keeps those, so that their work is still judged by them. */
export function edited(step: Step, patch: Partial<Step>): Step {
  const next = { ...step, ...patch };
  const isAboutTerms = Object.keys(termsOf(step)).some((key) => key in patch);
  if (step.draft || !isAboutTerms || new Rules(next).sign === new Rules(step).sign) return next;
  return { ...next, earlier: [termsOf(step), ...(step.earlier ?? [])], draft: true };
}

export const handedOut = (lesson: Lesson): Lesson => ({
  ...lesson,
  steps: lesson.steps.map(({ draft: _, ...step }) => step),
});

/** A new lesson that begins as this one. */
export const duplicate = ({ copy: _, ...lesson }: Lesson): Lesson => ({
  ...lesson,
  id: freshId(),
  steps: lesson.steps.map(({ earlier: _, ...step }) => ({ ...step, draft: true })),
});

export function withoutUnusedPictures(lesson: Lesson): Lesson {
  if (!lesson.pictures) return lesson;
  const texts = JSON.stringify([lesson.summary, lesson.steps]);
  const isUsed = (name: string) => new RegExp(`\\][(:] *${name}(?![\\w-])`).test(texts);
  const used = Object.entries(lesson.pictures).filter(([name]) => isUsed(name));
  return { ...lesson, pictures: used.length > 0 ? Object.fromEntries(used) : undefined };
}

/** Whether it has an answer that students must not see. Its explanation would give that away, and so goes with it. */
export const isKeyed = ({ question, goal }: Step): boolean =>
  !!question?.marked || goal?.fullPointsAt !== undefined;

function forStudents({ earlier: _, draft: __, ...step }: Step): Step {
  const { goal } = step;
  // A draft keeps its choices when it comes to take another kind of answer.
  const question =
    step.question && kindOf(step.question) !== "choice"
      ? { ...step.question, choices: undefined }
      : step.question;
  return {
    ...step,
    question,
    ...(question?.marked && { question: { ...question, answer: undefined } }),
    ...(isKeyed(step) && { why: undefined }),
    ...(goal?.fullPointsAt !== undefined && { goal: { ...goal, fullPointsAt: undefined } }),
  };
}

export const isTeachersCopy = ({ copy, steps }: Lesson): boolean =>
  copy === "teacher" || (copy !== "student" && steps.some(isKeyed));

export const studentsCopy = (lesson: Lesson): Lesson =>
  withoutUnusedPictures({
    ...lesson,
    copy: lesson.copy === "student" || lesson.steps.some(isKeyed) ? "student" : undefined,
    steps: lesson.steps.map(forStudents),
  });

export const teachersCopy = (lesson: Lesson): Lesson =>
  withoutUnusedPictures({ ...handedOut(lesson), copy: "teacher" });
