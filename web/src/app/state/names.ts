/** What the data's columns and classes are called: the user's own words for a table. */

import { computed } from "@preact/signals";
import { hasImages } from "../../experiment/settings";
import { unpackTableNames } from "../../experiment/table";
import { resultText } from "../../i18n/result";
import { assets, experiment } from "./store";

export const tableNames = computed(() => {
  const { data, source } = experiment.value.settings;
  const bytes = data === "table" && assets.value.get(source);
  return bytes ? unpackTableNames(bytes) : undefined;
});

export function columnName(column: number): string {
  const { dimensions } = experiment.value.settings;
  return tableNames.value?.inputs[column] ?? (dimensions > 2 ? `x${column + 1}` : "xy"[column]);
}

export function targetName(): string {
  const { dimensions, task } = experiment.value.settings;
  const isCurve = dimensions === 1 && task === "regression";
  return tableNames.value?.target ?? (isCurve ? "y" : resultText().target);
}

export const className = (label: number): string =>
  tableNames.value?.classes[label] ??
  (hasImages(experiment.value.settings) ? String(label) : resultText().className(label));
