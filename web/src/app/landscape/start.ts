/** Moves the run to a point of the landscape, as one edit that Undo takes back. */

import type { Plane } from "../../engine/core/core.mjs";
import type { Edit } from "../../experiment/experiment";
import { assetsFrom } from "../../experiment/hash";
import { packWeights, scalesIn } from "../../experiment/weights";
import { landscapeText } from "../../i18n/landscape";
import type { Spot } from "../../plots/landscape/marks";
import type { Workbench } from "../../workbench";

/** More weights than this would swamp a link as edits, so they start a new run, as a file's do. */
const MOST_EDITS = 5000;

const setting = (index: number, value: number): Edit => ({ kind: "weight", index, value });

export async function startFrom(workbench: Workbench, plane: Plane, { across, up }: Spot) {
  const { act, ask, change, classCount, halt, isFigure, isHidden, settings, status } = workbench;
  const count = status.value?.parameterCount ?? 0;
  // Starting weights come before any class that was drawn by hand, so then only edits will do.
  const canRestart = (classCount.value ?? 0) <= settings.value.classes;
  // A figure with no way to train shows an edit by its outcome, which takes a new run.
  const showsOutcome = isFigure.value && isHidden("train") && isHidden("step");
  // Nor could a run that stopped early go on from an edit.
  const needsNewRun = canRestart && (showsOutcome || halt.value === "stopped-early");
  if (plane.kind === "parameters" && !needsNewRun) {
    return act([setting(plane.across, across), ...(plane.isLine ? [] : [setting(plane.up, up)])]);
  }
  const values = await ask("parametersAt", [across, up]);
  if (!values?.every(Number.isFinite)) return false;
  if (!needsNewRun && (count <= MOST_EDITS || !canRestart)) {
    return act(Array.from(values.subarray(0, count), (value, index) => setting(index, value)));
  }
  const scales = scalesIn(settings.value, workbench.assets.value);
  const assets = assetsFrom([packWeights(values, { scales, settings: settings.value })]);
  const [from] = assets.keys();
  const isDone = await change(
    { from },
    { restarts: true, follow: ["weights"], assets, part: "edits" },
  );
  if (isDone && !isFigure.value)
    workbench.offerUndo(() => landscapeText().restarted, workbench.undo);
  return isDone;
}
