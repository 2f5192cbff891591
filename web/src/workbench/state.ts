/** The parts of a workbench's document and of its run, each as a signal that changes only with that part. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Status } from "../engine/player";
import { type Experiment, settingsAt } from "../experiment/experiment";
import type { PartName } from "../experiment/parts";
import { assetsFor, type Work } from "../experiment/work";
import { BLANK } from "./arrivals";
import { historyOf, presentOf, workOf } from "./document";
import type { Playing } from "./lessons";
import { Locks } from "./locks";

/** Stays the same object for as long as its contents do. */
function steady<Value>(read: () => Value): ReadonlySignal<Value> {
  let last: { text: string; value: Value } | undefined;
  return computed(() => {
    const value = read();
    const text = JSON.stringify(value);
    if (!last || text !== last.text) last = { text, value };
    return last.value;
  });
}

/** Only the door in index.ts writes to these three. */
export const createSources = () => ({
  doc: signal(BLANK),
  /** New on every frame of training. */
  status: signal<Status | undefined>(undefined),
  /** The step of a lesson that a learner is on. */
  playing: signal<Playing | undefined>(undefined),
});

type Sources = ReturnType<typeof createSources>;
type Readable = { [Name in keyof Sources]: ReadonlySignal<Sources[Name]["value"]> };

export function stateFrom(sources: Readable) {
  const { doc, status, playing } = sources;
  const statusPart = <Part>(read: (now: Status) => Part) =>
    steady(() => status.value && read(status.value));

  const experiment = computed(() => presentOf(doc.value).experiment);
  const view = computed(() => doc.value.view);
  const furthest = computed(() => presentOf(doc.value).furthest);
  const allAssets = computed(() => doc.value.assets);
  const settingsChanges = computed(() =>
    experiment.value.changes.filter((change) => change.kind === "settings"),
  );
  const lastSettingsStep = computed(() => {
    const step = status.value?.position.step ?? 0;
    return settingsChanges.value.findLast((change) => change.step <= step)?.step ?? 0;
  });
  const restrictions = steady(() => {
    const { hide, lock, show, lesson } = view.value;
    return { hide, lock, show, lesson, isAuthor: doc.value.isAuthor };
  });
  const locks = computed(
    () => new Locks(restrictions.value, restrictions.value.isAuthor, playing.value?.rules),
  );

  return {
    ...sources,
    statusPart,
    phase: statusPart((now) => now.phase),
    halt: statusPart((now) => now.halt),
    fingerprint: statusPart((now) => now.fingerprint),
    architecture: statusPart((now) => now.architecture),
    classCount: statusPart((now) => now.classes),
    counts: statusPart((now) => now.counts),

    experiment,
    view,
    /** As they are at the step on screen. */
    settings: computed(() => settingsAt(experiment.value, lastSettingsStep.value)),
    /** Those of the experiment on screen. */
    assets: computed(() => assetsFor(experiment.value.settings, allAssets.value)),
    /** Whether only the parts that the view names are shown. */
    isFigure: computed(() => view.value.show.length > 0),
    workspace: computed(() => doc.value.workspace),
    run: computed(() => presentOf(doc.value).run),
    furthest,
    /** In epochs. One that was left unfinished counts, so that the timeline ends where the run got to. */
    timelineEnd: computed(() => furthest.value.epoch + Math.sign(furthest.value.batch)),
    canUndo: computed(() => historyOf(doc.value).past.length > 0),
    canRedo: computed(() => historyOf(doc.value).future.length > 0),
    locks,
    isHidden: (part: PartName): boolean => locks.value.hides(part),
    isLocked: (part: PartName): boolean => locks.value.on(part) !== undefined,

    /** The work on screen. It has a fingerprint only while paused, and never has progress. */
    currentWork: (): Work => ({ ...workOf(doc.value), fingerprint: status.value?.fingerprint }),
    /** The experiment up to here, without what was changed later on the timeline. */
    experimentSoFar(): Experiment {
      const { settings, changes } = experiment.value;
      const step = status.value?.position.step ?? 0;
      return { settings, changes: changes.filter((change) => change.step <= step) };
    },
  };
}
