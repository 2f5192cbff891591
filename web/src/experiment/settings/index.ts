/**
 * The table of settings. Links, validation, the controls and the reference page all come from it.
 * A row may look only at the rows above it. Links leave out defaults, so a default never changes
 * within a link version.
 */

import { DATA_ROWS } from "./data";
import { NETWORK_ROWS } from "./network";
import type { Rows } from "./row";
import { TRAINING_ROWS } from "./training";
import type { SettingKey } from "./values";

export type { Activation } from "../activations";
export type { Group, Setting } from "./row";
export * from "./values";

export const SETTINGS: Rows = { ...DATA_ROWS, ...NETWORK_ROWS, ...TRAINING_ROWS };

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];
