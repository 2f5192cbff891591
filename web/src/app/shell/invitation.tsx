/** Until there is a run to rewind, the timeline's place says what to press. */

import { computed } from "@preact/signals";
import { transportText } from "../../i18n/transport";
import { isLocked, stepRules } from "../state/parts";
import { reach, statusPart } from "../state/store";

const isReadyToStart = statusPart(
  ({ phase, position, counts, download }) =>
    phase === "paused" && position.step === 0 && (counts.train > 0 || download === "unasked"),
);

export const invites = computed(
  () => isReadyToStart.value && reach.value === 0 && !isLocked("train") && !stepRules.value,
);

export function Invitation() {
  const { action, reason } = transportText().invitation;
  return (
    <p class="timeline first-step">
      {action}
      <span class="reason">{reason}</span>
    </p>
  );
}
