/** The final training and test figure against the swept value: the median, and every seed. */

import { extent, least, max, min, nice, range } from "d3-array";
import type { TrialResult } from "../../engine/trial";
import { finalSettings } from "../../experiment/comparison";
import { rowOf } from "../../experiment/resolve";
import type { SettingKey } from "../../experiment/settings";
import { compareText } from "../../i18n/compare";
import { percent, whole } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import type { Axis } from "../../plots/axes";
import { valueAxis } from "../../plots/chart";
import { classColor, css } from "../../plots/palette";
import { drawSweep, type SweepChart, spacingOf } from "../../plots/sweep";
import { Canvas } from "../../ui/canvas";
import { LineKey } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { costOf, figureName, finalOf, type Measure, nameOf, quartilesOf, shown } from "./measures";
import { type Member, resultsOf } from "./results";
import { settingName, shownValue } from "./values";

/** A swept value, as a number if it is one, with the runs that have ended. */
interface Column {
  number?: number;
  label: string;
  results: TrialResult[];
}

function columnOf(key: SettingKey, member: Member, results: TrialResult[]): Column {
  const label = shownValue(key, member);
  const value = finalSettings(member)[key];
  // No more examples than there are can train, or make a batch; and 0 stands for them all.
  const count = results[0]?.trainCount;
  if (key === "subset" && count) return { number: count, label: whole(count), results };
  if (key === "batch" && count) return { number: Number(value) || count, label, results };
  const [first = 0, ...others] = [value].flat();
  const isNumber = typeof first === "number" && others.length === 0;
  const meansNoLimit = first === 0 && rowOf(key).stops?.at(-1) === 0;
  return { number: isNumber && !meansNoLimit ? first : undefined, label, results };
}

function upAxis(series: SweepChart["series"], columns: Column[], measure: Measure): Axis {
  const label = figureName(measure);
  const values = series.flatMap(({ dots }) => dots.map(({ value }) => value));
  if (measure.figure === "accuracy") {
    const low = Math.max(nice(Math.min(min(values) ?? 0, 0.95), 1, 4)[0], 0);
    return { low, high: 1, label, format: (share) => percent(share, 0) };
  }
  // A run that blows up stays on the top edge, and does not flatten the rest.
  const figure = measure.figure === "loss" ? "loss" : "quality";
  const starts = columns.flatMap(({ results }) =>
    results.map(({ curves }) => curves[figure].train[0]),
  );
  const medians = Array.from(series[series.length - 1].ys);
  const ceiling = 10 * Math.max(max(starts) ?? 0, min(medians) ?? 0);
  const [low = 1, high = 1] = extent(medians.filter((value) => value <= ceiling));
  const ys = values.filter((value) => value <= ceiling);
  const axis = valueAxis([{ ...series[0], ys }], label, high > 10 * low);
  // So does a training loss that is all but zero, on the bottom edge.
  const floor = axis.isLog ? 10 ** Math.floor(Math.log10(low) - 2) : 0;
  return { ...axis, low: Math.max(axis.low, floor) };
}

interface Props {
  groups: Member[][];
  swept: SettingKey;
  measure: Measure;
}

export function FinalChart({ groups, swept, measure }: Props) {
  const { resultsIn } = resultsOf(useWorkbench());
  const text = compareText();
  const given = groups.map((members) => columnOf(swept, members[0], resultsIn(members)));
  const { places, isLog } = spacingOf(given.map(({ number }) => number));
  const columns = given
    .map((column, i) => ({ ...column, place: places[i] }))
    .sort((a, b) => a.place - b.place);
  const ended = columns.filter(({ results }) => results.length > 0);
  const hasTest = ended.every(({ results }) => results[0].hasTest);

  const seriesOf = (split: Measure["split"]) => {
    const read = (result: TrialResult) => finalOf(result, { ...measure, split });
    const quartiles = ended.map(({ results }) => quartilesOf(results.map(read)));
    const [lows, ys, highs] = range(3).map((which) => quartiles.map((each) => each[which]));
    return {
      name: resultText().splits[split],
      // As in the Loss panel.
      color: split === "train" ? palette.value.ink : css(classColor(palette.value, 4)),
      width: split === "train" ? 1.25 : 2.25,
      ...{ xs: ended.map(({ place }) => place), ys, band: { lows, highs } },
      dots: ended.flatMap(({ place, results }) =>
        results.map((result) => ({ place, value: read(result), hasDiverged: result.hasDiverged })),
      ),
    };
  };
  const series = hasTest ? [seriesOf("train"), seriesOf("test")] : [seriesOf("train")];
  const medians = series[series.length - 1].ys;
  const best = least(range(ended.length), (i) => costOf(measure, medians[i]));
  const { field } = rowOf(swept);
  const chart: SweepChart = {
    series,
    ticks: columns,
    label: isLog ? text.logScale(settingName(swept)) : settingName(swept),
    up: upAxis(series, columns, measure),
    isJoined: (field.item ?? field).expected.kind === "number",
    best: best === undefined ? undefined : { place: ended[best].place, value: medians[best] },
  };
  const readings = ended.map(
    ({ label }, i) =>
      `${label}: ${series.map(({ name, ys }) => `${name} ${shown(measure, ys[i])}`).join(", ")}`,
  );
  const judged = nameOf({ ...measure, split: hasTest ? "test" : "train" });
  return (
    <>
      <div class="stage">
        <Canvas
          figure={text.title}
          description={text.describeFinal(chart.up.label, chart.label, readings)}
          draw={(sheet) => drawSweep(sheet, chart)}
        />
      </div>
      <div class="legend">
        {series.map((each) => (
          <span key={each.name}>
            <LineKey {...each} /> {each.name}
          </span>
        ))}
        {groups[0].length > 1 && <span>{text.dots}</span>}
        {series[0].dots.some(({ hasDiverged }) => hasDiverged) && <span>× {text.diverged}</span>}
        {best !== undefined && (
          <span>○ {text.best(judged, shown(measure, medians[best]), ended[best].label)}</span>
        )}
      </div>
    </>
  );
}
