/** What a student made of the controls in play. */

import { isEdit, isPoint } from "../experiment/experiment";
import { applies, isSettingKey, textOf } from "../experiment/resolve";
import type { SettingKey } from "../experiment/settings";
import type { Work } from "../experiment/work";
import { goalText } from "../i18n/goals";
import { optionName, settingText } from "../i18n/settings";
import type { Rules } from "./rules";

export interface Chosen {
  /** Each with its value at the start, and those that it was given in mid-run. */
  settings: [key: SettingKey, values: string[]][];
  /** How many of the student's own. */
  points: number;
  edits: number;
}

export function chosenIn({ experiment }: Work, { controls, start }: Rules): Chosen {
  const { settings, changes } = experiment;
  const patches = changes.flatMap((change) => (change.kind === "settings" ? change.patch : []));
  const valuesOf = (key: SettingKey) =>
    [...(applies(key, settings) ? [settings] : []), ...patches]
      .filter((patch) => key in patch)
      .map((patch) => textOf(key, patch[key]));
  const added = (isOfKind: typeof isPoint) =>
    Math.max(changes.filter(isOfKind).length - start.experiment.changes.filter(isOfKind).length, 0);
  return {
    settings: controls
      .filter(isSettingKey)
      .map((key): Chosen["settings"][number] => [key, valuesOf(key)])
      .filter(([, values]) => values.length > 0),
    points: added(isPoint),
    edits: added(isEdit),
  };
}

/** Of a longer history of one setting, only its ends are shown. */
const MOST_VALUES = 3;

/** ["Layer widths 4,2", "Learning rate 0.1 → 0.01"] */
export function describeChosen({ settings, points, edits }: Chosen): string[] {
  const text = goalText();
  const described = settings.map(([key, values]) => {
    const shown = values.length > MOST_VALUES ? [values[0], "…", ...values.slice(-1)] : values;
    const words = shown.map((value) => value.replace(/[^,]+/g, (part) => optionName(key, part)));
    // Chinese labels carry the English term, for which a table has no room.
    const label = settingText()[key].label.replace(/ \(.*\)/, "");
    return `${label} ${words.join(" → ").slice(0, 80) || "–"}`;
  });
  return [
    ...described,
    ...(points ? [text.points(points)] : []),
    ...(edits ? [text.edits(edits)] : []),
  ];
}
