/** The lesson on screen, which the view names, and the ways into and out of one. */

import { computed, effect, untracked } from "@preact/signals";
import { hashOf } from "../../experiment/assets";
import { readLink } from "../../experiment/link";
import { DEFAULT_VIEW, type View } from "../../experiment/view";
import type { Work } from "../../experiment/work";
import { Problem } from "../../i18n/problems/lesson";
import { COURSE, isBuiltIn } from "../../lessons/course";
import { type Lesson, readDraft, writeLesson } from "../../lessons/format";
import { Rules } from "../../lessons/rules";
import { holdsFiles, IN_LINK, readLesson, viewHolding } from "../../lessons/sharing";
import { openWork } from "../files/opening";
import { picked } from "../network/highlight";
import { callPlayer } from "../state/connection";
import { open, redoable, undoable } from "../state/editing";
import { stepRules } from "../state/parts";
import { currentWork, setView, status, view } from "../state/store";
import { openSettings } from "../state/workspaces";
import { addOwn, isOwn, ownNames, ownText } from "./memory";

type Place = Pick<View, "lesson" | "lessonText" | "step" | "guide">;

export const NO_LESSON: Place = { lesson: "", lessonText: "", step: 1, guide: "start" };

const placeIn = ({ lesson, lessonText, step, guide }: Place): Place => ({
  lesson,
  lessonText,
  step,
  guide,
});

/** `key` files the learner's progress. An edited lesson has a new one, as its answers may be new. */
export function lessonAt(place: Pick<Place, "lesson"> & Partial<Place>) {
  const name = place.lesson;
  if (isBuiltIn(name)) return { lesson: COURSE[name] as Lesson, key: name as string };
  const text = name === IN_LINK ? place.lessonText : ownText(name);
  if (!text) throw new Problem("unknown-lesson", { name });
  const lesson = place.guide === "editing" ? readDraft(text) : readLesson(text);
  return { lesson, key: hashOf(new TextEncoder().encode(text)) };
}

const placeText = computed(() => JSON.stringify(placeIn(view.value)));
const draftText = computed(() => ownText(view.value.lesson));

/** The step that a learner is on. `prepared` has made sure that it can be read. */
export const playing = computed(() => {
  const place: Place = JSON.parse(placeText.value);
  if (!place.lesson || place.guide === "editing") return undefined;
  void draftText.value;
  try {
    const { lesson, key } = untracked(() => lessonAt(place));
    const number = Math.min(place.step, lesson.steps.length);
    return { name: place.lesson, lesson, key, number, rules: new Rules(lesson.steps[number - 1]) };
  } catch {
    return undefined; // another tab has edited it since
  }
});

export type Playing = NonNullable<typeof playing.value>;

effect(() => {
  stepRules.value = playing.value?.rules;
});

// Undo must not carry an experiment into a step, or from one step into another.
effect(() => {
  if (!playing.value) return;
  undoable.value = redoable.value = [];
  picked.value = undefined;
});

let ownWork: { work: Work; undos: typeof undoable.value } | undefined;

/** Every opening passes through here while a lesson is open, or is to be. */
export async function prepared(work: Work): Promise<Work> {
  const before = view.value;
  if (!work.view.lesson) {
    // An author may open any experiment, to capture it.
    const isEditing = before.guide === "editing";
    return isEditing ? { ...work, view: { ...work.view, ...placeIn(before) } } : work;
  }
  const { lesson } = lessonAt(work.view);
  const step = Math.min(work.view.step, lesson.steps.length);
  const { start } = new Rules(lesson.steps[step - 1]);
  if (!before.lesson && status.value) {
    await callPlayer((player) => player.pause());
    const own = currentWork();
    const hasMoved = own.moment?.epoch || own.moment?.batch;
    const progress = hasMoved ? await callPlayer((player) => player.save()) : undefined;
    ownWork = { work: { ...own, progress }, undos: undoable.value };
  }
  if (work.view.guide === "doing" || (work.view.guide === "editing" && isOwn(work.view.lesson))) {
    const assets = new Map([...start.assets, ...work.assets]);
    return { ...work, assets, view: { ...work.view, step } };
  }
  const { lang, embed } = work.view;
  const place = { ...placeIn(work.view), step, guide: "doing" } as const;
  return { ...start, view: { ...start.view, ...place, lang, embed } };
}

/** Opens a step at its start: of the lesson on screen, unless `place` names another. */
export function goTo(place: Partial<Place>): Promise<boolean> {
  const from = place.lesson ? NO_LESSON : placeIn(view.value);
  const { lang, embed } = view.value;
  const next = { ...DEFAULT_VIEW, lang, embed, ...from, guide: "start", ...place } as const;
  return open({ ...currentWork(), view: next });
}

/** Shows a step of one of the teacher's own lessons on the workbench, with the editor beside it. */
export function edit(name: string, step = 1): Promise<boolean> {
  const place = { ...NO_LESSON, lesson: name, step, guide: "editing" } as const;
  const start = readLink(lessonAt(place).lesson.steps[step - 1].experiment);
  return open({ ...start, view: { ...start.view, ...place, lang: view.value.lang } });
}

/** After a reload, the user's own work is on the shelf. */
async function reopenLatest(): Promise<boolean> {
  const { getWork, listEntries } = await import("../files/shelf");
  for (const { slot } of await listEntries()) {
    const work = await getWork(slot);
    if (work && !work.view.lesson) return openWork(work, true);
  }
  return false;
}

/** Brings back the work that was on screen before the lesson. */
export async function leave(): Promise<void> {
  const own = ownWork;
  ownWork = undefined;
  setView(NO_LESSON);
  if (own) await open(own.work);
  else if (!(await reopenLatest().catch(() => false))) await openSettings({});
  undoable.value = own?.undos ?? [];
}

export async function openLessonFile(file: File): Promise<void> {
  const lesson = readLesson(await file.text());
  // A user's data never enters the address by itself, so a lesson that holds any stays here.
  const kept = () => ownNames().find((name) => ownText(name) === writeLesson(lesson));
  await goTo(holdsFiles(lesson) ? { lesson: kept() ?? addOwn(lesson) } : viewHolding(lesson));
}
