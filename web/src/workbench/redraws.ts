/** Once a frame, takes the screen's standing questions to the worker, and hands out the answers. */

import { batch } from "@preact/signals-core";
import type { Question } from "../engine/answers";
import type { Player, Snapshot, Status } from "../engine/player";
import type { ParametersOf, QueryName, ResultOf } from "../engine/queries";
import { scheduled } from "../runtime/scheduler";
import type { Client } from "../runtime/workers";
import { FrameBudget } from "./frame-budget";

const FRAME_MS = 1000 / 60;

export interface RedrawOptions {
  player: Client<Player>;
  /** Settles in time for the next frame, or with false where none is coming, as in a hidden tab. */
  nextFrame(): Promise<boolean>;
  isClosed(): boolean;
  /** Whether the user wants speed more than a smooth picture. */
  isHurried(): boolean;
  onStatus(status: Status): void;
  onFailure(error: unknown): void;
}

/** What stays the same for as long as a run only trains on. */
const standing = (now: Status): string =>
  JSON.stringify({ ...now, position: 0, rate: 0, examplesPerSecond: 0 });

export function createRedraws({
  player,
  nextFrame,
  isClosed,
  isHurried,
  onStatus,
  onFailure,
}: RedrawOptions) {
  const askers = new Map<Question, (result: unknown) => void>();
  const budget = new FrameBudget();
  let questionCount = 0;
  let shown = "";
  let isSuspended = false;
  /** Set while the worker is part of the way through an answer, and there is nothing new to draw. */
  let isOnlyWorking = false;
  let rest: ReturnType<typeof setTimeout> | undefined;

  function show({ status, answers }: Snapshot, withStatus = true): void {
    if (!status) return; // a new worker, which has not been given the experiment yet
    if (withStatus) {
      shown = standing(status);
      onStatus(status);
    }
    for (const answer of answers) {
      if ("error" in answer) console.error(answer.error);
      const result = "result" in answer ? answer.result : undefined;
      for (const [question, receive] of askers) if (question.id === answer.id) receive(result);
    }
  }

  /** What has only moved on since the last frame may have to wait for a later one. */
  async function drawFrame(): Promise<void> {
    const isSeen = isOnlyWorking || (await nextFrame());
    isOnlyWorking = false;
    if (isSuspended || isClosed()) return;
    const questions = [...askers.keys()].map((each) => ({
      ...each,
      canWait: !isSeen || !budget.isDue(each.name),
    }));
    const snapshot = await player.call((remote) => remote.snapshot(questions));
    const now = snapshot.status;
    const hasOnlyMoved = now?.phase === "training" && standing(now) === shown;
    const isStill = now?.phase === "paused" && standing(now) === shown;
    isOnlyWorking = isStill && snapshot.isBusy && snapshot.answers.length === 0;
    const start = performance.now();
    // The readouts go with the weights, since both need the page to be laid out and painted.
    batch(() => show(snapshot, !isSeen || budget.isDue("weights") || !hasOnlyMoved));
    if (!snapshot.isBusy) return;
    await undefined; // Preact redraws in a microtask, which is ahead of this one
    const leftOut = budget.finishFrame(performance.now() - start, hasOnlyMoved && isHurried());
    if (leftOut > 0) rest = setTimeout(refresh, leftOut * FRAME_MS);
    else refresh();
  }

  const frames = scheduled(() => drawFrame().catch(onFailure));

  function refresh(): void {
    clearTimeout(rest);
    frames.request();
  }

  /** Gives `receive` every new answer, until the function that it returns is called. */
  function watch<Name extends QueryName>(
    name: Name,
    parameters: ParametersOf<Name>,
    receive: (result: ResultOf<Name> | undefined) => void,
  ): () => void {
    const question = { id: ++questionCount, name, parameters };
    askers.set(question, receive as (result: unknown) => void);
    refresh();
    return () => void askers.delete(question);
  }

  return {
    watch,
    /** The next answer to a question. */
    ask: <Name extends QueryName>(name: Name, parameters: ParametersOf<Name>) =>
      new Promise<ResultOf<Name> | undefined>((resolve) => {
        const stop = watch(name, parameters, (result) => {
          stop();
          resolve(result);
        });
      }),

    /**
     * Shows the worker as it is after `change`, in the same redraw as `together`. No frame comes
     * between, so the screen never mixes one experiment's settings with another's answers.
     */
    async redrawAfter(change: () => Promise<unknown>, together?: () => void): Promise<void> {
      isSuspended = true;
      try {
        await change();
        const snapshot = await player.call((remote) => remote.snapshot([...askers.keys()]));
        batch(() => {
          together?.();
          show(snapshot);
        });
      } finally {
        isSuspended = false;
        refresh();
      }
    },
  };
}
