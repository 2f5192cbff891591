/** The bar that trains, steps and rewinds. */

import "./transport.css";
import { useState } from "preact/hooks";
import { PACES } from "../../experiment/view";
import { transportText } from "../../i18n/transport";
import { Icon, IconButton } from "../../ui/icon";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { Part } from "../part";
import { Epoch, Score, Timeline } from "./readouts";
import { UndoButtons } from "./undo-buttons";

const UNITS = ["epoch", "batch"] as const;

function Stepper() {
  const { step } = useWorkbench();
  const text = transportText();
  const [unit, setUnit] = useState<(typeof UNITS)[number]>("epoch");
  return (
    <Part name="step" class="row stepper">
      <IconButton icon="back" label={text.back[unit]} onClick={() => step(unit, -1)} />
      <Select
        label={text.stepUnit}
        value={unit}
        options={UNITS}
        nameOf={(each) => text.units[each]}
        onChange={setUnit}
      />
      <IconButton icon="forward" label={text.forward[unit]} onClick={() => step(unit, 1)} />
    </Part>
  );
}

export function Transport() {
  const {
    isFigure,
    newWeights,
    restart,
    isLocked,
    halt,
    phase,
    settings,
    setView,
    view,
    togglePlay,
  } = useWorkbench();
  const text = transportText();
  const now = phase.value ?? "paused";
  if (settings.value.task === "none") return null;
  return (
    <section class="transport" role={isFigure.value ? "group" : undefined} aria-label={text.name}>
      <Part name="train">
        <button
          type="button"
          class="primary train"
          disabled={!phase.value}
          aria-disabled={halt.value === "diverged"}
          onClick={togglePlay}
        >
          <Icon name={now === "paused" ? "play" : "pause"} />
          {text.button[now]}
        </button>
      </Part>
      <Stepper />
      <Part name="restart">
        <button type="button" class="quiet" title={text.restartHelp} onClick={restart}>
          <Icon name="restart" />
          <span class="wide-only">{text.restart}</span>
        </button>
      </Part>
      <Part name="newWeights">
        <button
          type="button"
          class="quiet"
          title={text.newWeightsHelp}
          disabled={isLocked("seed")}
          onClick={newWeights}
        >
          <Icon name="dice" />
          <span class="wide-only">{text.newWeights}</span>
        </button>
      </Part>
      <UndoButtons />
      <Timeline />
      <Epoch />
      <Part name="pace">
        <Select
          label={text.pace}
          value={view.value.pace}
          options={PACES}
          nameOf={(pace) => text.paces[pace]}
          onChange={(pace) => setView({ pace })}
        />
      </Part>
      <Score />
    </section>
  );
}
