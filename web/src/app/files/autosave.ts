/** Keeps this tab's work on the shelf. It starts when it is loaded, at the first thing worth keeping. */

import { effect, signal } from "@preact/signals";
import { hashOf } from "../../experiment/assets";
import { writeFile } from "../../experiment/file";
import { PACKED_KEYS } from "../../experiment/view";
import { ENGINE, type Progress, type Work } from "../../experiment/work";
import { type Draft, draft, hasAutosaves, namedSlot, slot } from "../state/address";
import { callPlayer } from "../state/connection";
import { opened } from "../state/editing";
import { complain, notice } from "../state/notice";
import { enqueue } from "../state/queue";
import { experiment, status } from "../state/store";
import { throttled } from "../state/throttle";
import { basisOf, type Entry, listEntries, putAssets, putProgress, putWork, tidy } from "./shelf";

const SAVE_MS = 500;

/** Examples times parameters. A shorter run is replayed in about a second at most. */
const LONG_RUN = 1e9;

/** While training, progress is stored this often, and less often for a very large network. */
const progressRestMs = (parameters: number): number => Math.max(5000, parameters / 100);

interface Unsaved extends Draft {
  /** The work as it was opened. */
  origin?: Work;
}

let unsaved: Unsaved | undefined;
let written: Entry | undefined;
let progressTime = 0;
let writing: Promise<unknown> = Promise.resolve();

function isPrecious({ work, origin }: Unsaved): boolean {
  const hasOwnWords = PACKED_KEYS.some((key) => work.view[key] !== origin?.view[key]);
  const { changes } = work.experiment;
  const hasOwnChanges = changes.length > 0 && work.experiment !== origin?.experiment;
  return hasOwnWords || hasOwnChanges || work.assets.size > 0;
}

function summaryOf({ experiment: { settings, changes }, view, moment }: Work): Entry["summary"] {
  const points = changes.reduce((count, { kind }) => count + Number(kind === "add"), 0);
  const { data, hidden } = settings;
  return { title: view.title, data, hidden, points, epoch: moment?.epoch ?? 0 };
}

function wantsProgress({ progress: stamp }: Entry, origin?: Work): boolean {
  const now = status.value;
  if (!now || now.download !== undefined || now.phase === "replaying") return false;
  const isLong = now.position.epoch * now.counts.train * now.parameterCount > LONG_RUN;
  // Weights from another version cannot be replayed at all.
  if (!isLong && !origin?.progress) return false;
  const isRested = performance.now() > progressTime + progressRestMs(now.parameterCount);
  if (now.phase === "training") return isRested;
  // After a rewind, the progress from further on is worth more.
  const isAhead = stamp && stamp.position.step >= now.position.step;
  return !isAhead || stamp.basis !== basisOf(experiment.value, stamp.position.step);
}

async function saveProgress(entry: Entry): Promise<void> {
  progressTime = performance.now();
  let taken = undefined as [Entry, Progress] | undefined;
  // In the queue, the page's experiment is the one that the worker is playing.
  await enqueue(async () => {
    const progress = slot.value === entry.slot && (await callPlayer((player) => player.save()));
    if (!progress) return;
    const { position } = progress;
    const stamp = { basis: basisOf(experiment.value, position.step), position, engine: ENGINE };
    taken = [{ ...entry, isPrecious: true, progress: stamp }, progress];
  });
  if (!taken) return;
  await putProgress(...taken);
  [written] = taken;
}

async function save(given: Unsaved, bytes: Uint8Array): Promise<void> {
  const { work, slot, origin } = given;
  const digest = hashOf(bytes.subarray(0, 128)); // they hold the file's own checksum
  const before = written?.slot === slot ? written : undefined;
  // Work that was only reopened is on the shelf already, unless the address names this copy.
  const isShelved = async () => (await listEntries()).some((entry) => entry.digest === digest);
  if (!before && namedSlot.value !== slot && (await isShelved())) return putAssets(work.assets);
  const entry: Entry = {
    slot,
    time: Date.now(),
    digest,
    hashes: [...work.assets.keys()],
    isPrecious: before?.isPrecious || isPrecious(given),
    summary: summaryOf(work),
    progress: before?.progress,
  };
  // The entry goes first, so that another tab's tidying never sees its data files without it.
  await putWork(entry, bytes);
  written = entry;
  await putAssets(work.assets);
  hasAutosaves.value = "some";
  if (!before) await tidy();
  if (wantsProgress(entry, origin)) await saveProgress(entry);
}

/** Why the last autosave failed, if it did. */
export const storageTrouble = signal<"blocked" | "full" | undefined>(undefined);
let hasWarned = false;

function warn(error: unknown): void {
  const trouble =
    error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  storageTrouble.value = trouble;
  if (hasWarned) return;
  hasWarned = true;
  Promise.all([import("../../i18n/files"), import("./saved-file")]).then(
    ([{ filesText }, { saveFile }]) => {
      const action = { label: () => filesText().save, run: saveFile };
      notice.value = { text: () => filesText().troubles[trouble], tone: "problem", action };
    },
    complain,
  );
}

const saver = throttled(() => {
  const given = unsaved as Unsaved;
  const bytes = writeFile({ ...given.work, assets: new Map() });
  writing = writing
    .then(() => save(given, bytes))
    .then(() => {
      storageTrouble.value = undefined;
    }, warn);
}, SAVE_MS);

effect(() => {
  const now = draft.value;
  void namedSlot.value;
  if (!now) return;
  // The address keeps a lesson's steps, which would push the user's own work off the shelf.
  if (now.work.view.lesson && now.work.assets.size === 0 && namedSlot.value !== now.slot) return;
  if (unsaved?.slot !== now.slot) saver.flush();
  unsaved = { ...now, origin: opened.peek() };
  saver.request();
});

document.addEventListener("visibilitychange", saver.flush);
addEventListener("beforeunload", saver.flush);

/** Settles once the work on screen is on the shelf, or has failed to get there. */
export function saveNow(): Promise<unknown> {
  saver.flush();
  return writing;
}
