/** Whether a step can be shared, and whether its author has met its goal as it stands. */

import { authoringText } from "../../i18n/authoring";
import { goalText } from "../../i18n/goals";
import { obstacleIn } from "../../lessons/faults";
import type { Lesson, Step } from "../../lessons/format";
import { Rules } from "../../lessons/rules";
import type { Workbench } from "../../workbench";
import { memoryOf } from "./navigation";

export interface Readiness {
  state: "faulty" | "unmet" | "met" | "ready";
  words: string;
}

export function readinessOf(workbench: Workbench, lesson: Lesson, step: Step): Readiness {
  const text = authoringText();
  const obstacle = obstacleIn(step, lesson);
  if (obstacle) return { state: "faulty", words: obstacle };
  if (!step.goal) return { state: "ready", words: "" };
  const { solution } = memoryOf(workbench).progressOf(lesson.id, step.id);
  if (solution?.sign !== new Rules(step).sign) return { state: "unmet", words: text.unmet };
  const { fewest } = step.goal;
  const words = fewest ? text.metWith(goalText().figures[fewest], solution.count ?? 0) : text.met;
  return { state: "met", words };
}
