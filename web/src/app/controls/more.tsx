import "./more.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { applies } from "../../experiment/resolve";
import { type Group, SETTING_KEYS, SETTINGS, type SettingKey } from "../../experiment/settings";
import { unpackTensors } from "../../experiment/tensors";
import { controlsText } from "../../i18n/controls";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { Setting } from "./setting";

/** These are set by the picker, by a file or by a link. */
const WITHOUT_INPUT: SettingKey[] = ["data", "source", "from", "own", "weights"];

/** Images that came with a test file of their own leave nothing to split. */
function hasTestFile({ settings, assets }: Workbench): boolean {
  const bytes = settings.value.data === "images" && assets.value.get(settings.value.source);
  return !!bytes && unpackTensors(bytes).shapes.has("testImages");
}

interface Props {
  group: Group;
  /** The settings that are on show already. */
  besides?: readonly SettingKey[];
  /** They come before the settings. */
  children?: ComponentChildren;
}

/** The rest of a group's settings, each with its sentence of help. */
export function More({ group, besides = [], children }: Props) {
  const workbench = useWorkbench();
  const { isHidden, settings } = workbench;
  const [isOpen, setOpen] = useState(false);
  const { data } = settings.value;
  const names = SETTING_KEYS.filter(
    (name) =>
      SETTINGS[name].group === group &&
      ![...besides, ...WITHOUT_INPUT].includes(name) &&
      !(["table", "images"].includes(data) && ["task", "dimensions", "classes"].includes(name)) &&
      !(["split", "test"].includes(name) && hasTestFile(workbench)) &&
      applies(name, settings.value) &&
      !isHidden(name),
  );
  if (names.length === 0 || workbench.isFigure.value) return null;
  return (
    <details class="more" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{controlsText().more}</summary>
      <div class="more-settings">
        {isOpen && children}
        {isOpen && names.map((name) => <Setting key={name} name={name} isFull />)}
      </div>
    </details>
  );
}
