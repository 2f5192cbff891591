/** The choices around a table's preview: what to predict, and how to read the file. */

import { tableText } from "../../i18n/table";
import { ENCODINGS } from "../../io/table/encodings";
import { SEPARATORS } from "../../io/table/grid";
import type { Preview } from "../../io/table/preview";
import { Select } from "../../ui/select";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { readingOf } from "./reading";

/** Asks only where the target is a toss-up. The likeliest answer is chosen meanwhile. */
export function TargetQuestion({ preview }: { preview: Preview }) {
  const { choose } = readingOf(useWorkbench());
  const text = tableText();
  const { candidates, columns, choice } = preview;
  if (candidates.length === 0) return null;
  const answers = candidates.map((index) => ({ name: columns[index].name, targets: [index] }));
  if (preview.areAlike)
    answers.push({ name: text.together(candidates.length), targets: candidates });
  return (
    <fieldset class="table-question">
      <legend>{text.question}</legend>
      {answers.map(({ name, targets }) => (
        <button
          key={String(targets)}
          type="button"
          aria-pressed={String(targets) === String(choice.targets)}
          onClick={() => choose({ targets, missing: choice.missing })}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function Option<Value extends string>(props: {
  id: string;
  label: string;
  value: Value;
  options: readonly Value[];
  names?: Record<Value, string>;
  onChange(value: Value): void;
}) {
  const { id, label, names, ...select } = props;
  return (
    <span>
      <label for={`table-${id}`}>{label}</label>
      <Select {...select} id={`table-${id}`} nameOf={(each) => names?.[each] ?? each} />
    </span>
  );
}

/** A file that could not be read shows those of separated text, which may be the cure. */
export function Options() {
  const reading = readingOf(useWorkbench());
  const text = tableText();
  const { setOptions, choose } = reading;
  const preview = reading.preview.value;
  const found = (preview ?? reading.newRows.value)?.reading ?? reading.unreadAs.value;
  const now = { ...found, ...reading.options.value };
  const { separator, decimal = "point", hasHeader, encoding = "", sheet = "", sheets = [] } = now;
  const naNote = preview?.notes.find(
    (note) => note[0] === "na-missing" || note[0] === "na-category",
  );
  return (
    <div class="table-options">
      {sheets.length > 1 && (
        <Option
          id="sheet"
          label={text.sheet}
          value={sheet}
          options={sheets}
          onChange={(name) => setOptions({ sheet: name })}
        />
      )}
      {preview && (
        <Option
          id="task"
          label={text.task}
          value={preview.choice.task}
          options={["classification", "regression"] as const}
          names={text.tasks}
          onChange={(task) => choose({ ...preview.choice, task })}
        />
      )}
      {preview && (preview.outcome?.filled || preview.choice.missing === "drop" || undefined) && (
        <Option
          id="gaps"
          label={text.gaps}
          value={preview.choice.missing}
          options={["fill", "drop"] as const}
          names={text.missing}
          onChange={(missing) => choose({ ...preview.choice, missing })}
        />
      )}
      {separator && (
        <>
          <Option
            id="separator"
            label={text.separator}
            value={separator}
            options={SEPARATORS}
            names={text.separators}
            onChange={(each) => setOptions({ separator: each })}
          />
          <Option
            id="decimal"
            label={text.decimal}
            value={decimal}
            options={["point", "comma"] as const}
            names={text.decimals}
            onChange={(mark) => setOptions({ decimal: mark })}
          />
        </>
      )}
      {ENCODINGS.includes(encoding) && (
        <Option
          id="encoding"
          label={text.encoding}
          value={encoding}
          options={ENCODINGS}
          onChange={(name) => setOptions({ encoding: name })}
        />
      )}
      {hasHeader !== undefined && (
        <Toggle
          label={text.hasHeader}
          checked={hasHeader}
          onChange={(on) => setOptions({ hasHeader: on })}
        />
      )}
      {naNote && (
        <Toggle
          label={text.naIsCategory(naNote[1].example)}
          checked={(now.na ? `na-${now.na}` : naNote[0]) === "na-category"}
          onChange={(on) => setOptions({ na: on ? "category" : "missing" })}
        />
      )}
      {preview && preview.columns.length > 5 && (
        <button type="button" onClick={() => choose({ ...preview.choice, inputs: [] })}>
          {text.clearInputs}
        </button>
      )}
    </div>
  );
}
