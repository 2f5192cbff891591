/** What layers, units and parameters are called. Column 0 is the inputs. */

import type { Address } from "../../engine/core/core.mjs";
import { hasImages } from "../../experiment/settings";
import { networkText } from "../../i18n/network";
import { optionName } from "../../i18n/settings";
import { className, columnName, targetName } from "../state/names";
import { architecture, settings } from "../state/store";
import { isBias } from "./parameters";

export const widthsNow = (): number[] => [...(architecture.value?.widths ?? [])];

/** Whether this hidden layer adds its input to its output, as `Architecture::skips` decides. */
export function skips(layer: number): boolean {
  const widths = widthsNow();
  const isInner = layer > 0 && layer < widths.length - 2;
  return isInner && widths[layer] === widths[layer + 1] && architecture.value?.skip === true;
}

function inputName(input: number): string {
  const { dimensions, features, data } = settings.value;
  if (hasImages(settings.value)) return networkText().pixel(input % 28, Math.floor(input / 28));
  if (dimensions !== 2 || !features[input]) return columnName(input) ?? "";
  const name = optionName("features", features[input]);
  if (data !== "table") return name;
  const joined = features[input] === "xy" ? "x · y" : name;
  return joined.replace(/[xy]/g, (letter) => columnName("xy".indexOf(letter)));
}

function outputName(unit: number): string {
  const { task } = settings.value;
  if (task === "regression") return targetName();
  if (task === "none") return networkText().outputNumber(unit + 1);
  return className(widthsNow().at(-1) === 1 ? 1 : unit);
}

export function layerName(layer: number): string {
  const text = networkText();
  if (layer < 0) return text.inputs;
  return layer === widthsNow().length - 2 ? text.output : text.layer(layer + 1);
}

/** Enough to tell it from the others in its column. */
export function shortName(column: number, unit: number): string {
  if (column === 0) return inputName(unit);
  return column === widthsNow().length - 1 ? outputName(unit) : networkText().unit(unit + 1);
}

export const unitName = (column: number, unit: number): string =>
  networkText().within(layerName(column - 1), shortName(column, unit));

export function parameterName(address: Address): string {
  const { layer, input, unit } = address;
  const text = networkText();
  const owner = unitName(layer + 1, unit);
  return isBias(widthsNow(), address)
    ? text.biasOf(owner)
    : text.weightOf(shortName(layer, input), owner);
}
