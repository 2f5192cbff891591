/** A selection as the table that the core trains on, and the settings that open it. */

import type { Assets } from "../../experiment/assets";
import { hashOf } from "../../experiment/hash";
import type { Patch } from "../../experiment/resolve";
import { GAP, packTable, spansOf, type Table, type TableNames } from "../../experiment/table";
import { suitedTo } from "../../experiment/table-settings";
import { firstPlot } from "./first-plot";
import type { Choice } from "./proposal";
import type { Levels, Selection } from "./selection";
import type { Sheet } from "./sheet";

const indexOfValue = (levels: Levels) => new Map(levels.map(({ value }, index) => [value, index]));

function namesFrom(
  sheet: Sheet,
  choice: Choice,
  { categories, classes, measures }: Selection,
): TableNames {
  const columns = choice.inputs.map((index, i) => ({
    name: measures[i].name,
    categories: categories[i].map(({ name }) => name),
    since: sheet.columns[index].since,
  }));
  const inputs = columns.flatMap(({ name, categories: each }) =>
    each.length > 0 ? each.map((one) => `${name}: ${one === GAP ? "?" : one}`) : name,
  );
  const measured = [...choice.inputs, ...choice.targets]
    .map((index, i) => ({ ...measures[i], heading: sheet.columns[index].name }))
    .filter(({ name, heading }) => name !== heading);
  return {
    columns,
    inputs,
    targets: measures.slice(columns.length).map(({ name }) => name),
    classes: classes.map(({ name }) => name),
    measured: measured.length > 0 ? measured : undefined,
  };
}

export function tableFrom(sheet: Sheet, choice: Choice, selection: Selection): Table {
  const { rows, categories, classes, measures } = selection;
  const names = namesFrom(sheet, choice, selection);
  const [width, targetCount] = [names.inputs.length, names.targets.length];
  const values = new Float32Array(rows.length * width);
  for (const [i, { first }] of spansOf(names).entries()) {
    const [from, places] = [sheet.columns[choice.inputs[i]].values, indexOfValue(categories[i])];
    for (let at = 0; at < rows.length; at++) {
      const [value, start] = [from[rows[at]], at * width + first];
      if (places.size > 0) values[start + (places.get(value) as number)] = 1;
      // The sign of a NaN that arithmetic made differs between processors, and so would the hash.
      else values[start] = Number.isNaN(value) ? Number.NaN : value - measures[i].origin;
    }
  }
  const labels = indexOfValue(classes);
  const targets = new Float32Array(rows.length * targetCount).map((_, at) => {
    const i = at % targetCount;
    const value = sheet.columns[choice.targets[i]].values[rows[Math.floor(at / targetCount)]];
    return labels.get(value) ?? value - measures[choice.inputs.length + i].origin;
  });
  return { names, values, targets };
}

/** What opens a table: its data and asset, the settings that suit it, and the inputs to plot first. */
export interface Opening {
  patch: Patch;
  suited: Patch;
  assets: Assets;
  plotted: { across: number; up: number; target: number };
}

export function openingFor(table: Table): Opening {
  const { inputs, classes } = table.names;
  const bytes = packTable(table);
  const source = hashOf(bytes);
  const patch: Patch = {
    data: "table",
    source,
    dimensions: inputs.length,
    ...(classes.length > 0
      ? { task: "classification", classes: classes.length }
      : { task: "regression" }),
  };
  const plotted = { ...firstPlot(table), target: 0 };
  return { patch, suited: suitedTo(bytes), assets: new Map([[source, bytes]]), plotted };
}
