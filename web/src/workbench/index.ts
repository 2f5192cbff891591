/** A workbench: one document, the run that it describes, and all that can be done to either. */

import { computed, effect, untracked } from "@preact/signals-core";
import type { Remote } from "comlink";
import type { Player } from "../engine/player";
import type { Target } from "../engine/session";
import { type Edit, isPoint } from "../experiment/experiment";
import type { PartName } from "../experiment/parts";
import type { Patch } from "../experiment/resolve";
import type { Settings, Workspace } from "../experiment/settings";
import { retrains } from "../experiment/view";
import type { Work } from "../experiment/work";
import { loadChunk } from "../runtime/chunks";
import { createNotices } from "../runtime/notices";
import type { Client } from "../runtime/workers";
import { leaveLesson, openWork } from "./arrivals";
import * as commands from "./commands";
import { moved } from "./document";
import { createDoor } from "./door";
import { retraining } from "./figure";
import { createRedraws, type RedrawOptions } from "./redraws";
import { createSources, stateFrom } from "./state";
import type { Store } from "./store";

/** What a workbench needs of its surroundings: a page's, or a test's. */
export interface Host extends Pick<RedrawOptions, "nextFrame"> {
  startPlayer(onDeath: () => void): Client<Player>;
  store: Store;
}

const CHECKPOINT_MS = 10_000;

