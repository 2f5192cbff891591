/** The runs that a comparison stands for. It is held in the view, so a link carries it. */

import { cross, range } from "d3-array";
import { Problem } from "../i18n/problems/sweep";
import { type Experiment, isPoint, type Moment, restarted, START, settingsAt } from "./experiment";
import type { Field } from "./fields";
import { readLink, writeLink } from "./link";
import { applies, difference, isSettingKey, keysOf, type Patch, rowOf } from "./resolve";
import { SETTING_KEYS, type SettingKey, type Settings } from "./settings";
import { readTyped, splitTyped } from "./typing";
import { DEFAULT_VIEW, type View } from "./view";

export const MOST_PINS = 8;
const MOST_VALUES = 10;
export const MOST_RUNS = 500;

export interface Entry {
  experiment: Experiment;
  moment: Moment;
}

export const linkOf = (entry: Entry): string =>
  writeLink({ ...entry, view: DEFAULT_VIEW, assets: new Map() });

function entryOf(link: string): Entry {
  const { experiment, moment = START } = readLink(link);
  return { experiment, moment };
}

export const pinnedRuns = ({ pins }: Pick<View, "pins">): Entry[] =>
  pins.split(" ").filter(Boolean).slice(0, MOST_PINS).map(entryOf);

export const writePins = (entries: Entry[]): string => [...new Set(entries.map(linkOf))].join(" ");

/** The seed varies anyway, and the others would change what is being learnt, or for how long. */
const UNSWEPT: SettingKey[] = [
  "data",
  "task",
  "rows",
  "dimensions",
  "classes",
  "outputs",
  "weights",
  "seed",
  "stop",
];

/** A weight or a unit is known by its place, which these would move. */
const SHAPE: SettingKey[] = ["hidden", "features", "output"];

const isSweepable = (key: string): key is SettingKey =>
  isSettingKey(key) && !UNSWEPT.includes(key) && rowOf(key).field.expected.kind !== "hash";

export const sweepableKeys = (settings: Settings): SettingKey[] =>
  SETTING_KEYS.filter((key) => isSweepable(key) && applies(key, settings));

/** A first suggestion: every choice, or the slider's stops around the present value. */
export function suggestedValues(key: SettingKey, settings: Settings): string {
  if (key === "hidden") return "2; 4; 8; 16; 8,8; 16,16";
  if (key === "features") return "x,y; x,y,xy; x2,y2; x,y,sinx,siny";
  const row = rowOf(key);
  const { expected, write } = row.field.item ?? row.field;
  if (expected.kind === "flag") return "false; true";
  const stops = row.stops ?? [1, 2, 3, 4];
  const middle = stops.findIndex((stop) => stop >= Number(settings[key]));
  const first = Math.max(Math.min(middle - 4, stops.length - 8), 0);
  const values: readonly unknown[] =
    expected.kind === "choice" ? expected.options : stops.slice(first, first + 8);
  const makesSense = (value: unknown) => row.field.item || !row.clash?.(value, settings);
  return values.filter(makesSense).map(write).join("; ");
}

function readValues(key: SettingKey, text: string): unknown[] {
  const { field } = rowOf(key);
  // Commas part the values too, unless one value can be a list of numbers or of inputs.
  const isList = key === "hidden" || key === "features";
  const parts = isList ? text.split(/[;；]/).map((part) => part.trim()) : splitTyped(field, text);
  const texts = [...new Set(parts.filter(Boolean))];
  if (texts.length < 1 || texts.length > MOST_VALUES)
    throw new Problem("sweep-size", { most: MOST_VALUES });
  const values = texts.map((each) =>
    isList || !field.item
      ? readTyped(key, field, key === "hidden" && each === "0" ? "" : each)
      : [readTyped(key, field.item as Field<unknown>, each)],
  );
  // 0.1 and 0.10 are one value.
  return [...new Map(values.map((value) => [field.write(value), value])).values()];
}

/**
 * Starts again, as Restart does, but with each unit on or off as it is at the end. Weights that were
 * set before training stay too, whatever the seed, for as long as the network keeps its shape.
 */
export function withEditsKept(experiment: Experiment, patch: Patch = {}): Experiment {
  const { settings, changes } = restarted(experiment, Number.POSITIVE_INFINITY, patch);
  const reshaped = keysOf(difference(experiment.settings, settings)).filter((key) =>
    SHAPE.includes(key),
  );
  const edits = experiment.changes
    .filter((change) => change.kind === "unit" || (change.kind === "weight" && change.step === 0))
    .map((change) => ({ ...change, step: 0 }));
  return { settings, changes: [...changes.filter(isPoint), ...(reshaped.length > 0 ? [] : edits)] };
}

export type Sweep = Pick<View, "sweep" | "values" | "sweep2" | "values2" | "seeds" | "sweepOf">;

/** The run that a sweep varies. One typed into a link varies that link's own. */
export const baseOf = ({ sweepOf }: Sweep, own: Experiment): Entry =>
  sweepOf ? entryOf(sweepOf) : { experiment: own, moment: { epoch: own.settings.stop, batch: 0 } };

export interface Swept {
  key: SettingKey;
  values: unknown[];
}

/** The one or two settings that a sweep varies. */
export function sweptSettings({ sweep, values, sweep2, values2 }: Sweep): Swept[] {
  if (sweep === sweep2) throw new Problem("sweep-twice", { key: sweep });
  const given = [[sweep, values], ...(sweep2 ? [[sweep2, values2]] : [])];
  return given.map(([key, text]) => {
    if (!isSweepable(key)) throw new Problem("sweep-key", { key });
    return { key, values: readValues(key, text) };
  });
}

/**
 * For each value, one run for each seed; and all that for each value of a second setting. The data's
 * own seed stays, so all see the same data.
 */
export function sweptRuns(sweep: Sweep, { experiment, moment }: Entry): Entry[][] {
  const [first, second = [{}]] = sweptSettings(sweep).map(({ key, values }) =>
    values.map((value): Patch => ({ [key]: value })),
  );
  const count = first.length * second.length * sweep.seeds;
  if (count > MOST_RUNS) throw new Problem("sweep-runs", { count, most: MOST_RUNS });
  return cross(second, first).map(([outer, inner]) =>
    range(sweep.seeds).map((offset) => {
      const patch = { ...outer, ...inner, seed: (experiment.settings.seed + offset) % 2 ** 32 };
      return { experiment: withEditsKept(experiment, patch), moment };
    }),
  );
}

/** Things in the order of `sweptRuns`, with a row for each value of the second setting. */
export const inRows = <Item>(items: Item[], [{ values }]: Swept[]): Item[][] =>
  range(0, items.length, values.length).map((at) => items.slice(at, at + values.length));

export const finalSettings = ({ experiment }: Entry): Settings =>
  settingsAt(experiment, Number.POSITIVE_INFINITY);

export function differingKeys(entries: Entry[]): SettingKey[] {
  const all = entries.map(finalSettings);
  return keysOf(Object.assign({}, ...all.map((each) => difference(all[0], each))));
}
