/** What columns, classes, layers, units and parameters are called: for a table, the user's own words. */

import { computed } from "@preact/signals";
import type { Address } from "../engine/core/core.mjs";
import { depthsWith } from "../engine/network";
import { classNamesOf } from "../experiment/idx";
import { hasImages, isCurve } from "../experiment/settings";
import { unpackTableNames } from "../experiment/table";
import { axesOf } from "../experiment/view";
import { networkText } from "../i18n/network";
import { lowered } from "../i18n/numbers";
import { resultText } from "../i18n/result";
import { optionName } from "../i18n/settings";
import { perWorkbench } from "../workbench";
import { isBias } from "./network/parameters";

/** Column 0 of the network is its inputs. */
export const namesOf = perWorkbench(({ architecture, assets, settings, view }) => {
  const tableBytes = computed(() => {
    const { data, source } = settings.value;
    return data === "table" ? assets.value.get(source) : undefined;
  });
  const tableNames = computed(() => tableBytes.value && unpackTableNames(tableBytes.value));
  const imageClasses = computed(() => classNamesOf(settings.value, assets.value));
  const widthsNow = (): number[] => [...(architecture.value?.widths ?? [])];

  /** Whether this hidden layer adds its input to its output. */
  const skips = (layer: number): boolean =>
    depthsWith(architecture.value ?? { layers: [] }, "skip").includes(layer);

  const plottedColumns = () => axesOf(settings.value, view.value);

  const columnName = (column: number): string =>
    tableNames.value?.inputs[column] ??
    (settings.value.dimensions > 1 ? `x${lowered(column + 1)}` : "x");

  const targetCount = (): number =>
    settings.value.task === "regression"
      ? (tableNames.value?.targets.length ?? settings.value.outputs)
      : 1;
  const plottedTarget = (): number => Math.min(view.value.target, targetCount() - 1);
  const numbered = (symbol: string, target: number): string =>
    targetCount() > 1 ? symbol + lowered(target + 1) : symbol;

  const targetName = (target = 0): string =>
    tableNames.value?.targets[target] ??
    numbered(isCurve(settings.value) ? "y" : `${resultText().target} y`, target);

  const className = (label: number): string =>
    (tableNames.value?.classes ?? imageClasses.value)?.[label] ??
    (hasImages(settings.value) ? String(label) : resultText().className(label));

  function inputName(input: number): string {
    const { dimensions, features, data } = settings.value;
    if (hasImages(settings.value)) return networkText().pixel(input % 28, Math.floor(input / 28));
    if (dimensions !== 2 || !features[input]) return columnName(input) ?? "";
    const name = optionName("features", features[input]);
    if (data !== "table") return name;
    const joined = features[input] === "xy" ? "x₁ · x₂" : name;
    return joined.replace(/x[₁₂]/g, (symbol) => columnName(symbol === "x₁" ? 0 : 1));
  }

  function outputName(unit: number): string {
    const { task } = settings.value;
    if (task === "regression") return tableNames.value?.targets[unit] ?? numbered("ŷ", unit);
    if (task === "autoencoder") return inputName(unit).replace(/^x(?=[₀-₉]*$)/, "x̂");
    if (task === "none") return networkText().outputNumber(unit + 1);
    return className(architecture.value?.unitClasses[unit] ?? unit);
  }

  function layerName(layer: number, kind = "dense"): string {
    const text = networkText();
    if (kind !== "dense") return text.within(layerName(layer), kind);
    if (layer < 0) return text.inputs;
    return layer === widthsNow().length - 2 ? text.output : text.layer(layer + 1);
  }

  /** Enough to tell it from the others in its column. */
  function shortName(column: number, unit: number): string {
    if (column === 0) return inputName(unit);
    return column === widthsNow().length - 1 ? outputName(unit) : networkText().unit(unit + 1);
  }

  const unitName = (column: number, unit: number): string =>
    networkText().within(layerName(column - 1), shortName(column, unit));

  function parameterName(address: Address): string {
    const { layer, input, unit } = address;
    const owner = unitName(layer + 1, unit);
    return isBias(widthsNow(), address)
      ? networkText().biasOf(owner)
      : networkText().weightOf(shortName(layer, input), owner);
  }

  return {
    ...{ tableNames, widthsNow, skips, plottedColumns, columnName, targetName, className },
    ...{ targetCount, plottedTarget, layerName, shortName, unitName, parameterName },
  };
});
