import { transportText } from "../../i18n/transport";
import { useQuery } from "../state/connection";
import { isHidden } from "../state/parts";
import { halt, phase, statusPart } from "../state/store";
import { lazy } from "../widgets/lazy";

const FindingLine = lazy(async () => (await import("../diagnosis/finding")).FindingLine);

const rate = statusPart((now) => now.halt === "diverged" && now.rate);

/** One sentence on how training is going. Its line is always there, so nothing jumps. */
export function Advice() {
  const reason = halt.value;
  const finding = useQuery("findings", isHidden("diagnosis") ? undefined : null)?.[0];
  return (
    <p class="advice" role="status" aria-busy={phase.value !== "paused"} data-part="diagnosis">
      {finding ? (
        <FindingLine finding={finding} />
      ) : (
        reason && transportText().halts[reason](rate.value || 0)
      )}
    </p>
  );
}
