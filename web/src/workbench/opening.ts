/** Opens work from a link, a file or a slot, with the data that it lacks, and says how the replay went. */

import { effect, untracked } from "@preact/signals-core";
import { pairsIn, readAnyLink } from "../experiment/link";
import { isSameMoment, judgeReplay } from "../experiment/replay-check";
import { keysOf } from "../experiment/resolve";
import { ENGINE, hashesIn, type Work } from "../experiment/work";
import { Problem } from "../i18n/problems";
import { replayText } from "../i18n/replay";
import { loadChunk } from "../runtime/chunks";
import type { Workbench } from ".";
import { type Bookmark, NO_LESSON, resume, revisit, subjectOf } from "./arrivals";
import { getAssets, getSlot } from "./autosaves";
import { type Document, documentOf, workOf } from "./document";

/** Runs `then` once, when `isDue` first holds. */
function when(isDue: () => boolean, then: () => void): void {
  effect(function (this: { dispose(): void }) {
    if (!isDue()) return;
    this.dispose();
    untracked(then);
  });
}

function confirmReplay(workbench: Workbench, work: Work, isOwn: boolean): void {
  const { experiment, status, isFigure, announce, warn } = workbench;
  const isLeft = () => experiment.value !== work.experiment;
  const judge = () => {
    const now = status.value;
    if (isLeft() || !now?.fingerprint) return;
    const isThere = !work.moment || isSameMoment(now.position, work.moment);
    const isCancelled = !isThere && !now.halt;
    const verdict = judgeReplay(work, now.fingerprint);
    if (
      !verdict ||
      (verdict === "same" && (isOwn || isFigure.value)) ||
      (verdict === "different" && isCancelled)
    )
      return;
    const replayed = {
      epoch: now.position.epoch,
      actual: now.fingerprint,
      expected: isCancelled ? undefined : work.fingerprint,
      isStored: work.progress !== undefined,
    };
    (verdict === "same" ? announce : warn)(() => replayText()[verdict](replayed));
  };
  when(() => isLeft() || status.value?.phase !== "replaying", judge);
}

/** With the data that it names. Each missing file is asked for in turn, and the work opens after the last. */
async function completed(workbench: Workbench, work: Work): Promise<Work> {
  const { doc, store } = workbench;
  const lackedBy = (assets: Work["assets"]) =>
    hashesIn(work.experiment.settings).filter((hash) => !assets.has(hash));
  const atHand = () => new Map([...doc.value.assets, ...work.assets]);
  // A lesson brings its own.
  if (work.view.lesson || lackedBy(atHand()).length === 0) return { ...work, assets: atHand() };
  const assets = new Map([...atHand(), ...(await getAssets(store.autosaves, lackedBy(atHand())))]);
  const [hash] = lackedBy(assets);
  if (!hash) return { ...work, assets };
  const { id } = doc.value;
  const hasArrived = () => doc.value.assets.has(hash);
  when(
    () => hasArrived() || (id !== "" && doc.value.id !== id),
    () => hasArrived() && void openWork(workbench, work).catch(workbench.complain),
  );
  throw new Problem("needs-file", { hash });
}

/** One's own work takes up its stored progress. Anyone else's is replayed, and so checked. */
export async function openWork(workbench: Workbench, given: Work, isOwn = false): Promise<boolean> {
  const lessons = given.view.lesson && (await loadChunk(() => import("./lessons")));
  const isStranded = !!lessons && lessons.isStranded(workbench.store, given);
  const view = isStranded ? { ...given.view, ...NO_LESSON } : given.view;
  const work = await completed(workbench, { ...given, view });
  if (!(await workbench.open(work, isOwn))) return false;
  if (isStranded) workbench.announce(() => replayText().withoutLesson);
  if (work.moment || (work.engine ?? ENGINE) !== ENGINE)
    confirmReplay(workbench, work, isOwn || isStranded);
  return true;
}

export async function openSlot(
  workbench: Workbench,
  slot: string,
  whole = false,
): Promise<boolean> {
  const stored = await getSlot(workbench.store.autosaves, slot);
  if (!stored) throw new Problem("saved-elsewhere");
  if (!(stored instanceof Uint8Array)) {
    return workbench.dispatch(resume(whole ? stored : subjectOf(stored)));
  }
  const { readFile } = await loadChunk(() => import("../experiment/file"));
  return openWork(workbench, readFile(stored), true);
}

export async function openLink(
  workbench: Workbench,
  link: string,
  isOwn = false,
): Promise<boolean> {
  const slot = pairsIn(link).get("saved");
  return slot
    ? openSlot(workbench, slot, true)
    : openWork(workbench, await readAnyLink(link), isOwn);
}

/** Goes to an entry that this page put in the browser's history, and to the document around it. */
export async function openEntry(
  workbench: Workbench,
  link: string,
  mark: Bookmark & { slot: string },
): Promise<boolean> {
  const now = workbench.doc.value;
  const isMarked = (doc?: Document) => doc?.id === mark.id;
  const isSaved = pairsIn(link).has("saved");
  const isAtHand = !isSaved && [now, now.suspended].some(isMarked);
  const found = isAtHand ? undefined : await getSlot(workbench.store.autosaves, mark.slot);
  const stored = found instanceof Uint8Array ? undefined : found;
  const doc = [now, now.suspended, stored, stored?.suspended].find(isMarked);
  if (isSaved && !(doc && stored)) return openLink(workbench, link, true);
  const work = isSaved && stored ? workOf(stored) : await readAnyLink(link);
  const chosen = keysOf(mark.chosen);
  if (!doc && (now.id || work.view.lesson)) return openWork(workbench, { ...work, chosen }, true);
  const whole = await completed(workbench, { ...work, chosen, assets: doc?.assets ?? work.assets });
  // Work that was never worth storing, or could not be stored, is all in its entry.
  const around = doc ?? { ...documentOf(whole, mark.run), id: mark.id, revision: mark.revision };
  return workbench.dispatch(revisit(whole, mark, around === now ? undefined : around));
}
