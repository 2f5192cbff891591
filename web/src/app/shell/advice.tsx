import { transportText } from "../../i18n/transport";
import { useQuery } from "../state/connection";
import { isHidden, isLocked, stepRules } from "../state/parts";
import { halt, phase, settings, statusPart } from "../state/store";
import { lazy } from "../widgets/lazy";

const FindingLine = lazy(async () => (await import("../diagnosis/finding")).FindingLine);

const rate = statusPart((now) => now.halt === "diverged" && now.rate);
const isAtStart = statusPart(
  (now) => now.phase === "paused" && now.position.step === 0 && now.counts.train > 0,
);

/** One sentence on how training is going. Its line is always there, so nothing jumps. */
export function Advice() {
  const reason = halt.value;
  const learns = settings.value.task !== "none";
  const invites = learns && isAtStart.value && !isLocked("train") && !stepRules.value;
  const finding = useQuery("findings", isHidden("diagnosis") ? undefined : null)?.[0];
  return (
    <p class="advice" role="status" aria-busy={phase.value !== "paused"} data-part="diagnosis">
      {finding ? (
        <FindingLine finding={finding} />
      ) : reason ? (
        transportText().halts[reason](rate.value || 0)
      ) : (
        invites && transportText().invitation
      )}
    </p>
  );
}
