/** All that a first visit loads of the lessons: their tab, and whether one is open. */

import { computed } from "@preact/signals";
import { shellText } from "../../i18n/shell";
import { stepRules } from "../state/parts";
import { view } from "../state/store";
import { showDialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";
import { Part } from "../widgets/part";

const Catalogue = lazy(async () => (await import("./catalogue")).Catalogue);

export const hasLesson = computed(() => view.value.lesson !== "");

/** A learner's step ends here. An author's editor stays open, to capture what comes next. */
export async function leaveLesson(): Promise<void> {
  if (stepRules.value) await (await import("./state")).leave();
}

export function LessonsTab() {
  return (
    <Part name="lessons">
      <button
        type="button"
        class="tab"
        aria-current={stepRules.value !== undefined}
        onClick={() => showDialog(<Catalogue />)}
      >
        {shellText().lessons}
      </button>
    </Part>
  );
}
