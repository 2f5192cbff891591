import { range } from "d3-array";
import { resultText } from "../../i18n/result";
import { redo, redoable, undo, undoable } from "../state/editing";
import { className } from "../state/names";
import { settings } from "../state/store";
import { IconButton } from "../widgets/icon";
import { Marker } from "../widgets/marker";
import { Part } from "../widgets/part";
import { brushLabel, type Tool, tool } from "./brush";

export function Toolbar({ labels, isCurve }: { labels: number; isCurve: boolean }) {
  const text = resultText();
  const nameOf = (label: number) =>
    settings.value.task === "regression" ? text.heights[label] : className(label);
  const choose = (wanted: Tool) => ({
    pressed: tool.value === wanted,
    onClick() {
      tool.value = wanted;
    },
  });
  const chooseLabel = (label: number) => {
    brushLabel.value = label;
    if (tool.value === "erase") tool.value = "point";
  };
  return (
    <Part name="points" class="toolbar">
      <legend class="unseen">{text.tools}</legend>
      <div class="tools">
        <IconButton icon="point" label={text.point} {...choose("point")} />
        <IconButton
          icon={isCurve ? "pencil" : "spray"}
          label={isCurve ? text.sketch : text.spray}
          {...choose("spray")}
        />
        <IconButton icon="eraser" label={text.erase} {...choose("erase")} />
      </div>
      {labels > 1 && (
        <div class="tools">
          {range(labels).map((label) => (
            <button
              key={label}
              type="button"
              class="quiet square"
              title={nameOf(label)}
              aria-label={nameOf(label)}
              aria-pressed={label === Math.min(brushLabel.value, labels - 1)}
              onClick={() => chooseLabel(label)}
            >
              <Marker label={label} />
            </button>
          ))}
        </div>
      )}
      <div class="tools">
        <IconButton
          icon="undo"
          label={text.undo}
          disabled={!undoable.value.length}
          onClick={undo}
        />
        <IconButton
          icon="redo"
          label={text.redo}
          disabled={!redoable.value.length}
          onClick={redo}
        />
      </div>
    </Part>
  );
}
