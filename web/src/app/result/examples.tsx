import { brief } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { useVisitedQuery } from "../visit";

const ROWS_OF_EACH_SPLIT = 12;
const LISTED_NUMBERS = 4;

const listed = (values: number[], digits: number): string =>
  values
    .slice(0, values.length > LISTED_NUMBERS ? 2 : LISTED_NUMBERS)
    .map((value) => brief(value, digits))
    .join(", ") + (values.length > LISTED_NUMBERS ? ", …" : "");

/** The result as a table: for data that cannot be plotted, and for those who cannot see the plot. */
export function Examples() {
  const workbench = useWorkbench();
  const { settings } = workbench;
  const { className } = namesOf(workbench);
  const { selectedCell, visited } = selectionOf(workbench);
  const text = resultText();
  const { task, data } = settings.value;
  const hasTarget = task === "classification" || task === "regression";
  const classifies = task === "classification";
  const named = (values: number[]) =>
    data === "table" && classifies ? className(values[0]) : listed(values, 4);
  const selected = useQuery("rowsInCell", selectedCell.value);
  const rows = selected && [...selected.subarray(0, ROWS_OF_EACH_SPLIT)];
  const examples = useVisitedQuery("examples", { rows, limit: ROWS_OF_EACH_SPLIT }) ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls" tabIndex={0} aria-label={text.examples}>
      <table class="figures">
        <caption>
          {visited.value?.name ?? (selected ? text.selectedExamples : text.examples)}
        </caption>
        <thead>
          <tr>
            {task !== "none" && <th>{text.split}</th>}
            <th>{text.inputs}</th>
            {hasTarget && <th>{text.target}</th>}
            <th>{hasTarget ? text.prediction : text.outputs}</th>
          </tr>
        </thead>
        <tbody>
          {examples.map(({ row, split, inputs, targets, outputs, predicted }) => (
            <tr key={row}>
              {task !== "none" && <td>{text.splits[split]}</td>}
              <td>{listed(inputs, 3)}</td>
              {hasTarget && <td>{named(targets)}</td>}
              <td>
                {named(classifies ? [predicted] : outputs)}
                {classifies && (predicted === targets[0] ? " ✓" : " ✗")}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
