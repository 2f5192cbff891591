/** Lights up the part of the screen that a lesson's text mentions. */

import type { PartName } from "../../experiment/parts";
import { setView } from "../state/store";

/** These have no element of their own. */
const HOMES: Partial<Record<PartName, PartName>> = { points: "card-result", edits: "card-network" };

/** On the workbench, or for a setting that is folded away there, in the guide. */
function elementsOf(part: PartName): Element[] {
  const within = (place: string) => [
    ...document.querySelectorAll(`${place} [data-part="${HOMES[part] ?? part}"]`),
  ];
  return [within(".workbench"), within("#app")].find((found) => found.length > 0) ?? [];
}

export function stopPointing(): void {
  for (const lit of document.querySelectorAll("[data-pointed]"))
    lit.removeAttribute("data-pointed");
}

export function pointAt(part: PartName): void {
  stopPointing();
  for (const element of elementsOf(part)) element.setAttribute("data-pointed", "");
}

/** Also opens it, if it is a panel, and scrolls to it. */
export function reveal(part: PartName): void {
  if (part.startsWith("panel-")) setView({ panel: part.slice("panel-".length) });
  pointAt(part);
  elementsOf(part)[0]?.scrollIntoView({ block: "center" });
}
