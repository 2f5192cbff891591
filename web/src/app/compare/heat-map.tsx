/** Two swept settings: a cell for each pair of values, the darker the better its median. */

import { extent, least, median } from "d3-array";
import { inRows, type Swept } from "../../experiment/comparison";
import { compareText } from "../../i18n/compare";
import { classColor, css, tint } from "../../plots/palette";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { costOf, finalOf, type Measure, nameOf, shown } from "./measures";
import { type Member, resultsOf } from "./results";
import { settingName, settingsInWords, show, shownValue } from "./values";

/** Dark enough to see the best at once, and light enough for figures to be read on it. */
const DEPTH = 0.6;

interface Props {
  groups: Member[][];
  swept: Swept[];
  measure: Measure;
}

export function HeatMap({ groups, swept, measure }: Props) {
  const workbench = useWorkbench();
  const { resultOf } = resultsOf(workbench);
  const text = compareText();
  const [across, down] = swept;
  const cells = groups.map((members) => {
    const runs = members.flatMap((member) => {
      const result = resultOf(member);
      return result ? { member, value: finalOf(result, measure), ...result } : [];
    });
    const value = median(runs, (run) => run.value);
    const typical = least(runs, (run) => Math.abs(run.value - (value ?? 0)))?.member ?? members[0];
    const isLost = 2 * runs.filter(({ hasDiverged }) => hasDiverged).length > runs.length;
    // By the logarithm of the error, since the good cells are those that one wants told apart.
    const floor = measure.figure === "accuracy" ? 0.01 : 1e-9;
    const cost =
      value === undefined || isLost ? undefined : Math.log(costOf(measure, value) + floor);
    return { typical, value, isLost, cost, hasTest: runs[0]?.hasTest ?? true };
  });
  const [low = 0, high = 0] = extent(cells, ({ cost }) => cost);
  const shade = (merit: number) =>
    css(tint(palette.value, classColor(palette.value, 1), 0.04 + DEPTH * merit));
  const name = nameOf(cells[0].hasTest ? measure : { ...measure, split: "train" });
  const rows = inRows(cells, swept);
  const keys = swept.map(({ key }) => key);
  return (
    <div class="scrolls">
      <table class="heat-map" data-figure={text.title}>
        <caption>{text.heatCaption(name, groups[0].length)}</caption>
        <thead>
          <tr>
            <td />
            <th colSpan={rows[0].length}>{settingName(across.key)}</th>
          </tr>
          <tr>
            <th scope="col">{settingName(down.key)}</th>
            {rows[0].map(({ typical }, column) => (
              <th key={column} scope="col">
                {shownValue(across.key, typical)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">{shownValue(down.key, row[0].typical)}</th>
              {row.map(({ typical, value, isLost, cost }, column) => {
                const figure = isLost ? text.diverged : shown(measure, value, 2);
                const label = text.openOf(settingsInWords(keys, typical), figure);
                const merit = cost === undefined ? undefined : (high - cost) / (high - low || 1);
                return (
                  <td key={column}>
                    <button
                      type="button"
                      class={cost === low ? "best" : ""}
                      style={{ background: merit === undefined ? "none" : shade(merit) }}
                      title={label}
                      aria-label={label}
                      onClick={() => show(workbench, typical)}
                    >
                      {isLost ? "×" : figure}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
