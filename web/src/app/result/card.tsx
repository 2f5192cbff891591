import { useState } from "preact/hooks";
import { resultText } from "../../i18n/result";
import { lazy } from "../../ui/lazy";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { Card, Part } from "../part";
import { UndoButtons } from "../shell/undo-buttons";
import { NewRowButton } from "../table/buttons";
import { Plot } from "./plot";
import { SlicePicker, TargetPicker } from "./slice";

const Examples = lazy(async () => (await import("./examples")).Examples);

export function PlotOptions() {
  const { settings, setView, view, workspace } = useWorkbench();
  const text = resultText();
  const { showTest, solid, pieces } = view.value;
  return (
    <>
      <TargetPicker />
      <Part name="showTest">
        <Toggle
          label={text.showTest}
          checked={showTest}
          onChange={(on) => setView({ showTest: on })}
        />
      </Part>
      {settings.value.task === "classification" && (
        <Part name="solid">
          <Toggle label={text.solid} checked={solid} onChange={(on) => setView({ solid: on })} />
        </Part>
      )}
      {workspace.value === "curve" && (
        <Toggle label={text.pieces} checked={pieces} onChange={(on) => setView({ pieces: on })} />
      )}
    </>
  );
}

/** The result on points and curves. */
export function ResultCard() {
  const { settings, workspace } = useWorkbench();
  const text = resultText();
  const [wantsTable, setWantsTable] = useState(false);
  const { data, task, dimensions } = settings.value;
  const canPlot = task !== "none" && (dimensions <= 2 || data === "table");
  const plots = canPlot && !wantsTable;
  const slices = plots && dimensions > 2;
  const tools = canPlot && (
    <>
      {data === "table" && !slices && <NewRowButton />}
      {plots && <PlotOptions />}
      <Toggle label={text.asTable} checked={wantsTable} onChange={setWantsTable} />
    </>
  );
  return (
    <Card name="card-result" title={text.result} tools={task === "none" ? <UndoButtons /> : tools}>
      {slices && <SlicePicker />}
      {plots ? <Plot key={workspace.value} /> : <Examples />}
    </Card>
  );
}
