/** The ways into a lesson's steps, and what the browser remembers of them. */

import { perWorkbench, type Workbench } from "../../workbench";
import type { Place } from "../../workbench/arrivals";
import { lessonMemory } from "../../workbench/lesson-memory";
import { draftStep, placeOfFile, stepFrom } from "../../workbench/lessons";

export const memoryOf = perWorkbench(({ store }) => lessonMemory(store));

export const navigationOf = perWorkbench(({ store, open, currentWork }) => ({
  /** Opens a step at its start: of the lesson on screen, unless `place` names another. */
  goTo: (place: Partial<Place>) => open(stepFrom(currentWork(), place)),
  edit: (name: string, step = "") => open(draftStep(store, currentWork(), name, step)),
}));

export async function openLessonFile(workbench: Workbench, file: File): Promise<void> {
  workbench.locks.value.require("lessons");
  await navigationOf(workbench).goTo(placeOfFile(workbench.store, await file.text()));
}
