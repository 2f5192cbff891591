/** The Data and Training cards: a few settings for a beginner, and the rest under More. */

import type { SettingKey } from "../../experiment/settings";
import { controlsText } from "../../i18n/controls";
import { optionName } from "../../i18n/settings";
import { lazy } from "../../ui/lazy";
import { useWorkbench } from "../context";
import { Card } from "../part";
import { DataPicker } from "./data-picker";
import { More } from "./more";
import { Setting } from "./setting";

const ImageData = lazy(async () => (await import("../classes/image-data")).ImageData);
const MoreImageData = lazy(async () => (await import("../classes/image-data")).MoreImageData);

function Group({ group, first }: { group: "data" | "training"; first: SettingKey[] }) {
  const { workspace } = useWorkbench();
  return (
    <>
      {first.map((name) => (
        <Setting key={name} name={name} />
      ))}
      <More group={group} besides={first}>
        {group === "data" && workspace.value === "digits" && <MoreImageData />}
      </More>
    </>
  );
}

export function DataCard() {
  const { counts, settings, workspace } = useWorkbench();
  const text = controlsText();
  const shown = workspace.value;
  const name = <span class="aside">{optionName("data", settings.value.data)}</span>;
  return (
    <Card name="card-data" title={text.data} tools={name}>
      {shown === "digits" ? <ImageData /> : <DataPicker key={shown} workspace={shown} />}
      {counts.value && counts.value.train > 0 && <p class="help">{text.counts(counts.value)}</p>}
      <Group group="data" first={shown === "digits" ? ["subset"] : ["noise", "test"]} />
    </Card>
  );
}

export function TrainingCard() {
  const { settings } = useWorkbench();
  if (settings.value.task === "none") return null;
  return (
    <Card name="card-training" title={controlsText().training}>
      <Group group="training" first={["lr", "optimizer", "batch"]} />
    </Card>
  );
}
