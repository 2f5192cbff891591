import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../engine/core/core.mjs";
import { transportText } from "../../i18n/transport";
import { ask } from "../state/connection";
import { runCount } from "../state/editing";
import { isHidden } from "../state/parts";
import { experiment, halt, phase, statusPart } from "../state/store";
import { lazy } from "../widgets/lazy";

const FindingLine = lazy(async () => (await import("../diagnosis/finding")).FindingLine);

/** While the run moves, a sentence stays for this long, so that it can be read. */
const READING_MS = 1500;

const rate = statusPart((now) => now.halt === "diverged" && now.rate);
const occasion = statusPart((now) =>
  now.phase === "paused" ? [now.position.step, now.halt] : Math.floor(Date.now() / READING_MS),
);

function useFinding(): Finding | undefined {
  const [found, setFound] = useState<{ finding?: Finding; run: number }>();
  const isWanted = !isHidden("diagnosis");
  const run = runCount.value;
  useEffect(() => {
    if (isWanted) void ask("findings", null).then((all) => setFound({ finding: all?.[0], run }));
  }, [occasion.value, experiment.value, isWanted]);
  return isWanted && found?.run === run ? found.finding : undefined;
}

/** One sentence on how training is going. Its line is always there, so nothing jumps. */
export function Advice() {
  const reason = halt.value;
  const finding = useFinding();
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
