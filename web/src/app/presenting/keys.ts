/** A presenter's keys: F and Escape for the card that fills the screen, and a clicker's two. */

import { isTextField } from "../../ui/text-field";
import type { Workbench } from "../../workbench";
import { presentingOf } from "./state";

/** Leaves alone what is being typed, and any key that the pad or another control has used. */
export function takePresenterKey(workbench: Workbench, event: KeyboardEvent): void {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.altKey || isTextField(target)) return;
  const { enlarged, attended, turn } = presentingOf(workbench);
  const key = event.key?.toLowerCase(); // autofill sends events without one
  // In a list, a letter picks the option that starts with it.
  const isF = key === "f" && !event.repeat && !(target instanceof HTMLSelectElement);
  if (enlarged.value && (isF || key === "escape")) enlarged.value = undefined;
  else if (isF && attended) enlarged.value = attended;
  else if (turn && (key === "pagedown" || key === "pageup")) turn(key === "pagedown");
  else return;
  event.preventDefault();
}
