/** The way into Teach it anything, which loads when it is opened. */

import { classesText } from "../../i18n/classes";
import { lazy } from "../../ui/lazy";
import { dialogsOf, useWorkbench } from "../context";
import { Part } from "../part";

export const TeachDialog = lazy(async () => (await import("./teach")).TeachDialog);

export function TeachButton() {
  const workbench = useWorkbench();
  const { showDialog } = dialogsOf(workbench);
  if (workbench.isHidden("data") || workbench.isLocked("data")) return null;
  return (
    <Part name="teach">
      <button
        type="button"
        title={classesText().teachHelp}
        onClick={() => showDialog(<TeachDialog />)}
      >
        {classesText().teachButton}
      </button>
    </Part>
  );
}
