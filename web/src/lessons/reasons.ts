/** Why a run or an answer gets its verdict. */

import { goalText } from "../i18n/goals";
import { explain } from "../i18n/problems";
import { settingText } from "../i18n/settings";
import type { Breach } from "./rules";

export type Reason =
  | Breach
  | { code: "met" | "not-met" | "no-goal" | "altered" | "other-version" }
  | { code: "right" | "wrong" | "written" | "no-key" }
  | { code: "other-lesson"; cause?: "terms" | "step" }
  | { code: "altered"; madeBy: string }
  | { code: "not-a-hand-in" | "blank" }
  | { code: "unreadable"; error: { name: string; message: string } };

export function unreadable(thrown: unknown): Reason {
  const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { code: "unreadable", error: { name, message } };
}

export const isPass = ({ code }: Reason): boolean => code === "met" || code === "right";

/** One sentence, for the learner's guide and the teacher's table alike. */
export function describeReason(reason: Reason): string {
  const text = goalText();
  if (reason.code === "unreadable") return explain(Object.assign(new Error(), reason.error));
  if (reason.code === "too-many-epochs") return text.tooManyEpochs(reason.limit);
  if ("madeBy" in reason) return text.renamed(reason.madeBy);
  if ("cause" in reason && reason.cause) return text.otherLesson[reason.cause];
  if (reason.code !== "locked-setting") return text.reasons[reason.code];
  const { label } = settingText()[reason.key];
  return reason.isAtStart ? text.lockedSetting(label) : text.lockedInMidRun(label);
}
