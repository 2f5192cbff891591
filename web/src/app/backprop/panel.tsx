/** Check my backpropagation: how to save one's own gradients, and then what is wrong with them. */

import "./backprop.css";
import { useMemo, useState } from "preact/hooks";
import { backpropText } from "../../i18n/backprop";
import { brief } from "../../i18n/numbers";
import { isRight, type Report, type Row, readReport } from "../../io/backprop/report";
import { SAVING_LINES } from "../../io/backprop/saving";
import { assumptionIn, slipsIn, verdictOn } from "../../io/backprop/words";
import { useCopy } from "../../ui/clipboard";
import { ColumnHeads } from "../../ui/column-heads";
import { Highlighted } from "../code/highlight";
import { useWorkbench } from "../context";
import { chooseFiles } from "../files/incoming";
import { Corners } from "./corner";
import { fileInHand } from "./file";

function Instructions() {
  const workbench = useWorkbench();
  const copy = useCopy();
  const text = backpropText();
  return (
    <div class="backprop-instructions">
      <p>{text.invitation}</p>
      <pre translate={false}>
        <Highlighted code={SAVING_LINES} />
      </pre>
      <div class="chips">
        <button type="button" onClick={() => copy(SAVING_LINES)}>
          {text.copy}
        </button>
        <button type="button" class="primary" onClick={() => chooseFiles(workbench, ".npz")}>
          {text.choose}
        </button>
        <span class="aside" role="status">
          {fileInHand(workbench).value ? text.checking : text.orDrop}
        </span>
      </div>
      <p class="help">{text.conventions}</p>
    </div>
  );
}

function verdictOnRow(row: Row): string {
  const text = backpropText();
  if (isRight(row)) return `✓ ${text.right}`;
  return `✗ ${row.slips.map((slip) => text.names[slip]).join(", ") || text.inherited}`;
}

function Findings({ report }: { report: Report }) {
  const { setView } = useWorkbench();
  const text = backpropText();
  const { rows } = report;
  const [shown, show] = useState(rows.find((row) => !isRight(row)) ?? rows[0]);
  return (
    <div class="backprop">
      <div class="backprop-head">
        <p role="status">
          <b>{verdictOn(report)}</b> <span class="aside">{report.file}</span>
        </p>
        <button type="button" onClick={() => setView({ backprop: "" })}>
          {text.again}
        </button>
      </div>
      <table class="figures" aria-label={text.table}>
        <ColumnHeads names={text.heads} />
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} class={isRight(row) ? undefined : "wrong"}>
              <th scope="row">
                <button
                  type="button"
                  class="quiet"
                  aria-pressed={row === shown}
                  onClick={() => show(row)}
                >
                  {row.name}
                </button>
              </th>
              <td>{brief(row.error, 2, 0.01)}</td>
              <td>{verdictOnRow(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="backprop-causes">
        {slipsIn(report).map(({ slip, says }) => (
          <p key={says} class="caution" data-slip={slip}>
            {says}
          </p>
        ))}
        <Corners row={shown} />
        <p class="help">{assumptionIn(report)}</p>
      </div>
    </div>
  );
}

export function BackpropPanel() {
  const { backprop } = useWorkbench().view.value;
  const report = useMemo(() => readReport(backprop), [backprop]);
  return report ? <Findings key={backprop} report={report} /> : <Instructions />;
}
