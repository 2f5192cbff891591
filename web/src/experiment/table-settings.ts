/** The settings that a table opens with. They are written into its link, so this rule may improve. */

import type { Assets } from "./assets";
import { isDefault, isSame, keysOf, type Patch, pick } from "./resolve";
import type { SettingKey, Settings } from "./settings";
import { unpackTableNames } from "./table";
import { unpackTensors } from "./tensors";

/** Fewer rows than this leave nothing to hold out, and are as a rule a truth table. */
export const TINY = 20;

/** An epoch of many rows is many steps, so fewer epochs tell as much, and smaller steps do. */
const BY_ROWS = [
  { most: 2000, patience: 100, stop: 1000 },
  { most: 20_000, patience: 20, stop: 300, lr: 0.003 },
  { most: Number.POSITIVE_INFINITY, patience: 5, stop: 50, lr: 0.001 },
];

/**
 * Real tables are noisy, and a network soon learns the noise. It gets what a careful person would
 * give it: one hidden layer, a penalty that fades as the rows grow, and early stopping.
 */
export function suitedTo(table: Uint8Array): Patch {
  const [rows = 0] = unpackTensors(table).shapes.get("values") ?? [];
  if (rows < TINY) return { test: 0, patience: 0, validation: 0 };
  const { inputs, classes, targets } = unpackTableNames(table);
  const { most: _, ...pace } = BY_ROWS.find(({ most }) => rows <= most) ?? BY_ROWS[0];
  const isSmall = inputs.length + classes.length + targets.length <= 16;
  // With a handful of rows to a class, each is worth more to training, and is soon learnt by heart.
  const isScarce = classes.length >= 10 && rows >= 100 && rows < 20 * classes.length;
  return {
    hidden: [rows > 2000 ? 64 : isSmall ? 16 : 32],
    activation: ["gelu"],
    penalty: "l2",
    lambda: Number(((isScarce ? 3 : 1) / rows).toPrecision(1)),
    ...(isScarce && { validation: 10 }),
    ...pace,
  };
}

/** The settings that came with the open table, if there is one, and that go when it does. */
export function leftWithTable(settings: Settings, assets: Assets): SettingKey[] {
  const table = settings.data === "table" && assets.get(settings.source);
  if (!table) return [];
  const suited = suitedTo(table);
  const isUntouched = (key: SettingKey) => isSame(key, suited[key], settings[key]);
  return ["stop", ...keysOf(suited).filter(isUntouched)];
}

/** Each of these groups stays as it is if any of it is locked. */
const STOPPING: SettingKey[][] = [["patience", "validation"], ["stop"], ["test"]];
/** And each of these also if the user has set any of it, since they may want to try just that. */
const BUILT: SettingKey[][] = [
  ["hidden"],
  ["activation"],
  ["optimizer", "lr"],
  ["penalty", "lambda"],
];

/** What a new table may change of the open settings. */
export function welcome(
  suited: Patch,
  open: Settings,
  assets: Assets,
  isLocked: (key: SettingKey) => boolean,
): Patch {
  const left = leftWithTable(open, assets);
  const isOwn = (key: SettingKey) => !isDefault(key, open) && !left.includes(key);
  const free = [...STOPPING, ...BUILT.filter((keys) => !keys.some(isOwn))]
    .filter((keys) => !keys.some(isLocked))
    .flat();
  return pick(
    suited,
    keysOf(suited).filter((key) => free.includes(key)),
  );
}
