/** What a row of the table of settings says, and the parts that rows share. */

import * as field from "../fields";
import { perLayer, type SettingKey, type Settings } from "./values";

export type Group = "data" | "network" | "training";

export interface Setting<Value> {
  field: field.Field<Value>;
  group: Group;
  default(above: Settings): Value;
  /** Whether it can change in the middle of a run. Any other change restarts. */
  isLive?: boolean;
  /** The setting that leaves this one without meaning, if any does. */
  blockedBy?(above: Settings): SettingKey | false;
  /** The setting with which this value makes no sense, if there is one. */
  clash?(value: Value, above: Settings): SettingKey | false;
  /** Its simplest form that suits the settings above. */
  fit?(value: Value, above: Settings): Value;
  /** A change to one of these brings back the default. */
  resetBy?: readonly SettingKey[];
  /** Where its slider stops. */
  stops?: readonly number[];
}

export type Rows = { [Key in SettingKey]: Setting<Settings[Key]> };

export const layerwise = {
  clash: (values: readonly unknown[], s: Settings) =>
    values.length > 1 && values.length !== s.hidden.length && "hidden",
  fit<Value>(values: readonly Value[], s: Settings): readonly Value[] {
    const each = perLayer(values, s);
    return new Set(each).size > 1 ? each : [values[0]];
  },
} as const;

/** 1, 3, 10, 30 and so on, from 10^low to 10^high. */
export const decades = (low: number, high: number): number[] =>
  Array.from({ length: 2 * (high - low) + 1 }, (_, i) =>
    Number(`${i % 2 ? 3 : 1}e${low + Math.floor(i / 2)}`),
  );
export const evenly = (least: number, most: number, step: number): number[] =>
  Array.from({ length: Math.round((most - least) / step) + 1 }, (_, i) =>
    Number((least + i * step).toFixed(6)),
  );

export const seedField = field.integer(0, 2 ** 32 - 1);
