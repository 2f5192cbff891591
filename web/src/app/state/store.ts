/** What the page shows, as signals. Only the commands beside this file change the experiment. */

import { computed, signal } from "@preact/signals";
import type { Status } from "../../engine/player";
import type { Cell, Field } from "../../engine/queries/results";
import type { Assets } from "../../experiment/assets";
import { type Experiment, settingsAt } from "../../experiment/experiment";
import { resolve } from "../../experiment/resolve";
import { workspaceOf } from "../../experiment/settings";
import { DEFAULT_VIEW, type View } from "../../experiment/view";
import { ENGINE, type Work } from "../../experiment/work";

export const experiment = signal<Experiment>({ settings: resolve({}), changes: [] });
export const assets = signal<Assets>(new Map());
export const view = signal<View>(DEFAULT_VIEW);

export function setView(patch: Partial<View>): void {
  view.value = { ...view.peek(), ...patch };
}

/** New on every frame of training. A component that needs one part should use `statusPart`. */
export const status = signal<Status | undefined>(undefined);

/** A signal that changes only when this part of the status does. */
export function statusPart<Part>(read: (status: Status) => Part) {
  let last: { text: string; part: Part | undefined } | undefined;
  return computed(() => {
    const part = status.value && read(status.value);
    const text = JSON.stringify(part);
    if (!last || text !== last.text) last = { text, part };
    return last.part;
  });
}

export const phase = statusPart((now) => now.phase);
export const halt = statusPart((now) => now.halt);
export const architecture = statusPart((now) => now.architecture);
export const classCount = statusPart((now) => now.classes);
export const counts = statusPart((now) => now.counts);

/** The furthest epoch of this run that the timeline offers. */
export const reach = signal(0);

const settingsChanges = computed(() =>
  experiment.value.changes.filter((change) => change.kind === "settings"),
);
const lastSettingsStep = computed(() => {
  const step = status.value?.position.step ?? 0;
  return settingsChanges.value.findLast((change) => change.step <= step)?.step ?? 0;
});

/** As they are at the step on screen. */
export const settings = computed(() => settingsAt(experiment.value, lastSettingsStep.value));
export const workspace = computed(() => workspaceOf(experiment.value.settings));

/** The cell of the confusion matrix whose examples are picked out. */
export const selectedCell = signal<Cell | undefined>(undefined);

/** One unit's field, from −1 to 1, which the large plot shows in place of the network's output. */
export const spotlight = signal<{ name: string; field: Field } | undefined>(undefined);

/** The work on screen. It has a fingerprint only while paused, and never has progress. */
export function currentWork(): Work {
  const now = status.value;
  const isBound = now?.target?.epoch !== undefined;
  const { epoch = 0, batch = 0 } = (isBound ? now.target : now?.position) ?? {};
  return {
    experiment: experiment.value,
    view: view.value,
    assets: assets.value,
    moment: { epoch, batch },
    fingerprint: now?.fingerprint,
    engine: ENGINE,
  };
}
