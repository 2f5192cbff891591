/** The ways into a lesson's steps, and what the browser remembers of them. */

import { lessonText } from "../../i18n/lessons";
import { isTeachersCopy } from "../../lessons/copies";
import { readLesson } from "../../lessons/sharing";
import { perWorkbench, type Workbench } from "../../workbench";
import type { Place } from "../../workbench/arrivals";
import { lessonMemory } from "../../workbench/lesson-memory";
import { draftStep, freshStep, placeOfFile, stepFrom } from "../../workbench/lessons";
import { keepRuns } from "../../workbench/student-work";

export const memoryOf = perWorkbench(({ store }) => lessonMemory(store));

export const navigationOf = perWorkbench((workbench) => {
  const { store, open, currentWork, playing } = workbench;
  const keepRunNow = keepRuns(workbench);
  return {
    keepRunNow,
    /** Opens a step as it was left: of the lesson on screen, unless `place` names another. With no place, this step starts again. */
    goTo(place: Partial<Place>) {
      keepRunNow();
      const here = Object.keys(place).length === 0 && playing.value;
      return open(here ? freshStep(currentWork(), here.rules) : stepFrom(currentWork(), place));
    },
    edit: (name: string, step = "") => open(draftStep(store, currentWork(), name, step)),
  };
});

/** A teacher's copy opens in the editor, so that its answers never reach the address. */
export async function openLessonFile(workbench: Workbench, file: File): Promise<void> {
  workbench.locks.value.require("lessons");
  const { goTo, edit } = navigationOf(workbench);
  const lesson = readLesson(await file.text());
  if (!isTeachersCopy(lesson)) await goTo(placeOfFile(workbench.store, lesson));
  else if (await edit(memoryOf(workbench).addOwn({ ...lesson, copy: undefined })))
    workbench.announce(() => lessonText().openedTeachersCopy);
}
