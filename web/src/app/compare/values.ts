/** A compared run's settings in words, and the way to open it. */

import { finalSettings } from "../../experiment/comparison";
import { textOf } from "../../experiment/resolve";
import type { SettingKey } from "../../experiment/settings";
import { optionName, settingText } from "../../i18n/settings";
import type { Workbench } from "../../workbench";
import { openRun } from "../../workbench/commands";
import type { Member } from "./results";

/** Without the English term that a Chinese label has in brackets. */
export const settingName = (key: SettingKey): string =>
  settingText()[key].label.replace(/ \(.*/, "");

export function shownValue(key: SettingKey, member: Member): string {
  const parts = textOf(key, finalSettings(member)[key]).split(",");
  const text = parts.map((part) => optionName(key, part)).join(",") || "0";
  return text.length > 24 ? `${text.slice(0, 23)}…` : text;
}

export const settingsInWords = (keys: SettingKey[], member: Member): string =>
  keys.map((key) => `${settingName(key)} ${shownValue(key, member)}`).join(", ");

export const show = (workbench: Workbench, { experiment, moment }: Member) =>
  workbench.dispatch(openRun(experiment, moment));
