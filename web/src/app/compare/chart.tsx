/** The compared runs' curves. Several seeds become their median, with the middle half shaded. */

import { greatest, range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { Curves } from "../../engine/queries/history";
import type { SettingKey } from "../../experiment/settings";
import { compareText } from "../../i18n/compare";
import { metricsText } from "../../i18n/metrics";
import { percent } from "../../i18n/numbers";
import type { Axis, Stroke } from "../../plots/axes";
import { drawChart, risingAxis, type Series, valueAxis } from "../../plots/chart";
import { classColor, css } from "../../plots/palette";
import { Canvas } from "../../ui/canvas";
import { LineKey } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { useQuery, useWorkbench } from "../context";
import { has, type Measure, nameOf, quartilesOf } from "./measures";
import { type Member, resultsOf } from "./results";
import { shownValue } from "./values";

const DASHES = [[], [6, 3], [2, 3]];

/** Dashes as well as colours, so that neighbours differ in greyscale too. */
export const strokeFor = (index: number): Stroke => ({
  color: css(classColor(palette.value, index)),
  dash: DASHES[index % DASHES.length],
});

function pick({ loss, quality }: Curves, { split, figure }: Measure): Float64Array {
  return (figure === "loss" ? loss : quality)[Number.isNaN(loss.test[0]) ? "train" : split];
}

/** A run that ended early keeps its last value, or the survivors would flatter the median. */
function summarize(runs: Curves[], measure: Measure): Pick<Series, "xs" | "ys" | "band"> {
  const xs = greatest(runs, ({ epochs }) => epochs.length)?.epochs ?? [];
  const lines = runs.map((curves) => pick(curves, measure));
  const columns = Array.from(xs, (_, i) =>
    quartilesOf(lines.map((ys) => ys[Math.min(i, ys.length - 1)])),
  );
  const [lows, ys, highs] = range(3).map((which) => columns.map((column) => column[which]));
  return { xs, ys, band: runs.length > 1 ? { lows, highs } : undefined };
}

function upAxis(series: Series[], measure: Measure): Axis {
  const label = nameOf(measure);
  if (measure.figure === "accuracy")
    return { low: 0, high: 1, label, format: (share) => percent(share, 0) };
  // A run that blows up goes off the top, and does not flatten the rest.
  const axis = valueAxis(series, label, true);
  const start = Math.max(1e-9, ...series.map(({ ys }) => ys[0] || 0));
  const high = Math.min(axis.high, 10 ** Math.ceil(Math.log10(3 * start)));
  return { ...axis, high, low: Math.min(axis.low, high / 10) };
}

interface Props {
  groups: Member[][];
  /** None for pinned runs, beside which the run on screen is drawn too, as it trains. */
  swept?: SettingKey;
  measure: Measure;
}

export function CurvesChart({ groups, swept, measure }: Props) {
  const workbench = useWorkbench();
  const { resultsIn } = resultsOf(workbench);
  const text = compareText();
  const curves = groups.map((members) =>
    resultsIn(members.filter(({ experiment }) => has(experiment.settings, measure))).map(
      (result) => result.curves,
    ),
  );
  const series = useMemo(
    () => curves.map((runs, i) => ({ name: "", ...strokeFor(i), ...summarize(runs, measure) })),
    [groups, curves.flat().length, measure.split, measure.figure, palette.value],
  );
  const withCurrent = !swept && has(workbench.settings.value, measure);
  const current = useQuery("history", withCurrent ? null : undefined);
  const now = current && {
    name: "",
    color: palette.value.ink,
    width: 1,
    xs: current.epochs,
    ys: pick(current, measure),
  };
  const all = now ? [...series, now] : series;
  const chart = {
    series: all,
    across: risingAxis(all, metricsText().epoch, 2),
    up: upAxis(all, measure),
  };
  return (
    <>
      <div class="stage">
        <Canvas
          figure={text.title}
          description={text.describe}
          draw={(sheet) => drawChart(sheet, chart)}
        />
      </div>
      <div class="legend">
        {groups.map(
          ([first], i) =>
            curves[i].length > 0 && (
              <span key={first.link}>
                <LineKey {...strokeFor(i)} /> {swept ? shownValue(swept, first) : i + 1}
              </span>
            ),
        )}
        {withCurrent && (
          <span>
            <LineKey color={palette.value.ink} /> {text.current}
          </span>
        )}
      </div>
    </>
  );
}
