/** Lights up the part of a screen that a lesson's text mentions. `from` is any element on that screen. */

import type { PartName } from "../../experiment/parts";

/** These have no element of their own. */
const HOMES: Partial<Record<PartName, PartName>> = { points: "card-result", edits: "card-network" };

const allIn = (from: Element, selector: string): Element[] => [
  ...(from.closest(".screen")?.querySelectorAll(selector) ?? []),
];

export function stopPointing(from: Element): void {
  for (const lit of allIn(from, "[data-pointed]")) lit.removeAttribute("data-pointed");
}

/** On the workbench, or for a setting that is folded away there, in the guide. Gives what it lit. */
export function pointAt(from: Element, part: PartName): Element[] {
  stopPointing(from);
  const named = `[data-part="${HOMES[part] ?? part}"]`;
  const onWorkbench = allIn(from, `:is(.workbench, .figure) ${named}`);
  const elements = onWorkbench.length > 0 ? onWorkbench : allIn(from, named);
  for (const element of elements) element.setAttribute("data-pointed", "");
  return elements;
}
