/** RUN arguments: reading one, and training it to the wanted epoch. */

import { existsSync, statSync } from "node:fs";
import { readFile as readBytes } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { type Argument, createArgument, createOption, type Option } from "commander";
import { Session } from "../../web/src/engine/session";
import { type Moment, settingsAt } from "../../web/src/experiment/experiment";
import { readOrThrow } from "../../web/src/experiment/fields";
import { readFile } from "../../web/src/experiment/file";
import { OTHER_KEYS } from "../../web/src/experiment/keys";
import { readAnyLink } from "../../web/src/experiment/link";
import { isSameMoment, judgeReplay } from "../../web/src/experiment/replay-check";
import { FILE_MEGABYTES, type Work } from "../../web/src/experiment/work";
import { Problem } from "../../web/src/i18n/problems";
import { replayText } from "../../web/src/i18n/replay";
import { showProgress } from "./progress";
import { engineFor } from "./site";

export const runArgument = (): Argument =>
  createArgument("<run>", "a link, its #… part, or a saved file");

export const readEpochs = (name: string, text: string): number =>
  readOrThrow(name, OTHER_KEYS.epoch, text);

export const epochsOption = (): Option =>
  createOption(
    "--epochs <n>",
    "train to this epoch (default: the run's epoch, else its stop epoch)",
  ).argParser((text) => readEpochs("--epochs", text));

export async function readRun(run: string): Promise<Work> {
  const isLink = /[#=]|%3D|^https?:/i.test(run) && !existsSync(run);
  if (isLink) return readAnyLink(run);
  if (statSync(run).size > FILE_MEGABYTES * 2 ** 20) {
    throw new Problem("file-too-large", { name: run, limit: FILE_MEGABYTES });
  }
  return readFile(await readBytes(run));
}

function momentFor(work: Work, epochs?: number): Moment {
  const { stop } = settingsAt(work.experiment, Number.POSITIVE_INFINITY);
  return epochs === undefined && work.moment ? work.moment : { epoch: epochs ?? stop, batch: 0 };
}

/** Hears how far training has got, and that a replay is not the maker's run. */
interface Watcher {
  progress(text: string): void;
  warn(text: string): void;
}

const STANDARD_ERROR: Watcher = {
  progress: showProgress,
  warn: (text) => process.stderr.write(`glassnet: ${text}\n`),
};

function warnIfUnlike(work: Work, session: Session, { warn }: Watcher): void {
  const {
    fingerprint: actual,
    position: { epoch },
  } = session;
  const verdict = judgeReplay(work, actual);
  if (!verdict || verdict === "same") return;
  const replayed = { epoch, actual, expected: work.fingerprint, isStored: !!work.progress };
  warn(replayText()[verdict](replayed));
}

const SLICE_MS = 10;

/** Trains in slices, between which the event loop has its turn. */
export async function replay(
  work: Work,
  epochs?: number,
  watcher = STANDARD_ERROR,
  prepare?: (session: Session) => unknown,
): Promise<Session> {
  const session = await Session.open(await engineFor(work.experiment.settings), work);
  const moment = momentFor(work, epochs);
  const playTo = async (goal: Moment) => {
    while (session.advance(goal, SLICE_MS) === "working") {
      watcher.progress(`epoch ${session.position.epoch} of ${moment.epoch}`);
      await setImmediate();
    }
    // It waits for a second example, which on the page could still be drawn.
    const isAlone = session.run.countOf("train") === 1 && session.settings.norm.includes("batch");
    if (isAlone && session.settings.task !== "none" && session.advance(goal) === "no-data") {
      throw new Problem("batch-of-one");
    }
    session.settle();
    watcher.progress("");
  };
  // The fingerprint belongs to the work's own moment, so it is checked in passing.
  const claimed = work.moment ?? moment;
  try {
    prepare?.(session);
    if (isSameMoment(claimed, moment) || claimed.epoch < moment.epoch) {
      await playTo(claimed);
      warnIfUnlike(work, session, watcher);
    }
    await playTo(moment);
  } catch (error) {
    session.close();
    throw error;
  }
  return session;
}
