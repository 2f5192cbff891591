/** The line to the training worker: commands out, one snapshot a frame back, and crash recovery. */

import { batch, useSignal } from "@preact/signals";
import type { Remote } from "comlink";
import { useLayoutEffect } from "preact/hooks";
import type { Question } from "../../engine/answers";
import { startPlayer, WorkerDied } from "../../engine/client";
import type { Opening, Player, Snapshot, Status } from "../../engine/player";
import type { ParametersOf, QueryName, ResultOf } from "../../engine/queries";
import type { Experiment } from "../../experiment/experiment";
import type { Progress } from "../../experiment/work";
import { codeOf } from "../../i18n/problems";
import { shellText } from "../../i18n/shell";
import { complain, notice } from "./notice";
import { assets, experiment, reach, status, view } from "./store";
import { Turns } from "./turns";

const CHECKPOINT_MS = 10_000;
const FRAME_MS = 1000 / 60;

let client = startPlayer(location.href, handleFailure);
let checkpoint: { experiment: Experiment; progress?: Progress; time: number } | undefined;

const askers = new Map<Question, (result: unknown) => void>();
const turns = new Turns();
let questionCount = 0;
let isFrameDue = false;
let isFrameWanted = false;
let isOpening = false;
let rest: ReturnType<typeof setTimeout> | undefined;

function show({ status: now, answers }: Snapshot, withStatus = true): void {
  if (!now) return; // a new worker, which has not been given the experiment yet
  if (withStatus) {
    status.value = now;
    reach.value = Math.max(reach.value, now.position.epoch);
  }
  for (const answer of answers) {
    if ("error" in answer) console.error(answer.error);
    const result = "result" in answer ? answer.result : undefined;
    for (const [question, receive] of askers) if (question.id === answer.id) receive(result);
  }
}

/** Fetches a snapshot now. `together` runs in the same redraw. */
export async function update(together?: () => void): Promise<void> {
  const snapshot = await client.call((player) => player.snapshot([...askers.keys()]));
  batch(() => {
    together?.();
    show(snapshot);
  });
  if (snapshot.isBusy) refresh();
}

/** What stays the same for as long as a run only trains on. */
const standing = (now?: Status): string =>
  JSON.stringify({ ...now, position: 0, rate: 0, examplesPerSecond: 0 });

/** Like `update`, but what has only moved on since the last frame may have to wait its turn. */
async function drawFrame(): Promise<void> {
  const questions = [...askers.keys()].map((each) => ({
    ...each,
    canWait: !turns.isDue(each.name),
  }));
  const snapshot = await client.call((player) => player.snapshot(questions));
  const now = snapshot.status;
  const hasOnlyMoved = now?.phase === "training" && standing(now) === standing(status.peek());
  const start = performance.now();
  // The readouts go with the weights, since both need the page to be laid out and painted.
  batch(() => show(snapshot, turns.isDue("weights") || !hasOnlyMoved));
  if (!snapshot.isBusy) return;
  await undefined; // Preact redraws in a microtask, which is ahead of this one
  const isHurried = hasOnlyMoved && view.peek().pace === "fastest";
  const leftOut = turns.finishFrame(performance.now() - start, isHurried);
  if (leftOut > 0) rest = setTimeout(refresh, leftOut * FRAME_MS);
  else refresh();
}

async function keepCheckpoint(): Promise<void> {
  const time = performance.now();
  if (status.value?.phase !== "training" || time < (checkpoint?.time ?? 0) + CHECKPOINT_MS) return;
  checkpoint = { experiment: experiment.value, time };
  checkpoint.progress = await client.call((player) => player.save());
}

function refresh(): void {
  clearTimeout(rest);
  isFrameWanted = true;
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame(async () => {
    isFrameWanted = false;
    if (!isOpening) await drawFrame().then(keepCheckpoint).catch(handleFailure);
    isFrameDue = false;
    if (isFrameWanted) refresh();
  });
}

let recovery: Promise<void> | undefined;

/** Starts a new worker, and takes it to where the old one was. */
async function recover(): Promise<void> {
  const step = status.value?.position.step;
  const progress = checkpoint?.experiment === experiment.value ? checkpoint.progress : undefined;
  client.close();
  client = startPlayer(location.href, handleFailure);
  const opening = { experiment: experiment.value, assets: assets.value, progress };
  try {
    await client.call((player) => player.setPace(view.value.pace));
    await client.call((player) => player.open({ ...opening, target: { step: step ?? 0 } }));
    notice.value = { text: () => shellText().recovered, tone: "problem" };
    refresh();
  } catch {
    notice.value = { text: () => shellText().noWorker, tone: "problem" };
  }
}

export async function handleFailure(error: unknown): Promise<void> {
  const isTrap = error instanceof Error && error.name === "RuntimeError";
  if (error instanceof WorkerDied || isTrap || codeOf(error) === "out-of-memory") {
    recovery ??= recover().finally(() => {
      recovery = undefined;
    });
    return recovery;
  }
  complain(error);
}

/** Calls the worker's player, and redraws afterwards. */
export const callPlayer = <Result>(use: (player: Remote<Player>) => Promise<Result>) =>
  client.call(use).finally(refresh);

/**
 * Gives the worker another experiment. No snapshot is shown until `together` has given it to the
 * page as well, so the screen never mixes one experiment's settings with another's answers.
 */
export async function openInWorker(opening: Opening, together: () => void): Promise<void> {
  isOpening = true;
  try {
    await client.call((player) => player.open(opening));
    await update(together);
  } finally {
    isOpening = false;
    refresh();
  }
}

/**
 * The latest answer to a question, kept current for as long as the component is on screen. With
 * undefined parameters nothing is asked. After they change, the old answer stays until the new comes.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  parameters: ParametersOf<Name> | undefined,
): ResultOf<Name> | undefined {
  const answer = useSignal<ResultOf<Name> | undefined>(undefined);
  useLayoutEffect(() => {
    if (parameters === undefined) {
      answer.value = undefined;
      return;
    }
    const question = { id: ++questionCount, name, parameters };
    askers.set(question, (result) => {
      answer.value = result as ResultOf<Name> | undefined;
    });
    refresh();
    return () => void askers.delete(question);
  }, [name, JSON.stringify(parameters)]);
  return parameters === undefined ? undefined : answer.value;
}

/** The next answer to a question. */
export function ask<Name extends QueryName>(name: Name, parameters: ParametersOf<Name>) {
  return new Promise<ResultOf<Name> | undefined>((resolve) => {
    const question = { id: ++questionCount, name, parameters };
    askers.set(question, (result) => {
      askers.delete(question);
      resolve(result as ResultOf<Name> | undefined);
    });
    refresh();
  });
}
