/** What the axes are called. A parameter has the symbol that Step by step gives it. */

import type { Survey } from "../../engine/landscape/survey";
import { landscapeText } from "../../i18n/landscape";
import type { Workbench } from "../../workbench";
import { namesOf } from "../names";

export interface AxisName {
  symbol?: string;
  /** The symbol as it is written: with a number, if both axes have the same. */
  written?: string;
  words: string;
}

export function parameterNamed(workbench: Workbench, index: number): AxisName {
  const { parameterName, unitName } = namesOf(workbench);
  const text = landscapeText();
  const layers = workbench.architecture.value?.layers ?? [];
  const layer = layers.findLast(({ tensors }) => tensors[0]?.first <= index);
  if (!layer) return { symbol: "", words: "" };
  const [{ first, rows, columns }] = layer.tensors;
  const [input, unit] = [Math.floor((index - first) / columns), (index - first) % columns];
  if (layer.kind === "dense") {
    const words = parameterName({ layer: layer.depth, input, unit });
    return { symbol: input < rows ? "w" : "b", words };
  }
  const owner = unitName(layer.depth + 1, unit);
  return input === 0
    ? { symbol: "γ", words: text.scaleOf(owner) }
    : { symbol: "β", words: text.shiftOf(owner) };
}

export function axisNames(workbench: Workbench, { request, shares }: Survey): AxisName[] {
  const { kind, across, up, isLine } = request.plane;
  const text = landscapeText();
  if (kind === "random") return [0, 1].map((axis) => ({ words: text.random(axis) }));
  if (kind === "principal")
    return [0, 1].map((axis) => ({ words: text.principal(axis, shares[axis]) }));
  const names = [across, up].map((index) => parameterNamed(workbench, index));
  const areAlike = !isLine && names[0].symbol === names[1].symbol;
  return names.map((name, axis) => ({
    ...name,
    written: name.symbol + (areAlike ? "₁₂"[axis] : ""),
  }));
}
