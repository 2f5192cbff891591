/** The one way in which a document changes: a command, checked against the locks, and then the engine. */

import { batch } from "@preact/signals-core";
import type { Player } from "../engine/player";
import type { Change } from "../experiment/experiment";
import { retrains, VIEW_KEYS, type View } from "../experiment/view";
import { codeOf } from "../i18n/problems";
import { shellText } from "../i18n/shell";
import { loadChunk } from "../runtime/chunks";
import type { Notices } from "../runtime/notices";
import type { Client } from "../runtime/workers";
import { placeIn } from "./arrivals";
import { type Command, travel, withView } from "./commands";
import { type Document, moved, newId, presentOf } from "./document";
import type { createRedraws } from "./redraws";
import { createRunner } from "./runner";
import type { createSources, stateFrom } from "./state";
import type { Store } from "./store";

const GESTURE_MS = 1000;

/** A figure's run that takes no longer is finished before the next value is taken up. */
const FIGURE_MS = 120;

interface Parts {
  sources: ReturnType<typeof createSources>;
  locks: ReturnType<typeof stateFrom>["locks"];
  player: Client<Player>;
  redraws: ReturnType<typeof createRedraws>;
  notices: Notices;
  store: Store;
}

/** How much of the user's own making an edit leaves behind: changes later in the run, or all points. */
function countDropped(before: Document, after: Document, step: number): number {
  const old = before.workspaces[after.workspace]?.present.experiment;
  const next = presentOf(after).experiment;
  if (!old || old === next) return 0;
  const keepsPoints = next.changes.some(({ kind }) => kind === "add");
  const weigh = (change: Change): number => {
    if (change.step > step && before.workspace === after.workspace) return 1;
    if (keepsPoints) return 0;
    return change.kind === "add" ? 1 : -Number(change.kind === "erase" && change.added);
  };
  return old.changes.reduce((count, change) => count + weigh(change), 0);
}

export function createDoor({ sources, locks, player, redraws, notices, store }: Parts) {
  const { doc, playing } = sources;
  const runner = createRunner(player, store);
  let queue: Promise<unknown> = Promise.resolve();
  let gesture = { name: undefined as unknown, time: 0 };
  let recovery: Promise<unknown> | undefined;
  let isClosed = false;

  /**
   * Jobs run one at a time, so that the document and the worker never part. Resolves to whether the
   * job succeeded. A failure has been shown to the user by then.
   */
  function enqueue(job: () => Promise<unknown>): Promise<boolean> {
    const result = queue.then(async () => {
      try {
        if (!isClosed) await job();
        return !isClosed;
      } catch (error) {
        handleFailure(error);
        return false;
      }
    });
    queue = result;
    return result;
  }

  function handleFailure(error: unknown): void {
    if (isClosed) return;
    const isTrap = error instanceof Error && error.name === "RuntimeError";
    if (isTrap || ["worker-stopped", "out-of-memory"].includes(codeOf(error))) recover();
    else notices.complain(error);
  }

  /** Starts a new worker, and takes it to where the old one was. */
  function recover(): void {
    if (recovery) return;
    runner.reset();
    recovery = enqueue(async () => {
      await redraws
        .redrawAfter(() => load(doc.value))
        .then(() => notices.warn(() => shellText().recovered), notices.complain);
      recovery = undefined;
    });
  }

  async function load(next: Document, { pauses, progress }: Partial<Command> = {}): Promise<void> {
    void player.call((remote) => remote.setPace(next.view.pace)).catch(() => undefined);
    if (pauses) await player.call((remote) => remote.pause());
    await runner.load(next, progress);
    if (retrains(next.view)) await player.call((remote) => remote.hurry(FIGURE_MS));
  }

  async function stepIn({ view }: Document) {
    if (!view.lesson || view.guide === "editing") return undefined;
    if (JSON.stringify(placeIn(view)) === JSON.stringify(placeIn(doc.value.view)))
      return playing.value;
    return (await loadChunk(() => import("./lessons"))).stepAt(store, view);
  }

  /** Call it from a job in the queue. If it throws, nothing has changed. */
  async function perform(command: Command): Promise<void> {
    locks.value.require(command.part);
    const earlierNotice = notices.notice.value;
    const status = await player.call((remote) => remote.hold());
    try {
      const before = status ? moved(doc.value, status) : doc.value;
      const { moment } = presentOf(before);
      const here = {
        ...moment,
        step: 0,
        ...(moment.step === undefined ? status?.position : moment),
      };
      const time = performance.now();
      const isRepeated = command.gesture !== undefined && command.gesture === gesture.name;
      const continuesGesture = isRepeated && time < gesture.time + GESTURE_MS;
      const edited = command.apply(before, {
        here,
        locks: locks.value,
        id: newId(),
        continuesGesture,
      });
      if (edited === before) return;
      // A hand-in that has been worked on is no longer that pupil's.
      const isHandIn = !command.opens && (edited.view.student || edited.view.handIn);
      const after = isHandIn ? withView(edited, { student: "", handIn: "" }) : edited;
      if (!command.opens) locks.value.check(before, after, command.travels);
      const step = await stepIn(after);

      const commit = (): void => {
        // The view may have changed while the engine was at work.
        const meanwhile = VIEW_KEYS.filter((key) => doc.value.view[key] !== before.view[key]);
        const patch = Object.fromEntries(meanwhile.map((key) => [key, doc.value.view[key]]));
        const isOwn = after.id === before.id;
        const next = isOwn && meanwhile.length > 0 ? withView(after, patch) : after;
        doc.value = isOwn ? { ...next, revision: doc.value.revision + 1 } : next;
        playing.value = step;
      };
      if (runner.holds(after) && !command.opens) batch(commit);
      else await redraws.redrawAfter(() => load(after, command), commit);

      // A command that changed no run has left nothing in the history for the next to join.
      const isRecorded = presentOf(after).experiment !== presentOf(before).experiment;
      if (isRecorded || !continuesGesture)
        gesture = { name: isRecorded ? command.gesture : undefined, time };
      if (!continuesGesture) notices.dismiss(earlierNotice);
      const dropped = command.travels ? 0 : countDropped(before, after, here.step);
      if (dropped > 0)
        notices.offerUndo(
          () => shellText().dropped(dropped),
          () => dispatch(travel("undo")),
        );
    } finally {
      if (!isClosed) void player.call((remote) => remote.release()).catch(() => undefined);
    }
  }

  const dispatch = (command: Command): Promise<boolean> => enqueue(() => perform(command));

  return {
    enqueue,
    perform,
    dispatch,
    recover,
    handleFailure,
    checkpoint: runner.checkpoint,

    /** The view needs nothing of the engine, so it changes at once, and fields can follow each key. */
    setView(patch: Partial<View>): void {
      const before = doc.peek();
      const after = withView(before, patch);
      try {
        locks.peek().check(before, after);
        doc.value = { ...after, revision: before.revision + 1 };
        if (patch.lock) notices.dismiss(notices.notice.peek()); // it may be about a lock that has gone
      } catch (error) {
        notices.complain(error);
      }
    },

    close(): void {
      isClosed = true;
      runner.reset();
    },
  };
}
