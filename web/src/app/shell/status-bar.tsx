/** The line under the cards. It is always there, so nothing jumps, and trouble stays in view. */

import "./status-bar.css";
import { shellText } from "../../i18n/shell";
import { transportText } from "../../i18n/transport";
import { lazy } from "../../ui/lazy";
import { useQuery, useWorkbench } from "../context";
import { DroppedModel } from "../model/button";
import { untrainedOf } from "../untrained";

const FindingLine = lazy(async () => (await import("../diagnosis/finding")).FindingLine);

/** One sentence on how training is going. */
export function Advice() {
  const { halt, phase, isHidden, workspace } = useWorkbench();
  const reason =
    halt.value === "no-data" && workspace.value === "digits" ? "no-images" : halt.value;
  const finding = useQuery("findings", isHidden("diagnosis") ? undefined : null)?.[0];
  return (
    <p
      class={finding || reason === "diverged" ? "advice trouble" : "advice"}
      role="status"
      aria-busy={phase.value !== "paused"}
      data-part="diagnosis"
    >
      {finding ? <FindingLine finding={finding} /> : reason && transportText().halts[reason]}
    </p>
  );
}

export function StatusBar() {
  const text = shellText();
  const workbench = useWorkbench();
  const fingerprint = workbench.fingerprint.value;
  const matters = !untrainedOf(workbench).isRandom.value;
  return (
    <div class="status-bar">
      <Advice />
      <DroppedModel />
      <span class="fingerprint" title={matters ? text.fingerprintHelp : undefined}>
        {fingerprint && matters && `${text.fingerprint} `}
        {fingerprint && (
          <code data-testid="fingerprint" class={matters ? "" : "unseen"} aria-hidden={!matters}>
            {fingerprint}
          </code>
        )}
      </span>
    </div>
  );
}
