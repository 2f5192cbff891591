/** The drawings that Teach it anything shows, and how far the network has got with them. */

import { computed } from "@preact/signals";
import { type Drawings, unpackDrawings } from "../../experiment/drawings";
import { classesText } from "../../i18n/classes";
import { perWorkbench } from "../../workbench";
import { canLearn, editDrawings, hasDrawings, latestDrawings } from "../../workbench/own-images";

export const FEWEST_CLASSES = 2;

/** With one more class, under the first stock name that is free. */
export function withNewClass({ names, drawings }: Drawings): Drawings {
  let place = names.length + 1;
  while (names.includes(classesText().className(place))) place++;
  return { names: [...names, classesText().className(place)], drawings };
}

const withEnoughClasses = (given: Drawings): Drawings =>
  given.names.length < FEWEST_CLASSES ? withEnoughClasses(withNewClass(given)) : given;

export const blank = (): Drawings => withEnoughClasses({ names: [], drawings: [] });

export const teachingOf = perWorkbench(({ dispatch, doc, phase, statusPart }) => {
  const asset = computed(() => latestDrawings(doc.value));
  const shown = computed(() =>
    asset.value ? withEnoughClasses(unpackDrawings(asset.value)) : blank(),
  );
  const isLearnable = computed(() => canLearn(shown.value));
  const hasStarted = statusPart((now) => now.position.step > 0);
  return {
    shown,
    stage: computed(() => {
      if (asset.value && !hasDrawings(doc.value)) return "unused";
      if (!isLearnable.value) return "too-few";
      if (phase.value !== "paused") return "learning";
      return hasStarted.value ? "learnt" : "untrained";
    }),
    edit: (change: (old: Drawings) => Drawings) =>
      dispatch(editDrawings((old) => change(withEnoughClasses(old)), blank())),
  };
});
