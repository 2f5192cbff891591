/** A dropped safetensors model becomes the open network's starting weights. */

import { assetsFrom } from "../../experiment/assets";
import { packTensors } from "../../experiment/tensors";
import { exportText } from "../../i18n/export";
import { Problem } from "../../i18n/problems/io";
import { readUnitsOff, readWeights } from "../../io/model/safetensors";
import { act, change, restart } from "../state/editing";
import { announce } from "../state/notice";
import { isLocked } from "../state/parts";
import { architecture, classCount, settings } from "../state/store";

function startFrom(parameters: Float32Array): Promise<boolean> {
  const assets = assetsFrom([packTensors({}, { parameters: { values: parameters } })]);
  const [from] = assets.keys();
  return from === settings.value.from ? restart({ from }) : change({ weights: [], from }, assets);
}

export async function takeWeights(file: File): Promise<void> {
  if ((["weights", "from", "edits", "card-network"] as const).some(isLocked)) {
    throw new Problem("import-locked");
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parameters = readWeights(bytes, [...(architecture.value?.widths ?? [])]);
  const unitsOff = readUnitsOff(bytes, settings.value.hidden);
  // Starting weights come before any class that was drawn by hand, so then these go in as edits.
  const hasNewClasses = (classCount.value ?? 0) > settings.value.classes;
  if (!(await (hasNewClasses ? restart() : startFrom(parameters)))) return;
  const edits = [
    ...Array.from(
      hasNewClasses ? parameters : [],
      (value, index) => ({ kind: "weight", index, value }) as const,
    ),
    ...unitsOff.map((unit) => ({ kind: "unit", ...unit, on: false }) as const),
  ];
  if (await act(edits)) announce(() => exportText().weightsLoaded);
}
