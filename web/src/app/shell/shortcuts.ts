/** Keys that work anywhere on a screen. Those that change work need Ctrl or ⌘, so none fires by accident. */

import { isTextField } from "../../ui/text-field";
import type { Workbench } from "../../workbench";
import { dialogsOf } from "../context";
import { takePresenterKey } from "../presenting/keys";

/** What is being typed counts first, as it would before a click on Train. */
function trainOrPause({ notice, togglePlay }: Workbench, target: EventTarget | null): void {
  const earlier = notice.value;
  if (isTextField(target)) {
    target.blur();
    target.focus();
  }
  const wasRefused = notice.value !== earlier;
  if (!wasRefused) void togglePlay();
}

/** What a notice offers to undo is newer than anything in the workspace's history. */
function undoLatest({ notice, dismiss, undo }: Workbench): unknown {
  const offer = notice.value?.action;
  if (!offer?.isUndo) return undo();
  dismiss(notice.value);
  return offer.run();
}

/** Ctrl + Z and Ctrl + Y, except in a text field, which has an undo of its own. */
export function takeUndoKey(workbench: Workbench, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTextField(event.target) || !["y", "z"].includes(key))
    return;
  event.preventDefault();
  void (key === "z" && !event.shiftKey ? undoLatest(workbench) : workbench.redo());
}

export function takeShortcut(workbench: Workbench, event: KeyboardEvent): void {
  if (dialogsOf(workbench).dialog.value) return;
  if (!(event.ctrlKey || event.metaKey)) {
    takePresenterKey(workbench, event);
    return;
  }
  takeUndoKey(workbench, event);
  if (event.key !== "Enter") return;
  event.preventDefault();
  trainOrPause(workbench, event.target);
}
