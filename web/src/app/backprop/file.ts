/** A dropped file of gradients is checked, and its report becomes part of the view. */

import { signal } from "@preact/signals";
import "../../i18n/problems/backprop";
import type { View } from "../../experiment/view";
import { networkText } from "../../i18n/network";
import type { Arrays } from "../../io/arrays";
import { verdictOn } from "../../io/backprop/words";
import type { BackpropService } from "../../io/backprop/worker";
import WORKER from "../../io/backprop/worker.ts?worker&url";
import { clientOf } from "../../runtime/workers";
import { perWorkbench, type Workbench } from "../../workbench";

/** The file that is being checked, if one is. */
export const fileInHand = perWorkbench(() => signal<File | undefined>(undefined));

/** A figure, such as a lesson's, has no tabs that lead to the report. */
const withPanel = ({ show }: View): Partial<View> =>
  show.length > 0 && !show.includes("panel-backprop") && !show.includes("card-panels")
    ? { show: [...show, "panel-backprop"] }
    : {};

export async function checkFile(
  workbench: Workbench,
  arrays: Arrays,
  [file]: File[],
): Promise<void> {
  workbench.locks.value.require("panel-backprop");
  const inHand = fileInHand(workbench);
  const client = clientOf<BackpropService>(WORKER);
  const wasOpen = workbench.view.value.panel === "backprop";
  inHand.value = file;
  workbench.setView({ panel: "backprop", backprop: "", ...withPanel(workbench.view.value) });
  try {
    const report = await client.call((service) => service.check(arrays, file.name));
    if (inHand.value !== file) return;
    workbench.setView({ backprop: JSON.stringify(report) });
    // On a phone the panel may be far from where the file was chosen.
    if (!wasOpen)
      workbench.announce(() => `${networkText().panels.backprop} · ${verdictOn(report)}`);
  } finally {
    client.close();
    if (inHand.value === file) inHand.value = undefined;
  }
}
