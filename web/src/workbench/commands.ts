/** Every edit, as a function from one document to the next. None of them checks a lock. */

import type { Assets } from "../experiment/assets";
import {
  type Edit,
  type Experiment,
  isLive,
  type Moment,
  restarted,
  START,
  withActions,
  withoutErasedClasses,
} from "../experiment/experiment";
import type { PartName } from "../experiment/parts";
import { PRESETS } from "../experiment/presets";
import {
  adjust,
  choicesIn,
  difference,
  isDefault,
  isSame,
  keysOf,
  type Patch,
  pick,
  resolve,
  surviving,
} from "../experiment/resolve";
import {
  type SettingKey,
  type Settings,
  type Workspace,
  workspaceOf,
} from "../experiment/settings";
import { leftWithTable } from "../experiment/table-settings";
import type { View } from "../experiment/view";
import { type Position, type Progress, workFrom } from "../experiment/work";
import {
  type Document,
  historyOf,
  later,
  presentOf,
  record,
  type Version,
  versionOf,
  withHistory,
  withPresent,
} from "./document";
import { type Locks, settingsOf } from "./locks";

export interface Context {
  /** Where the run stands. */
  here: Position;
  locks: Locks;
  /** For a new run or document. */
  id: string;
  continuesGesture: boolean;
}

export interface Command {
  apply(doc: Document, context: Context): Document;
  /** The button that it stands for, which may be locked whatever the command would change. */
  part?: PartName;
  /** Commands that come close together under one name, as in a drag, are undone together. */
  gesture?: unknown;
  /** Otherwise a run that is training goes on. */
  pauses?: boolean;
  /** Set if it goes back or elsewhere on purpose, so that nobody need be told what it leaves. */
  travels?: boolean;
  /** Set if it brings another document, which has locks of its own. */
  opens?: boolean;
  /** Weights that came with the work, or "replay" for someone else's claim, which must be checked. */
  progress?: Progress | "replay";
}

/** The version with actions added where the run stands, which is then the end of its timeline. */
function extended(old: Version, here: Position, actions: Parameters<typeof withActions>[2]) {
  const experiment = withActions(old.experiment, here.step, actions);
  return { ...old, experiment, moment: here, furthest: later(START, here) };
}

/** A new run in its workspace, whose pad stays as it is. */
function begin(doc: Document, experiment: Experiment, chosen: Patch, context: Context): Document {
  const { pad = "", picture } = doc.workspaces[workspaceOf(experiment.settings)]?.present ?? {};
  const fresh = versionOf(workFrom(experiment.settings), context.id);
  return record(doc, { ...fresh, experiment, chosen, pad, picture }, context.continuesGesture);
}

/** A locked value counts as chosen anyway, so it is noted only while the settings cannot show it. */
function chosenIn(settings: Settings, own: Patch, locked: Patch): Patch {
  const unseen = keysOf(locked).filter((key) => !isSame(key, locked[key], settings[key]));
  return surviving({ ...own, ...pick(locked, unseen) }, settings);
}

export interface ChangeOptions extends Pick<Command, "part"> {
  /** Starts again, and pauses, even where the run could go on. */
  restarts?: boolean;
  /** Settings that go back to following the others. */
  follow?: readonly SettingKey[];
  /** Data that the patch names, and the file that it came in. */
  assets?: Assets;
  fileName?: string;
}