export function createWorkbench(host: Host) {
  const { store } = host;
  const sources = createSources();
  const state = stateFrom(sources);
  const { doc, status } = sources;
  const notices = createNotices();
  const closing = new AbortController();
  const player = host.startPlayer(() => door.recover());
  let checkpointTime = 0;

  const redraws = createRedraws({
    player,
    nextFrame: () => host.nextFrame(),
    isClosed: () => closing.signal.aborted,
    isHurried: () => doc.peek().view.pace === "fastest",
    onFailure: (error) => door.handleFailure(error),
    onStatus(now) {
      status.value = now;
      doc.value = moved(doc.value, now);
      if (now.phase !== "training" || performance.now() < checkpointTime + CHECKPOINT_MS) return;
      checkpointTime = performance.now();
      void door.enqueue(door.checkpoint);
    },
  });
  const door = createDoor({ sources, locks: state.locks, player, redraws, notices, store });
  const { enqueue, perform, dispatch } = door;

  const onClose = (end: () => void): void => closing.signal.addEventListener("abort", end);
  /** An effect that ends with the workbench. */
  const watch = (run: () => void): void => onClose(effect(() => void run()));

  const pace = computed(() => doc.value.view.pace);
  watch(() => {
    const { value } = pace;
    void enqueue(() => player.call((remote) => remote.setPace(value)));
  });

  const tell = (use: (remote: Remote<Player>) => Promise<unknown>) =>
    redraws.redrawAfter(() => player.call(use));

  /** Moves the run by one of the controls, and leaves the experiment alone. */
  const move = (part: PartName, use: (remote: Remote<Player>) => Promise<unknown>) => {
    const earlierNotice = notices.notice.peek();
    return enqueue(async () => {
      state.locks.value.require(part);
      await tell(use);
      notices.dismiss(earlierNotice);
    });
  };
  const pauseAt = (remote: Remote<Player>, target: Target) =>
    Promise.all([remote.pause(), remote.seek(target)]);
  const play = () => move("train", (remote) => remote.play());
  const pause = () => enqueue(() => tell((remote) => remote.pause()));

  /** A slider can outrun the engine. Of its values that are waiting, only the last counts. */
  let newest: { name: unknown } | undefined;
  function isNewestOf(name: unknown): () => boolean {
    const mine = { name };
    newest = mine;
    return () => name === undefined || newest === mine || newest?.name !== name;
  }

  const shown = (command: commands.Command) =>
    retrains(doc.peek().view) ? retraining(command) : command;

  function change(patch: Patch, options?: commands.ChangeOptions): Promise<boolean> {
    const command = shown(commands.changeSettings(patch, options));
    const counts = isNewestOf(options ? undefined : Object.keys(patch).join());
    return enqueue(async () => counts() && perform(command));
  }

  /** Goes back to step 0 and pauses, with the points and settings as they are now. */
  const restart = () => change({}, { restarts: true, part: "restart" });

  /** A run that stopped early is at its end, and starts again as a film would. */
  async function togglePlay(): Promise<boolean> {
    if (state.phase.value !== "paused") return pause();
    return (state.halt.value !== "stopped-early" || (await restart())) && play();
  }

  /** For a button that steps or toggles, so that each of its quick presses starts from the last. */
  const changeFrom = (patchFor: (now: Settings) => Patch): Promise<boolean> =>
    enqueue(() => perform(shown(commands.changeSettings(patchFor(state.settings.peek())))));

  /** A learner's step ends first. An author's editor stays open, to capture what comes next. */
  const outsideLesson = (part: PartName, command: commands.Command) =>
    enqueue(async () => {
      if (state.playing.value) await perform(leaveLesson(part));
      await perform(command);
    });

  return {
    ...state,
    ...notices,
    host,
    store,
    watch,
    onClose,
    watchQuery: redraws.watch,
    ask: redraws.ask,
    dispatch,
    setView: door.setView,
    change,
    changeFrom,
    async act(edits: Edit[], gesture?: unknown): Promise<boolean> {
      const command = commands.editRun(edits, gesture);
      return edits.length === 0 || dispatch(edits.every(isPoint) ? shown(command) : command);
    },
    restart,
    newWeights: () =>
      change(
        { seed: (state.settings.value.seed + 1) % 2 ** 32 },
        { restarts: true, part: "newWeights", follow: ["weights", "from"] },
      ),
    undo: () => dispatch(commands.travel("undo")),
    redo: () => dispatch(commands.travel("redo")),
    openPreset: (preset: Patch) => outsideLesson("presets", commands.openPreset(preset)),
    switchTo: (workspace: Workspace) =>
      outsideLesson("workspaces", commands.switchWorkspace(workspace)),
    leaveLesson: () => dispatch(leaveLesson()),
    /** Replays to the work's moment. A link to a lesson stands for the start of its step. */
    open: (work: Work, isOwn = false) =>
      enqueue(async () => {
        const lessons = work.view.lesson && (await loadChunk(() => import("./lessons")));
        await perform(openWork(lessons ? lessons.prepared(store, work) : work, isOwn));
      }),

    play,
    pause,
    togglePlay,
    retryDownload: () => enqueue(() => tell((remote) => remote.retry())),
    seek(target: Target): Promise<boolean> {
      const counts = isNewestOf("seek");
      return move("timeline", async (remote) => counts() && pauseAt(remote, target));
    },
    step: (unit: "epoch" | "batch", direction: 1 | -1) =>
      move("step", async (remote) => {
        if (!status.value) return;
        const from = { ...status.value.position, ...status.value.target };
        if (unit === "batch") return pauseAt(remote, { step: Math.max(from.step + direction, 0) });
        const isMidEpoch = direction < 0 && from.batch > 0;
        const epoch = Math.max(from.epoch + (isMidEpoch ? 0 : direction), 0);
        return pauseAt(remote, { epoch, batch: 0 });
      }),

    /** The run's weights and history, with the experiment that they are of. */
    async checkpoint() {
      let taken: Awaited<ReturnType<typeof door.checkpoint>>;
      await enqueue(async () => {
        taken = await door.checkpoint();
      });
      return taken;
    },

    close(): void {
      closing.abort();
      door.close();
    },
  };
}

export interface Workbench extends ReturnType<typeof createWorkbench> {}

/** State that belongs to a workbench without being part of its work. It is made on first use. */
export function perWorkbench<State>(create: (workbench: Workbench) => State) {
  const states = new WeakMap<Workbench, State>();
  return (workbench: Workbench): State => {
    if (!states.has(workbench))
      states.set(
        workbench,
        untracked(() => create(workbench)),
      );
    return states.get(workbench) as State;
  };
}
