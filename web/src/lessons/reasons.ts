import { goalText } from "../i18n/goals";
import { settingText } from "../i18n/settings";
import type { Reason } from "./checker";

/** One sentence, for the learner's guide and the teacher's table alike. */
export function describeReason(reason: Exclude<Reason, { code: "unreadable" }>): string {
  const text = goalText();
  if (reason.code === "too-many-epochs") return text.tooManyEpochs(reason.limit);
  if (reason.code !== "locked-setting") return text.reasons[reason.code];
  const { label } = settingText()[reason.key];
  return reason.isAtStart ? text.lockedSetting(label) : text.lockedInMidRun(label);
}
