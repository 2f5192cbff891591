/** All that a person has made on a workbench, as one value. Nothing here changes a value in place. */

import type { Mark } from "../engine/core/core.mjs";
import type { Status } from "../engine/player";
import type { Assets } from "../experiment/assets";
import { type Experiment, isAfter, type Moment, START } from "../experiment/experiment";
import type { OwnExample } from "../experiment/own-examples";
import { keysOf, type Patch, pick } from "../experiment/resolve";
import { type Workspace, workspaceOf } from "../experiment/settings";
import { DEFAULT_VIEW, retrains, type View } from "../experiment/view";
import { assetsFor, ENGINE, hashesIn, type Work } from "../experiment/work";

/** An image that lies on the pad in place of the strokes. It never enters a link. */
export interface Picture {
  image: Uint8Array;
  /** What was found in a photograph, which `image` holds all together. */
  marks?: readonly Mark[];
  /** For an image of the data set, its class. */
  actual?: number;
}

/** A change to the examples that the built-in reader is taught, which are stored apart. */
export interface Teaching {
  added: readonly OwnExample[];
  removed: readonly OwnExample[];
}

/** One state of a workspace. Undo goes from version to version. */
export interface Version {
  experiment: Experiment;
  /** The settings that do not follow the others. See `choicesIn`. */
  chosen: Patch;
  /** Names the run. Edits in mid-run keep it, and a restart makes a new one. */
  run: string;
  /** Where the run is, or is going. Its step is known once it has been there. */
  moment: Moment & { step?: number };
  /** The end of the timeline. */
  furthest: Moment;
  /** Whether its weights came from a file, so that a replay might not make them again. */
  isFromFile: boolean;
  pad: string;
  picture?: Picture;
  /** Made in the step from the version before to this one. */
  teaching?: Teaching;
}

export interface History {
  past: readonly Version[];
  present: Version;
  future: readonly Version[];
}

export interface Document {
  /** Opening a link, a file or a lesson's step begins a new document. */
  id: string;
  /** Counts the commands since then. */
  revision: number;
  workspace: Workspace;
  workspaces: Partial<Record<Workspace, History>>;
  /** With the pins and the locks. Its `pad` is blank, since that belongs to a version. */
  view: View;
  /** The imported data that any version or pin needs, and the names of the files that it came in. */
  assets: Assets;
  fileNames: Readonly<Record<string, string>>;
  /** Whether its locks were set here. Their author can always get back to them. */
  isAuthor: boolean;
  /** During a lesson, the person's own work. */
  suspended?: Document;
}

const UNDO_DEPTH = 200;
/** The whole history is stored twice a second, so a run of very many changes keeps less of it. */
const UNDO_CHANGES = 1_000_000;
/** Each edit of a set of drawings makes another copy of it. The version before is always kept. */
const UNDO_BYTES = 400 * 2 ** 20;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const historyOf = (doc: Document): History => doc.workspaces[doc.workspace] as History;
export const presentOf = (doc: Document): Version => historyOf(doc).present;
export const later = (a: Moment, { epoch, batch }: Moment): Moment =>
  isAfter({ epoch, batch }, a) ? { epoch, batch } : a;

export const withHistory = (doc: Document, workspace: Workspace, history: History): Document => ({
  ...doc,
  workspace,
  workspaces: { ...doc.workspaces, [workspace]: history },
});

/** Amends the version on screen, and leaves its history as it is. */
export function withPresent(doc: Document, patch: Partial<Version>): Document {
  const history = historyOf(doc);
  return withHistory(doc, doc.workspace, { ...history, present: { ...history.present, ...patch } });
}

export function versionOf(work: Work, run: string): Version {
  const { experiment, chosen = [], progress, view } = work;
  const moment = work.moment ?? progress?.position ?? START;
  return {
    experiment,
    chosen: pick(experiment.settings, chosen),
    run,
    moment,
    furthest: later(START, retrains(view) ? moment : (progress?.position ?? START)),
    isFromFile: progress !== undefined,
    pad: view.pad,
  };
}

export function documentOf(work: Work, id: string): Document {
  const { view, assets } = work;
  const blank = { id, revision: 0, workspaces: {}, assets, fileNames: {}, isAuthor: false };
  return record({ ...blank, workspace: "points", view: { ...view, pad: "" } }, versionOf(work, id));
}

/** The workspace on screen, as a link or a file holds it. */
export function workOf(doc: Document): Work {
  const { experiment, chosen, moment, pad } = presentOf(doc);
  // A table's axes stay in the view, for when Undo or a tab brings that table back.
  const { data, outputs } = experiment.settings;
  const { across, up } = data === "table" ? doc.view : DEFAULT_VIEW;
  const { target } = data === "table" || outputs > 1 ? doc.view : DEFAULT_VIEW;
  return {
    experiment,
    chosen: keysOf(chosen),
    view: { ...doc.view, pad, across, up, target },
    assets: assetsFor(experiment.settings, doc.assets),
    moment: { epoch: moment.epoch, batch: moment.batch },
    engine: ENGINE,
  };
}

/** Shows a version in the workspace that it belongs to. What was there is one Undo away. */
export function record(doc: Document, version: Version, continuesGesture = false): Document {
  const { teaching: _, ...present } = version;
  const workspace = workspaceOf(present.experiment.settings);
  const old = doc.workspaces[workspace];
  const isMerged = continuesGesture && workspace === doc.workspace;
  const all = !old ? [] : isMerged ? old.past : [...old.past, old.present];
  let [changes, bytes] = [0, 0];
  const counted = new Set<string>();
  const tooOld = all.findLastIndex(({ experiment }, i) => {
    changes += experiment.changes.length;
    const { source } = experiment.settings;
    if (!counted.has(source)) bytes += doc.assets.get(source)?.length ?? 0;
    counted.add(source);
    return (
      changes > UNDO_CHANGES ||
      (bytes > UNDO_BYTES && counted.size > 1) ||
      all.length - i > UNDO_DEPTH
    );
  });
  const past = all.slice(tooOld + 1);
  return withNeededAssets(withHistory(doc, workspace, { past, present, future: [] }));
}

function withNeededAssets(doc: Document): Document {
  if (doc.assets.size === 0) return doc;
  const named = Object.values(doc.workspaces)
    .flatMap(({ past, present, future }) => [...past, present, ...future])
    .flatMap(({ experiment }) => hashesIn(experiment.settings));
  const isNeeded = ([hash]: [string, unknown]) =>
    named.includes(hash) || doc.view.pins.includes(hash) || doc.view.sweepOf.includes(hash);
  const assets = new Map([...doc.assets].filter(isNeeded));
  const fileNames = Object.fromEntries(Object.entries(doc.fileNames).filter(isNeeded));
  return { ...doc, assets, fileNames };
}

/** Follows the run as it trains, steps and rewinds. That is no edit, and cannot be undone. */
export function moved(doc: Document, { position, target }: Pick<Status, "position" | "target">) {
  const present = presentOf(doc);
  const { epoch, batch = 0, step } = target ?? position;
  const moment = epoch === undefined ? { ...present.moment, step } : { epoch, batch, step };
  const furthest = later(present.furthest, position);
  const isSame = JSON.stringify(moment) === JSON.stringify(present.moment);
  if (isSame && furthest === present.furthest) return doc;
  return withPresent(doc, { moment, furthest });
}
