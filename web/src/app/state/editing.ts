/** Commands that change the experiment. Each can be undone, and a refused one changes nothing. */

import { batch, signal } from "@preact/signals";
import type { Edit, Opening } from "../../engine/player";
import type { Assets } from "../../experiment/assets";
import { type Experiment, isLive, restarted, withActions } from "../../experiment/experiment";
import { adjust, difference, keysOf, type Patch } from "../../experiment/resolve";
import type { View } from "../../experiment/view";
import { assetsFor, type Work } from "../../experiment/work";
import { callPlayer, openInWorker } from "./connection";
import { isLocked, stepRules } from "./parts";
import { enqueue } from "./queue";
import { assets, experiment, reach, selectedCell, settings, status, view } from "./store";

interface Entry {
  experiment: Experiment;
  assets: Assets;
  reach: number;
  /** Where to go back to, if the edit began another run. */
  step?: number;
  /** What to go back to, if other work was opened: its locks and notes leave with it. */
  view?: View;
}

const UNDO_DEPTH = 200;

export const undoable = signal<Entry[]>([]);
export const redoable = signal<Entry[]>([]);

/** Counts the runs that have been started, so that the address can tell them from mere edits. */
export const runCount = signal(0);

/** The work that was last opened, as it was then. */
export const opened = signal<Work | undefined>(undefined);

/** Edits that come close together under one name, as in a drag, are undone together. */
let gesture: { name: unknown; time: number } | undefined;

const stepOnScreen = (): number => status.value?.position.step ?? 0;

const entryFor = (restarts: boolean): Entry => ({
  experiment: experiment.value,
  assets: assets.value,
  reach: reach.value,
  step: restarts ? stepOnScreen() : undefined,
});

function remember(entry: Entry, name?: unknown): void {
  const time = performance.now();
  const continues = name !== undefined && gesture?.name === name && time < gesture.time + 1000;
  gesture = { name, time };
  if (!continues) undoable.value = [...undoable.value.slice(1 - UNDO_DEPTH), entry];
  redoable.value = [];
}

async function load(opening: Opening, restarts: boolean, together: () => void): Promise<void> {
  const needed = assetsFor(opening.experiment.settings, opening.assets);
  await openInWorker({ ...opening, assets: needed }, () => {
    experiment.value = opening.experiment;
    assets.value = needed;
    reach.value = 0;
    if (restarts) {
      runCount.value++;
      selectedCell.value = undefined;
    }
    together();
  });
}

function replace(next: Experiment, step: number, name?: unknown, more?: Assets): Promise<void> {
  const entry = entryFor(step === 0);
  const all = new Map([...assets.value, ...(more ?? [])]);
  const opening = { experiment: next, assets: all, target: { step } };
  return load(opening, step === 0, () => remember(entry, name));
}

/** Replaces everything on screen, and replays to the work's moment. */
export const open = (work: Work): Promise<boolean> =>
  enqueue(async () => {
    if (work.view.lesson || view.value.lesson) {
      work = await (await import("../lessons/state")).prepared(work);
    }
    const entry = status.value && { ...entryFor(true), view: view.value };
    const { progress, moment } = work;
    const target = moment ?? { step: progress?.position.step ?? 0 };
    const opening = { experiment: work.experiment, assets: work.assets, progress, target };
    await callPlayer((player) => player.pause());
    await load(opening, true, () => {
      view.value = work.view;
      opened.value = work;
      if (entry) remember(entry);
    });
  });

let waiting: { name: string; patch: Patch } | undefined;

/** Changes settings: in mid-run where they allow it, and else from the start. */
export function change(patch: Patch, newAssets?: Assets): Promise<boolean> {
  if (keysOf(patch).some(isLocked)) return Promise.resolve(false);
  const mine = { name: keysOf(patch).join(), patch };
  waiting = mine;
  return enqueue(async () => {
    if (waiting !== mine && waiting?.name === mine.name) return; // the slider has moved on
    patch = stepRules.value?.pinned(settings.value, patch) ?? patch;
    const changed = difference(settings.value, adjust(settings.value, patch));
    if (keysOf(changed).length === 0) return;
    const step = stepOnScreen();
    const name = keysOf(patch).some((key) => typeof patch[key] === "number")
      ? mine.name
      : undefined;
    if (!isLive(changed, settings.value)) {
      return replace(restarted(experiment.value, step, patch), 0, name, newAssets);
    }
    const next = withActions(experiment.value, step, [{ kind: "settings", patch: changed }]);
    return replace(next, step, name);
  });
}

/** Adds or erases points, or edits weights and units, at the step where the run is. */
export const act = (edits: Edit[], gestureName?: unknown): Promise<boolean> =>
  enqueue(async () => {
    const allowed = edits.filter(
      ({ kind }) => !isLocked(kind === "add" || kind === "erase" ? "points" : "edits"),
    );
    if (allowed.length === 0) return;
    const step = await callPlayer((player) => player.act(allowed));
    batch(() => {
      remember(entryFor(false), gestureName);
      experiment.value = withActions(experiment.value, step, allowed);
      reach.value = status.value?.position.epoch ?? 0;
    });
  });

/** Goes back to step 0 and pauses, with the points and settings as they are now. */
export const restart = (patch: Patch = {}): Promise<boolean> =>
  enqueue(async () => {
    await callPlayer((player) => player.pause());
    await replace(restarted(experiment.value, stepOnScreen(), patch), 0);
  });

export const newWeights = (): Promise<boolean> =>
  restart({ seed: (settings.value.seed + 1) % 2 ** 32, weights: [], from: "" });

const travel = (from: typeof undoable, to: typeof undoable): Promise<boolean> =>
  enqueue(async () => {
    const entry = from.value.at(-1);
    if (!entry) return;
    const restarts = entry.step !== undefined;
    const back = { ...entryFor(restarts), view: entry.view && view.value };
    const target = { step: entry.step ?? stepOnScreen() };
    await load({ experiment: entry.experiment, assets: entry.assets, target }, restarts, () => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, back];
      reach.value = entry.reach;
      view.value = entry.view ?? view.value;
      gesture = undefined;
    });
  });

export const undo = (): Promise<boolean> => travel(undoable, redoable);
export const redo = (): Promise<boolean> => travel(redoable, undoable);
