/** Typing a row of one's own, to see what the network makes of it. */

import { maxIndex, range } from "d3-array";
import { useState } from "preact/hooks";
import type { Axis } from "../../engine/core/core.mjs";
import { GAP, spansOf, type TableNames } from "../../experiment/table";
import { brief, percent } from "../../i18n/numbers";
import { tableText } from "../../i18n/table";
import { float32Text } from "../../io/float32";
import { typedNumber } from "../../io/table/cells";
import { loadChunk } from "../../runtime/chunks";
import { Dialog } from "../../ui/dialog";
import { Marker } from "../../ui/marker";
import { Select } from "../../ui/select";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { untrainedOf } from "../untrained";
import "./table.css";

const SHOWN_CLASSES = 5;

function Answer({ names, scores }: { names: TableNames; scores: Float32Array }) {
  const { architecture } = useWorkbench();
  const { targets, classes } = names;
  const { loss } = architecture.value?.head ?? {};
  const ranked = range(classes.length).sort((a, b) => scores[b] - scores[a]);
  const show = loss === "cross-entropy" ? percent : brief;
  return (
    <div class="new-row-answer" role="status">
      {targets.map((target, i) => (
        <p key={target}>
          {target} <b>{classes.length > 0 ? classes[maxIndex(scores)] : brief(scores[i], 5)}</b>
        </p>
      ))}
      <div class="legend">
        {ranked.slice(0, SHOWN_CLASSES).map((label) => (
          <span key={label}>
            <Marker label={label} /> {classes[label]} <b>{show(scores[label])}</b>
          </span>
        ))}
      </div>
    </div>
  );
}

function Form({ names, axes }: { names: TableNames; axes: Axis[] }) {
  const isUntrained = untrainedOf(useWorkbench()).isRandom.value;
  const text = tableText();
  const [typed, setTyped] = useState<Record<number, string>>({});
  const spans = spansOf(names);
  const fields = names.columns.map(({ name, categories, since }, index) => {
    const { first, count } = spans[index];
    const own = axes.slice(first, first + count);
    const usual = categories[maxIndex(own, ({ median }) => median)] ?? float32Text(own[0].median);
    const given = typed[index] ?? usual;
    const values =
      categories.length > 0
        ? categories.map((each) => Number(each === given))
        : [typedNumber(given.normalize("NFKC"), since)];
    const isOutside = values.some((value, i) => value < own[i].low || value > own[i].high);
    const set = (value: string) => setTyped({ ...typed, [index]: value });
    const isWrong = Number.isNaN(values[0]) && given.trim() !== "";
    return { name, categories, given, values, isOutside, isWrong, set };
  });
  const wrong = fields.find(({ isWrong }) => isWrong);
  const outside = fields.find(({ isOutside }) => isOutside);
  const outputs = useQuery(
    "outputsFor",
    wrong ? undefined : fields.flatMap(({ values }) => values),
  );
  return (
    <>
      <p class="help">{text.newRowHelp}</p>
      <div class="new-row">
        {fields.map(({ name, categories, given, isWrong, set }, index) => (
          <div key={name}>
            <label for={`new-row-${index}`}>{name}</label>
            {categories.length > 0 ? (
              <Select
                id={`new-row-${index}`}
                value={given}
                options={categories}
                nameOf={(each) => (each === GAP ? text.gap : each)}
                onChange={set}
              />
            ) : (
              <input
                id={`new-row-${index}`}
                type="text"
                value={given}
                aria-invalid={isWrong}
                onInput={(event) => set(event.currentTarget.value)}
              />
            )}
          </div>
        ))}
      </div>
      {outputs && <Answer names={names} scores={outputs} />}
      {wrong && (
        <p class="table-error" role="alert">
          {text.notANumber(wrong.name)}
        </p>
      )}
      {outside && <p class="help">{text.outside(outside.name)}</p>}
      {isUntrained && <p class="help">{text.untrained}</p>}
    </>
  );
}

export function NewRowDialog() {
  const workbench = useWorkbench();
  const { tableNames } = namesOf(workbench);
  const predictFile = async () =>
    (await loadChunk(() => import("./dialog"))).chooseFile(workbench, "predict");
  const axes = useQuery("columnRanges", null);
  const names = tableNames.value;
  return (
    <Dialog title={tableText().newRow} class="table-dialog">
      {names && axes?.length === names.inputs.length && <Form names={names} axes={axes} />}
      <div class="table-foot">
        <p class="help">{tableText().manyRows}</p>
        <button type="button" onClick={predictFile}>
          {tableText().predictFile}
        </button>
      </div>
    </Dialog>
  );
}
