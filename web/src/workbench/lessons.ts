/** The lesson that a view names, and the ways into its steps. It loads with the first lesson. */

import { readLink } from "../experiment/link";
import { DEFAULT_VIEW } from "../experiment/view";
import type { Work } from "../experiment/work";
import { Problem } from "../i18n/problems/lesson";
import { studentsCopy } from "../lessons/copies";
import { COURSE, isBuiltIn } from "../lessons/course";
import { indexOfStep, type Lesson, readDraft } from "../lessons/format";
import { Rules } from "../lessons/rules";
import { holdsFiles, IN_LINK, readLesson, viewHolding } from "../lessons/sharing";
import { NO_LESSON, type Place, placeIn } from "./arrivals";
import { isOwn, lessonMemory } from "./lesson-memory";
import type { Store } from "./store";

export interface Playing {
  name: string;
  lesson: Lesson;
  /** From 1. */
  number: number;
  rules: Rules;
}

const textAt = (store: Store, { lesson, lessonText }: Pick<Place, "lesson"> & Partial<Place>) =>
  lesson === IN_LINK ? lessonText : lessonMemory(store).textOf(lesson);

/** Whether the work has a run of its own, from a draft or a lesson's file that another browser holds. */
export const isStranded = (store: Store, { view }: Work): boolean =>
  view.guide !== "start" && !isBuiltIn(view.lesson) && !textAt(store, view);

export function lessonAt(store: Store, place: Pick<Place, "lesson"> & Partial<Place>) {
  const name = place.lesson;
  if (isBuiltIn(name)) return COURSE[name] as Lesson;
  const text = textAt(store, place);
  if (!text) throw new Problem("unknown-lesson", { name });
  return place.guide === "editing" ? readDraft(text) : studentsCopy(readLesson(text));
}

export function stepAt(store: Store, place: Place): Playing {
  const lesson = lessonAt(store, place);
  // Steps were once numbers, and the address left out the first.
  const index = indexOfStep(lesson, String(place.step || (place.guide === "doing" ? 1 : "")));
  return { name: place.lesson, lesson, number: index + 1, rules: new Rules(lesson.steps[index]) };
}

/** The work that a link to a lesson stands for: its own, if it carries on, and else the learner's. */
export function prepared(store: Store, work: Work): Work {
  const { rules, lesson: played } = stepAt(store, work.view);
  const [start, step] = [rules.start, rules.step.id];
  const { lesson, guide, lang, embed } = work.view;
  if (guide === "doing" || (guide === "editing" && isOwn(lesson))) {
    const assets = new Map([...start.assets, ...work.assets]);
    // The text of the course speaks of its figure, even where the link has none.
    const lacksFigure = isBuiltIn(lesson) && work.view.show.length === 0;
    const view = lacksFigure
      ? { ...start.view, ...placeIn(work.view), pad: work.view.pad, lang, embed }
      : work.view;
    return { ...work, assets, view: { ...view, step } };
  }
  const place = { ...placeIn(work.view), step, guide: "doing" } as const;
  const { left } = lessonMemory(store).progressOf(played.id, step);
  const { experiment, moment, view } = left?.sign === rules.sign ? readLink(left.link) : start;
  return {
    ...start,
    experiment,
    moment,
    view: { ...start.view, pad: view.pad, ...place, lang, embed },
  };
}

/** What opens the step on screen at its start, whatever the learner has done there. */
export function freshStep({ view }: Work, { start }: Rules): Work {
  return {
    ...start,
    view: { ...start.view, ...placeIn(view), lang: view.lang, embed: view.embed },
  };
}

/** What opens a step as it was left: of the lesson that `now` is in, unless `place` names another. */
export function stepFrom(now: Work, place: Partial<Place>): Work {
  const from = place.lesson ? NO_LESSON : placeIn(now.view);
  const { lang, embed } = now.view;
  return { ...now, view: { ...DEFAULT_VIEW, lang, embed, ...from, guide: "start", ...place } };
}

/** What shows a step of one of the teacher's own lessons, with the editor beside it. */
export function draftStep(store: Store, now: Work, name: string, step = ""): Work {
  const lesson = lessonAt(store, { lesson: name, guide: "editing" });
  const { id, experiment } = lesson.steps[indexOfStep(lesson, step)];
  const place = { ...NO_LESSON, lesson: name, step: id, guide: "editing" } as const;
  const start = readLink(experiment);
  return { ...start, view: { ...start.view, ...place, lang: now.view.lang } };
}

/** A user's data never enters the address by itself, so a lesson that holds any is kept here. */
export function placeOfFile(store: Store, lesson: Lesson): Partial<Place> {
  return holdsFiles(lesson) || lesson.pictures
    ? { lesson: lessonMemory(store).keepReceived(lesson) }
    : viewHolding(lesson);
}
