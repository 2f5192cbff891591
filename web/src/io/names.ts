/** What exports call a run's columns and classes: the user's own words, where there are any. */

import { range } from "d3-array";
import type { Outline } from "../engine/queries/exports";
import type { Assets } from "../experiment/assets";
import { classNamesOf } from "../experiment/idx";
import { hasImages } from "../experiment/settings";
import { type TableNames, unpackTableNames } from "../experiment/table";

export type Names = Pick<TableNames, "inputs" | "targets" | "classes">;

export function namesOf(
  { experiment: { settings }, architecture }: Outline,
  assets: Assets,
): Names {
  const { data, source, dimensions, outputs, task } = settings;
  const table = data === "table" && assets.get(source);
  if (table) return unpackTableNames(table);
  const classes = architecture.classes;
  const named = classNamesOf(settings, assets);
  const target = classes > 0 ? "class" : dimensions === 1 ? "y" : "target";
  const inputName = (column: number) =>
    hasImages(settings) ? `pixel${column}` : dimensions > 2 ? `x${column + 1}` : "xy"[column];
  return {
    inputs: range(dimensions).map(inputName),
    targets:
      outputs > 1 && task === "regression"
        ? range(outputs).map((i) => `${target}${i + 1}`)
        : [target],
    classes: range(classes).map((label) => named?.[label] ?? String(label)),
  };
}
