/**
 * Autosaves in IndexedDB. Each slot has an entry for the list, its work, and perhaps its progress.
 * Data files are stored once, by hash. Only the tab that made a slot ever writes to it.
 */

import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { type Assets, hashOf } from "../../experiment/assets";
import type { DataName } from "../../experiment/data-sets";
import type { Experiment } from "../../experiment/experiment";
import { readFile, usableProgress, writeFile } from "../../experiment/file";
import { type Position, type Progress, type Work, workFrom } from "../../experiment/work";

export interface Entry {
  slot: string;
  time: number;
  /** Entries with the same digest hold the same work. */
  digest: string;
  hashes: string[];
  /** Whether it holds something that was made here, and that a few clicks would not make again. */
  isPrecious: boolean;
  summary: {
    title: string;
    data: DataName;
    hidden: readonly number[];
    points: number;
    epoch: number;
  };
  progress?: Stamp;
}

/** Says which runs a stored progress belongs to. */
export interface Stamp {
  basis: string;
  position: Position;
  engine: number;
}

/** Opening links and presets can push out only one another. */
export const KEPT = { precious: 100, others: 30, progress: 5 };

const store = createStore("glassnet", "autosaves");

/** A digest of all that a run depends on up to this step. */
export function basisOf({ settings, changes }: Experiment, step: number): string {
  const experiment = { settings, changes: changes.filter((change) => change.step <= step) };
  return hashOf(writeFile({ ...workFrom(settings), experiment, engine: 1 }));
}

/** The newest first. */
export async function listEntries(): Promise<Entry[]> {
  const names = (await keys<string>(store)).filter((name) => name.startsWith("entry:"));
  // Another tab may have removed one meanwhile.
  const entries = await getMany<Entry>(names, store);
  return entries.filter((entry) => entry !== undefined).sort((a, b) => b.time - a.time);
}

export const putWork = (entry: Entry, bytes: Uint8Array): Promise<void> =>
  setMany(
    [
      [`entry:${entry.slot}`, entry],
      [`work:${entry.slot}`, bytes],
    ],
    store,
  );

export async function putAssets(assets: Assets): Promise<void> {
  if (assets.size === 0) return;
  const held = await keys(store);
  for (const [hash, asset] of assets) {
    if (!held.includes(`asset:${hash}`)) await set(`asset:${hash}`, asset, store);
  }
}

export const putProgress = (entry: Entry, progress: Progress): Promise<void> =>
  setMany(
    [
      [`entry:${entry.slot}`, entry],
      [`progress:${entry.slot}`, progress],
    ],
    store,
  );

export async function getWork(slot: string): Promise<Work | undefined> {
  const bytes = await get<Uint8Array>(`work:${slot}`, store);
  return bytes && readFile(bytes);
}

export async function getAssets(hashes: string[]): Promise<Assets> {
  const found = await getMany<Uint8Array>(
    hashes.map((hash) => `asset:${hash}`),
    store,
  );
  return new Map(hashes.flatMap((hash, i) => (found[i] ? [[hash, found[i]] as const] : [])));
}

/** The stored progress of this run that is nearest before the epoch, or else the nearest after. */
export async function getProgress(run: Experiment, epoch: number): Promise<Progress | undefined> {
  const distance = ({ position }: Stamp) =>
    position.epoch <= epoch ? epoch - position.epoch : position.epoch;
  const stamped = (await listEntries())
    .flatMap(({ slot, progress }) => (progress ? [{ slot, ...progress }] : []))
    .slice(0, KEPT.progress)
    .filter(({ basis, position }) => basis === basisOf(run, position.step))
    .sort((a, b) => distance(a) - distance(b));
  if (stamped.length === 0) return undefined;
  const progress = await get<Progress>(`progress:${stamped[0].slot}`, store);
  return progress && usableProgress(progress, stamped[0].engine);
}

/** Drops the oldest entries, the given slot, and whatever only they needed. */
export async function tidy(unwanted?: string): Promise<void> {
  const names = await keys<string>(store);
  const entries = (await listEntries()).filter(({ slot }) => slot !== unwanted);
  const kept = [
    ...entries.filter(({ isPrecious }) => isPrecious).slice(0, KEPT.precious),
    ...entries.filter(({ isPrecious }) => !isPrecious).slice(0, KEPT.others),
  ];
  const advanced = entries.filter(({ progress }) => progress).slice(0, KEPT.progress);
  const needed = new Set([
    ...kept.flatMap(({ slot }) => [`entry:${slot}`, `work:${slot}`]),
    ...kept.flatMap(({ hashes }) => hashes.map((hash) => `asset:${hash}`)),
    ...advanced.map(({ slot }) => `progress:${slot}`),
  ]);
  await delMany(
    names.filter((name) => !needed.has(name)),
    store,
  );
}
