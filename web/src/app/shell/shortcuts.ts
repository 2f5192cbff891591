/** Keys that work anywhere on the page. Each needs Ctrl or ⌘, so none fires by accident. */

import { redo, undo } from "../state/editing";
import { isLocked } from "../state/parts";
import { togglePlay } from "../state/transport";
import { dialog } from "../widgets/dialog";

function commandFor({ key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  if (key === "Enter") return isLocked("train") ? undefined : togglePlay;
  if (target instanceof Element && target.matches("textarea, input[type=text]")) return undefined;
  return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && !dialog.value && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
