/** RUN arguments: reading one, and training it to the wanted epoch. */

import { existsSync, statSync } from "node:fs";
import { readFile as readBytes } from "node:fs/promises";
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
import { startEngine } from "./site";

export const runArgument = (): Argument =>
  createArgument("<run>", "a link, its #… part, or a saved file");

export const epochsOption = (): Option =>
  createOption(
    "--epochs <n>",
    "train to this epoch (default: the run's epoch, else its stop epoch)",
  ).argParser((text) => readOrThrow("--epochs", OTHER_KEYS.epoch, text));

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

function warnIfUnlike(work: Work, { fingerprint: actual, position: { epoch } }: Session): void {
  const verdict = judgeReplay(work, actual);
  if (!verdict || verdict === "same") return;
  const replayed = { epoch, actual, expected: work.fingerprint, isStored: !!work.progress };
  process.stderr.write(`glassnet: ${replayText()[verdict](replayed)}\n`);
}

/** Shows progress if standard error is a terminal, and warns there if this is not the maker's run. */
export async function replay(work: Work, epochs?: number): Promise<Session> {
  const session = await Session.open(await startEngine(), work);
  const moment = momentFor(work, epochs);
  const playTo = (goal: Moment) => {
    session.playTo(goal, () => showProgress(`epoch ${session.position.epoch} of ${moment.epoch}`));
    showProgress("");
  };
  // The fingerprint belongs to the work's own moment, so it is checked in passing.
  const claimed = work.moment ?? moment;
  if (isSameMoment(claimed, moment) || claimed.epoch < moment.epoch) {
    playTo(claimed);
    warnIfUnlike(work, session);
  }
  playTo(moment);
  return session;
}
