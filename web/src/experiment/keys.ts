/** Work as readable keys and a payload: the form that links and files share. */

import { Problem } from "../i18n/problems";
import { assetsFor, assetsFrom } from "./assets";
import { type Experiment, isLive } from "./experiment";
import * as field from "./fields";
import { PART_NAMES } from "./parts";
import type { Payload } from "./payload";
import { PRESET_NAMES, PRESETS } from "./presets";
import { choicesIn, type Pairs, pick, readPatch, resolve, writePatch } from "./resolve";
import { LIMITS, type SettingKey } from "./settings";
import { DEFAULT_VIEW, isViewKey, VIEW_KEYS, type View, viewRowOf } from "./view";
import { ENGINE, type Work } from "./work";

export const FORMAT_VERSION = 1;

/** Written even at their defaults, so that a teacher finds them there to edit. */
const ALWAYS: SettingKey[] = ["data", "hidden", "activation", "optimizer", "lr", "batch", "seed"];

/** The keys that are neither a setting nor part of the view. */
export const OTHER_KEYS = {
  engine: field.integer(1, 1_000_000),
  preset: field.choice(PRESET_NAMES),
  epoch: field.integer(0, LIMITS.epochs),
  batches: field.integer(0, 1_000_000),
  fingerprint: field.text(8),
};

export function checkVersion(version: string): void {
  if (Number(version) > FORMAT_VERSION) throw new Problem("newer-version", { version });
  field.readOrThrow("v", field.integer(1, FORMAT_VERSION), version);
}

export function toKeys(work: Work, withAssets: boolean): { pairs: Pairs; payload: Payload } {
  const { settings, changes } = work.experiment;
  const pairs = writePatch({ ...pick(settings, ALWAYS), ...choicesIn(settings) });
  pairs.unshift(["engine", String(work.engine ?? ENGINE)]);
  if (work.moment) pairs.push(["epoch", String(work.moment.epoch)]);
  if (work.moment?.batch) pairs.push(["batches", String(work.moment.batch)]);
  if (work.fingerprint) pairs.push(["fingerprint", work.fingerprint]);

  const packed: Pairs = [];
  for (const key of VIEW_KEYS) {
    const row = viewRowOf(key);
    const text = row.field.write(work.view[key]);
    if (text !== row.field.write(row.default)) (row.isPacked ? packed : pairs).push([key, text]);
  }
  const assets = withAssets ? [...assetsFor(settings, work.assets).values()] : [];
  return { pairs, payload: { changes, pairs: packed, assets } };
}

/** Each is checked against the whole table, so many more would hold up the page. */
const MOST_SETTINGS_CHANGES = 20_000;

function checkChanges({ settings, changes }: Experiment): void {
  if (changes.filter(({ kind }) => kind === "settings").length > MOST_SETTINGS_CHANGES) {
    throw new Problem("too-many-settings", { limit: MOST_SETTINGS_CHANGES });
  }
  const current = { ...settings };
  for (const change of changes) {
    if (change.kind !== "settings") continue;
    if (!isLive(change.patch, current)) throw new Problem("bad-change");
    resolve(choicesIn(Object.assign(current, change.patch)));
  }
}

function checkParts({ hide, lock }: View): void {
  const name = [...hide, ...lock].find((part) => !PART_NAMES.some((known) => known === part));
  if (name !== undefined) throw new Problem("unknown-part", { name });
}

/** Of two pairs with the same key, the later wins. */
export function fromKeys(pairs: Iterable<[string, string]>, payload?: Payload): Work {
  const texts = new Map([...(payload?.pairs ?? []), ...pairs]);
  const take = <Value>(key: string, kind: field.Field<Value>): Value | undefined => {
    const text = texts.get(key);
    texts.delete(key);
    return text === undefined ? undefined : field.readOrThrow(key, kind, text);
  };
  const engine = take("engine", OTHER_KEYS.engine);
  const preset = take("preset", OTHER_KEYS.preset);
  const epoch = take("epoch", OTHER_KEYS.epoch);
  const batch = take("batches", OTHER_KEYS.batches);
  const fingerprint = take("fingerprint", OTHER_KEYS.fingerprint);
  const shown = [...texts.keys()].filter(isViewKey);
  const given = Object.fromEntries(shown.map((key) => [key, take(key, viewRowOf(key).field)]));
  const view: View = { ...DEFAULT_VIEW, ...given };
  checkParts(view);

  const settings = resolve(readPatch(texts), preset && PRESETS[preset]);
  const experiment = { settings, changes: payload?.changes ?? [] };
  checkChanges(experiment);
  return {
    experiment,
    view,
    assets: assetsFrom(payload?.assets ?? []),
    ...((epoch ?? batch) !== undefined && { moment: { epoch: epoch ?? 0, batch: batch ?? 0 } }),
    ...(fingerprint && { fingerprint }),
    ...(engine && { engine }),
  };
}
