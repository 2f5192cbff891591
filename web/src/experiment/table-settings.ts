/** The settings that a table opens with. They are written into its link, so this rule may improve. */

import type { Assets } from "./assets";
import { isSame, keysOf, type Patch } from "./resolve";
import type { SettingKey, Settings } from "./settings";
import { unpackTensors } from "./tensors";

/** Fewer rows than this leave nothing to hold out, and are as a rule a truth table. */
export const TINY = 20;

export function suitedTo(table: Uint8Array): Patch {
  const [rows = 0] = unpackTensors(table).shapes.get("values") ?? [];
  if (rows < TINY) return { test: 0, patience: 0, stop: 1000 };
  return { patience: 100, stop: 1000 };
}

/** A network that the user has built stays theirs, whatever the data. */
export const OF_THE_NETWORK: SettingKey[] = ["hidden", "activation", "lr"];

/** The settings that came with the open table, if there is one, and that go when it does. */
export function leftWithTable(settings: Settings, assets: Assets): SettingKey[] {
  const table = settings.data === "table" && assets.get(settings.source);
  if (!table) return [];
  const suited = suitedTo(table);
  const isUntouched = (key: SettingKey) => isSame(key, suited[key], settings[key]);
  return ["stop", ...keysOf(suited).filter(isUntouched)];
}
