/** The results of the runs being compared. They outlive the panel, so that closing it loses none. */

import { signal } from "@preact/signals";
import { runTrials, type TrialState } from "../../engine/pool";
import { type Entry, linkOf, MOST_RUNS } from "../../experiment/comparison";
import { assetsFor } from "../../experiment/work";
import { scheduled } from "../../runtime/scheduler";
import { perWorkbench } from "../../workbench";

/** Runs with the links by which their results are kept. */
export type Member = Entry & { link: string };

export const memberOf = (entry: Entry): Member => ({ ...entry, link: linkOf(entry) });

/** More results than two of the largest sweeps are dropped, the oldest first. */
const KEPT = 2 * MOST_RUNS;
const REDRAW_MS = 200;

export const resultsOf = perWorkbench(({ doc, onClose }) => {
  const states = new Map<string, TrialState>();
  const version = signal(0);
  const redraw = scheduled(() => version.value++, REDRAW_MS);
  const running = signal<AbortController | undefined>(undefined);
  /** The runs that were asked for last. Showing them again does not undo Cancel. */
  let latest = "";

  function stateOf({ link }: Member): TrialState | undefined {
    void version.value;
    return states.get(link);
  }

  function resultOf(member: Member) {
    const state = stateOf(member);
    return state && "result" in state ? state.result : undefined;
  }

  function stop(): void {
    running.value?.abort();
    running.value = undefined;
    version.value++;
  }
  onClose(stop);

  /** Plays those that have no result yet, in place of whatever was being played. */
  async function play(members: Member[]): Promise<void> {
    const wanted = new Set(members.map(({ link }) => link));
    latest = members.map(({ link }) => link).join();
    const missing = members.filter((member) => !resultOf(member));
    if (missing.length === 0) return;
    stop();
    for (const link of states.keys())
      if (states.size > KEPT && !wanted.has(link)) states.delete(link);
    for (const { link } of missing) states.delete(link);
    const trials = missing.map(({ experiment, moment }) => ({
      experiment,
      moment,
      assets: assetsFor(experiment.settings, doc.peek().assets),
    }));
    const mine = new AbortController();
    running.value = mine;
    await runTrials(trials, mine.signal, (index, state) => {
      states.set(missing[index].link, state);
      redraw.request();
    });
    if (running.value === mine) stop();
  }

  return {
    ...{ running, stateOf, resultOf, stop, play },
    /** Of those that have ended. */
    resultsIn: (members: Member[]) => members.flatMap((member) => resultOf(member) ?? []),
    playIfNew(members: Member[]): void {
      if (members.length > 0 && members.map(({ link }) => link).join() !== latest)
        void play(members);
    },
    progressOf(members: Member[]): number {
      const shares = members
        .map(stateOf)
        .map((state) => (!state ? 0 : "share" in state ? state.share : 1));
      return shares.reduce((sum, share) => sum + share, 0) / members.length;
    },
  };
});
