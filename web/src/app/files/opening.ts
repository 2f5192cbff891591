/** Opens work from a link, a file or the shelf, with what it lacks, and says how the replay went. */

import { effect, untracked } from "@preact/signals";
import { pairsIn, readAnyLink } from "../../experiment/link";
import { isSameMoment, judgeReplay } from "../../experiment/replay-check";
import { ENGINE, hashesIn, type Work } from "../../experiment/work";
import { filesText } from "../../i18n/files";
import { Problem } from "../../i18n/problems";
import { replayText } from "../../i18n/replay";
import { open, opened } from "../state/editing";
import { chooseFiles } from "../state/intake";
import { announce, complain, notice } from "../state/notice";
import { assets, experiment, reach, status } from "../state/store";

const OFFER_MS = 20_000;

/** With storage blocked, there is simply nothing on the shelf. */
const fromShelf = <Found>(look: (shelf: typeof import("./shelf")) => Promise<Found>) =>
  import("./shelf").then(look).catch(() => undefined);

/** Runs `then` once, when `isDue` first holds. */
function when(isDue: () => boolean, then: () => void): void {
  effect(function (this: { dispose(): void }) {
    if (!isDue()) return;
    this.dispose();
    untracked(then);
  });
}

function confirmReplay(work: Work, isOwn: boolean): void {
  const isLeft = () => opened.value !== work || experiment.value !== work.experiment;
  const judge = () => {
    const now = status.value;
    if (isLeft() || !now?.fingerprint) return;
    const isThere = !work.moment || isSameMoment(now.position, work.moment);
    const isCancelled = !isThere && !now.halt;
    const verdict = judgeReplay(work, now.fingerprint);
    if (!verdict || (verdict === "same" && isOwn) || (verdict === "different" && isCancelled))
      return;
    const replayed = {
      epoch: now.position.epoch,
      actual: now.fingerprint,
      expected: isCancelled ? undefined : work.fingerprint,
      isStored: work.progress !== undefined,
    };
    const tone = verdict === "same" ? "news" : "problem";
    notice.value = { text: () => replayText()[verdict](replayed), tone };
  };
  when(() => isLeft() || status.value?.phase !== "replaying", judge);
}

const lackedBy = (work: Work): string[] =>
  hashesIn(work.experiment.settings).filter((hash) => !work.assets.has(hash));

const withAssets = (work: Work, more: Work["assets"] = new Map()): Work => ({
  ...work,
  assets: new Map([...more, ...work.assets]),
});

let awaited: Work | undefined;

/** Asks for the file. If the user then imports that very data, the work opens with it. */
function awaitFile(work: Work): void {
  awaited = work;
  const action = { label: () => filesText().chooseFile, run: () => chooseFiles() };
  complain(new Problem("needs-file", { hash: lackedBy(work)[0] }), action);
  when(
    () => lackedBy(withAssets(work, assets.value)).length === 0 || awaited !== work,
    () => awaited === work && void openWork(work),
  );
}

/** One's own work takes up its stored progress. Anyone else's is replayed, and so checked. */
export async function openWork(given: Work, isOwn = false): Promise<boolean> {
  awaited = undefined;
  let work = withAssets(given, assets.value);
  if (lackedBy(work).length > 0) {
    work = withAssets(work, await fromShelf((shelf) => shelf.getAssets(lackedBy(work))));
  }
  if (lackedBy(work).length > 0) {
    awaitFile(given);
    return false;
  }
  const { moment } = work;
  if (isOwn && moment) {
    work.progress = await fromShelf((shelf) => shelf.getProgress(work.experiment, moment.epoch));
  }
  notice.value = undefined;
  if (!(await open(work))) return false;
  reach.value = Math.max(reach.value, work.progress?.position.epoch ?? 0);
  if (moment || (work.engine ?? ENGINE) !== ENGINE) confirmReplay(work, isOwn);
  return true;
}

export async function openSlot(slot: string): Promise<boolean> {
  const work = await fromShelf((shelf) => shelf.getWork(slot));
  if (!work) throw new Problem("saved-elsewhere");
  return openWork(work, true);
}

export async function openLink(link: string, isOwn = false): Promise<boolean> {
  const slot = pairsIn(link).get("saved");
  return slot ? openSlot(slot) : openWork(await readAnyLink(link), isOwn);
}

/** After a crash or a closed tab, the bare address starts afresh, and offers the way back. */
export async function offerLastWork(): Promise<void> {
  const [last] = (await fromShelf((shelf) => shelf.listEntries())) ?? [];
  if (!last) return;
  const run = () => openSlot(last.slot).catch(complain);
  announce(() => filesText().lastWork, { label: () => filesText().reopen, run });
  const offer = notice.value;
  setTimeout(() => {
    if (notice.value === offer) notice.value = undefined;
  }, OFFER_MS);
}
