/** The results of the runs being compared. They outlive the panel, so that closing it loses none. */

import { signal } from "@preact/signals";
import { runTrials, type TrialState } from "../../engine/pool";
import { type Entry, linkOf } from "../../experiment/comparison";
import { assets } from "../state/store";

/** Runs with the links by which their results are kept. */
export type Member = Entry & { link: string };

export const memberOf = (entry: Entry): Member => ({ ...entry, link: linkOf(entry) });

/** More results than two of the largest sweeps are dropped, the oldest first. */
const KEPT = 420;
const REDRAW_MS = 200;

const states = new Map<string, TrialState>();
const version = signal(0);
let redraw: ReturnType<typeof setTimeout> | undefined;
let cancel: (() => void) | undefined;

export const isRunning = signal(false);

export function stateOf({ link }: Member): TrialState | undefined {
  void version.value;
  return states.get(link);
}

export function resultOf(member: Member) {
  const state = stateOf(member);
  return state && "result" in state ? state.result : undefined;
}

export function stop(): void {
  cancel?.();
  isRunning.value = false;
  version.value++;
}

/** Plays those that have no result yet, in place of whatever was being played. */
export function play(members: Member[]): void {
  const missing = members.filter((member) => !resultOf(member));
  if (missing.length === 0) return;
  stop();
  const wanted = new Set(members.map(({ link }) => link));
  for (const link of states.keys())
    if (states.size > KEPT && !wanted.has(link)) states.delete(link);
  for (const { link } of missing) states.delete(link);
  let left = missing.length;
  const trials = missing.map(({ experiment, moment }) => ({
    experiment,
    moment,
    assets: assets.value,
  }));
  isRunning.value = true;
  cancel = runTrials(location.href, trials, (index, state) => {
    states.set(missing[index].link, state);
    if (!("share" in state) && --left === 0) return stop();
    if (redraw) return;
    redraw = setTimeout(() => {
      redraw = undefined;
      version.value++;
    }, REDRAW_MS);
  });
}

export function progressOf(members: Member[]): number {
  const shares = members
    .map(stateOf)
    .map((state) => (!state ? 0 : "share" in state ? state.share : 1));
  return shares.reduce((sum, share) => sum + share, 0) / members.length;
}
