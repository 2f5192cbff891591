/** A file's rows, as the open network predicts them. */

import { range } from "d3-array";
import type { TableNames } from "../../experiment/table";
import { brief, percent } from "../../i18n/numbers";
import { tableText } from "../../i18n/table";
import type { NewRows } from "../../io/table/new-rows";
import { describeNote } from "../../io/table/notes";
import { type Predicted, predictionTable } from "../../io/table/predictions";
import type { Workbench } from "../../workbench";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { Part } from "../part";
import { untrainedOf } from "../untrained";
import { readingOf } from "./reading";

const SHOWN_ROWS = 6;
/** A question is sent again with every frame until it is answered. */
const VALUES_IN_A_QUESTION = 500_000;

const predicted = (
  workbench: Workbench,
  { id, count, unread }: NewRows,
  scores: Float32Array,
): Predicted => ({
  ...{ id, count, unread, scores },
  names: namesOf(workbench).tableNames.value as TableNames,
  hasProbabilities: workbench.settings.value.loss === "cross-entropy",
});

function FirstRows({ table }: { table: Predicted }) {
  const { headings, cellsOf } = predictionTable(table);
  const classifies = table.names.classes.length > 0;
  const firstFigure = Number(Boolean(table.id)) + Number(classifies);
  const shown = (cell: string, column: number) =>
    column < firstFigure || !cell
      ? cell
      : classifies
        ? percent(Number(cell))
        : brief(Number(cell), 5);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="table-grid table-predictions" tabIndex={0}>
      <table class="figures">
        <caption>{tableText().firstPredictions}</caption>
        <thead>
          <tr>
            {headings.map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(Math.min(table.count, SHOWN_ROWS)).map((row) => (
            <tr key={row}>
              {cellsOf(row).map((cell, column) => (
                <td
                  key={column}
                  class={headings[column].startsWith("prediction") ? "target" : undefined}
                >
                  {shown(cell, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Predictions({ rows }: { rows: NewRows }) {
  const workbench = useWorkbench();
  const text = tableText();
  const names = namesOf(workbench).tableNames.value;
  const first = rows.values.subarray(0, (SHOWN_ROWS * rows.values.length) / rows.count);
  const scores = useQuery("outputsFor", [...first]);
  if (!names) return null;
  return (
    <>
      <p role="status">
        <b>{text.offer(rows.count, names.targets)}</b>
      </p>
      {untrainedOf(workbench).isUntrained.value && <p class="table-error">{text.untrained}</p>}
      {scores && <FirstRows table={predicted(workbench, rows, scores)} />}
      <div class="table-account">
        {rows.notes
          .slice(0, 20)
          .map(describeNote)
          .map((note) => (
            <p key={note} class="help">
              {note}
            </p>
          ))}
      </div>
    </>
  );
}

export function SavePredictions({ rows }: { rows?: NewRows }) {
  const workbench = useWorkbench();
  async function save(all: NewRows): Promise<void> {
    await workbench.pause(); // every row gets the same weights
    const width = all.values.length / all.count;
    const size = width * Math.ceil(VALUES_IN_A_QUESTION / width);
    let scores = new Float32Array();
    for (let first = 0; first < all.values.length; first += size) {
      const some = all.values.slice(first, first + size);
      const answer = await workbench.ask("outputsFor", some);
      if (!answer) return;
      const perRow = answer.length / (some.length / width);
      if (first === 0) scores = new Float32Array(all.count * perRow);
      scores.set(answer, (first / width) * perRow);
    }
    await readingOf(workbench).savePredictions(predicted(workbench, all, scores));
  }
  return (
    <Part name="export">
      <button
        type="button"
        class="primary"
        disabled={!rows}
        onClick={() => rows && save(rows).catch(workbench.complain)}
      >
        {tableText().savePredictions}
      </button>
    </Part>
  );
}
