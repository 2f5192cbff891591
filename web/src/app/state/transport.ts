/** Commands that move the run and leave the experiment alone. */

import { computed, effect } from "@preact/signals";
import type { Target } from "../../engine/session";
import { callPlayer, update } from "./connection";
import { enqueue, tellPlayer } from "./queue";
import { phase, status, view } from "./store";

export const play = (): Promise<boolean> => tellPlayer((player) => player.play());
export const retryDownload = (): Promise<boolean> => tellPlayer((player) => player.retry());

export const pause = (): Promise<boolean> =>
  enqueue(() => callPlayer((player) => player.pause()).then(() => update()));

export const togglePlay = (): Promise<boolean> => (phase.value === "paused" ? play() : pause());

async function pauseAt(target: Target): Promise<void> {
  await callPlayer((player) => Promise.all([player.pause(), player.seek(target)]));
  await update();
}

let nextTarget: Target | undefined;

/** Pauses there. Of several calls that are waiting their turn, only the last counts. */
export function seek(target: Target): Promise<boolean> {
  nextTarget = target;
  return enqueue(async () => {
    const latest = nextTarget;
    nextTarget = undefined;
    if (latest) await pauseAt(latest);
  });
}

export const step = (unit: "epoch" | "batch", direction: 1 | -1): Promise<boolean> =>
  enqueue(async () => {
    if (!status.value) return;
    const from = { ...status.value.position, ...status.value.target };
    if (unit === "batch") return pauseAt({ step: Math.max(from.step + direction, 0) });
    const isMidEpoch = direction < 0 && from.batch > 0;
    return pauseAt({ epoch: Math.max(from.epoch + (isMidEpoch ? 0 : direction), 0), batch: 0 });
  });

const pace = computed(() => view.value.pace);
effect(() => {
  const { value } = pace;
  void tellPlayer((player) => player.setPace(value));
});
