import { useSignal } from "@preact/signals";
import type { Remote } from "comlink";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { WorkerPadReader } from "../../engine/digits/worker";
import { scheduled } from "../../runtime/scheduler";
import { useWorkbench } from "../context";
import { readersOf } from "./readers";

/** These take hundreds of passes, which must leave the pad time to answer. */
const REST_MS = 120;

/**
 * A slow question to the pad's worker, asked again when one of `reasons` changes. The old answer
 * stays until the new comes.
 */
export function usePadQuery<Answer>(
  ask: ((reader: Remote<WorkerPadReader>) => Promise<Answer | undefined>) | undefined,
  reasons: unknown[],
): { answer?: Answer; error?: unknown } {
  const { callPad } = readersOf(useWorkbench());
  const outcome = useSignal<{ answer?: Answer; error?: unknown }>({});
  const latest = useRef(ask);
  latest.current = ask;
  const run = async () => {
    if (!latest.current) return;
    outcome.value = await callPad(latest.current).then(
      (answer) => ({ answer }),
      (error) => ({ error }),
    );
  };
  const { request } = useMemo(() => scheduled(run, REST_MS), []);
  useLayoutEffect(request, [ask === undefined, ...reasons]);
  return outcome.value;
}
