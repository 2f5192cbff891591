import { transportText } from "../../i18n/transport";
import { halt, statusPart } from "../state/store";

const rate = statusPart((now) => now.halt === "diverged" && now.rate);

/** One sentence on how training is going. Its line is always there, so nothing jumps. */
export function Advice() {
  const reason = halt.value;
  return (
    <p class="advice" role="status">
      {reason && transportText().halts[reason](rate.value || 0)}
    </p>
  );
}