/** Changes settings: in mid-run where they allow it, and else from the start. */
export const changeSettings = (patch: Patch, options: ChangeOptions = {}): Command => ({
  part: options.part,
  pauses: options.restarts,
  gesture:
    !options.restarts && !options.assets && Object.values(patch).some(Number.isFinite)
      ? keysOf(patch).join()
      : undefined,
  apply(doc, context) {
    const { here, locks, continuesGesture } = context;
    const { follow = [], assets = new Map(), fileName, restarts } = options;
    const old = { ...presentOf(doc), moment: here };
    const before = settingsOf(old);
    const all = choicesIn(before, old.chosen);
    const hasNewData = (["data", "source"] as const).some(
      (key) => key in patch && patch[key] !== before[key],
    );
    const freed = [...follow, ...(hasNewData ? leftWithTable(before, doc.assets) : [])];
    // An autoencoder needs a narrow layer, which the usual widths of another task lack.
    if ("task" in patch && isDefault("hidden", before)) freed.push("hidden");
    const own = pick(
      all,
      keysOf(all).filter((key) => !freed.includes(key)),
    );
    const locked = locks.valuesIn(old);
    const wanted = adjust(before, patch, { ...own, ...locked });
    const settings = locks.rules?.permitted(wanted) ?? wanted;
    for (const key of keysOf(difference(wanted, settings))) if (key in patch) locks.require(key);

    const chosen = chosenIn(settings, { ...own, ...patch }, locked);
    const changed = difference(before, settings);
    if (!restarts && keysOf(changed).length === 0) {
      // Typing the value that is there still chooses it.
      return withPresent(doc, { chosen });
    }
    if (!restarts && isLive(changed, before)) {
      const next = extended(old, here, [{ kind: "settings", patch: changed }]);
      return record(doc, { ...next, chosen }, continuesGesture);
    }
    const again = restarted(old.experiment, here.step, { ...changed, ...patch }, settings);
    const names = fileName ? [...assets.keys()].map((hash) => [hash, fileName]) : [];
    const withFiles = {
      ...doc,
      assets: new Map([...doc.assets, ...assets]),
      fileNames: { ...doc.fileNames, ...Object.fromEntries(names) },
    };
    const experiment = locks.on("points") ? again : withoutErasedClasses(again);
    return begin(withFiles, experiment, chosen, context);
  },
});

/** Adds or erases points, or edits weights and units, at the step where the run is. */
export const editRun = (edits: Edit[], gesture?: unknown): Command => ({
  gesture,
  apply: (doc, { here, continuesGesture }) =>
    record(doc, extended(presentOf(doc), here, edits), continuesGesture),
});

export const editPad = (patch: Partial<Pick<Version, "pad" | "picture">>): Command => ({
  apply: (doc) => record(doc, { ...presentOf(doc), picture: undefined, ...patch }),
});

/** Nothing here changes a run, and Undo leaves all of it alone. */
export function withView(doc: Document, patch: Partial<View>): Document {
  const isAuthor = doc.isAuthor || "lock" in patch || "hide" in patch;
  return { ...doc, view: { ...doc.view, ...patch }, isAuthor };
}

/** A new run from a preset's values, and from those that are locked. */
export const openPreset = (preset: Patch): Command => ({
  part: "presets",
  pauses: true,
  apply(doc, context) {
    const own = resolve(preset);
    const model = doc.workspaces[workspaceOf(own)]?.present ?? presentOf(doc);
    const locked = context.locks.valuesIn(model);
    // The data is what makes a preset, as given weights are, so a lock against those refuses it.
    const shape: SettingKey[] = preset.weights ? ["rows", "hidden", "outputs", "weights"] : [];
    const facts = pick(own, ["data", "source", "task", "dimensions", "classes", "own", ...shape]);
    const settings = resolve({}, { ...preset, ...locked, ...facts });
    return begin(doc, { settings, changes: [] }, chosenIn(settings, preset, locked), context);
  },
});

/** One of the runs being compared. */
export const openRun = (experiment: Experiment, moment: Moment): Command => ({
  pauses: true,
  apply(doc, context) {
    const chosen = chosenIn(experiment.settings, {}, context.locks.valuesIn(presentOf(doc)));
    return withPresent(begin(doc, experiment, chosen, context), { moment });
  },
});

const FIRST: Record<Workspace, Patch> = {
  points: {},
  curve: { data: "sine" },
  digits: PRESETS.digits,
};

export const WORKSPACES = Object.keys(FIRST) as Workspace[];

export const switchWorkspace = (workspace: Workspace): Command => ({
  pauses: true,
  travels: true,
  apply: (doc, context) =>
    doc.workspaces[workspace]
      ? { ...doc, workspace }
      : openPreset(FIRST[workspace]).apply(doc, context),
});

/** Within one run it stays where it is. Across a restart, it goes back to where that run was. */
function restored(version: Version, from: Version): Version {
  if (version.run !== from.run) return version;
  const reached = version.experiment === from.experiment ? from.furthest : from.moment;
  return { ...version, moment: from.moment, furthest: later(version.furthest, reached) };
}

export const travel = (direction: "undo" | "redo"): Command => ({
  travels: true,
  apply(doc) {
    const history = historyOf(doc);
    const [from, to] =
      direction === "undo" ? (["past", "future"] as const) : (["future", "past"] as const);
    const version = history[from].at(-1);
    if (!version) return doc;
    return withHistory(doc, doc.workspace, {
      ...history,
      [from]: history[from].slice(0, -1),
      present: restored(version, history.present),
      [to]: [...history[to], history.present],
    });
  },
});
