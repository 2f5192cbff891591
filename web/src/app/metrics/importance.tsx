/** Which of a table's columns the network leans on. */

import { max } from "d3-array";
import type { Split } from "../../engine/evaluation";
import { importanceText } from "../../i18n/importance";
import { fixed, percent } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { useQuery, useWorkbench } from "../context";
import "./importance.css";

const SHOWN_COLUMNS = 30;

export function Importance({ split }: { split: Split }) {
  const { settings, phase } = useWorkbench();
  const text = importanceText();
  const found = useQuery("importance", split);
  if (!found)
    return <p class="hint">{phase.value === "paused" ? text.working : text.pauseFirst}</p>;
  const classifies = settings.value.task === "classification";
  const longest = Math.max(max(found, ({ mean, deviation }) => mean + deviation) ?? 0, 0.05);
  const share = (value: number) => `${(100 * Math.max(value || 0, 0)) / longest}%`;
  return (
    <table class="figures importance">
      <caption>
        <b>{text.title}</b> {text.method(classifies, resultText().splits[split])}
      </caption>
      <tbody>
        {found.slice(0, SHOWN_COLUMNS).map(({ input, mean, deviation }) => (
          <tr key={input}>
            <th scope="row" title={input}>
              {input}
            </th>
            <td class="bar" title={`± ${classifies ? percent(deviation) : fixed(deviation)}`}>
              <span style={{ width: share(mean) }} />
              <i
                style={{
                  left: share(mean - deviation),
                  right: `calc(100% - ${share(mean + deviation)})`,
                }}
              />
            </td>
            <td>{classifies ? percent(mean) : fixed(mean)}</td>
          </tr>
        ))}
      </tbody>
      {found.length > SHOWN_COLUMNS && (
        <tfoot>
          <tr>
            <td colSpan={3}>{text.more(found.length - SHOWN_COLUMNS)}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
