import "./slice.css";
import { range } from "d3-array";
import { resultText } from "../../i18n/result";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { NewRowButton } from "../table/buttons";

/** Chooses which of several targets the plot shows. */
export function TargetPicker() {
  const workbench = useWorkbench();
  const { plottedTarget, targetCount, targetName } = namesOf(workbench);
  if (targetCount() < 2) return null;
  return (
    <Select
      label={resultText().plottedTarget}
      value={plottedTarget()}
      options={range(targetCount())}
      nameOf={targetName}
      onChange={(target) => workbench.setView({ target })}
    />
  );
}

/** Chooses which two of many inputs the plot shows. */
export function SlicePicker() {
  const workbench = useWorkbench();
  const { settings, setView } = workbench;
  const { columnName, plottedColumns } = namesOf(workbench);
  const text = resultText();
  const { across, up } = plottedColumns();
  const shared = { options: range(settings.value.dimensions), nameOf: columnName };
  return (
    <div class="slice">
      <Select
        {...shared}
        label={text.across}
        value={across}
        onChange={(column) => setView({ across: column, up: column === up ? across : up })}
      />
      <Select
        {...shared}
        label={text.up}
        value={up}
        onChange={(column) => setView({ up: column, across: column === across ? up : across })}
      />
      {!workbench.isFigure.value && <NewRowButton />}
      <p class="help">{text.slice}</p>
    </div>
  );
}
