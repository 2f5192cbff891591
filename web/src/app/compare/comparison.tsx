/** The compared runs as one of several pictures, with their table where there is room for it. */

import { type Swept, writePins } from "../../experiment/comparison";
import { hasImages } from "../../experiment/settings";
import { MEASURES, type View } from "../../experiment/view";
import { compareText } from "../../i18n/compare";
import { explain } from "../../i18n/problems";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { Boundaries } from "./boundaries";
import { CurvesChart } from "./chart";
import { FinalChart } from "./final-chart";
import { HeatMap } from "./heat-map";
import { figureName, measureOf, nameOf } from "./measures";
import { type Member, resultsOf } from "./results";
import { ComparisonTable } from "./table";

export interface Runs {
  /** A pinned run by itself, or the seeds of one swept value. */
  groups: Member[][];
  /** None for pinned runs. */
  swept: Swept[];
}

function Progress({ members }: { members: Member[] }) {
  const { running, play, progressOf, stateOf, stop } = resultsOf(useWorkbench());
  const text = compareText();
  const isOpen = (member: Member) => "share" in (stateOf(member) ?? { share: 0 });
  const isRunning = running.value !== undefined;
  const left = members.filter(isOpen).length;
  return (
    <div class="row comparison-progress">
      {left > 0 && isRunning && <progress aria-label={text.progress} value={progressOf(members)} />}
      <span class="aside" role="status" aria-busy={isRunning}>
        {text.done(members.length - left, members.length)}
      </span>
      {left > 0 && (
        <button type="button" onClick={() => (isRunning ? stop() : play(members))}>
          {isRunning ? text.cancel : text.resume}
        </button>
      )}
    </div>
  );
}

/** Pinned runs have no value to plot against, and two settings would make too many curves. */
function chartsFor({ groups, swept }: Runs, hasOneTarget: boolean): View["chart"][] {
  const hasPlots = groups
    .map(([{ experiment }]) => experiment.settings)
    .some(
      (s) =>
        !hasImages(s) && (s.task === "classification" || (s.task === "regression" && hasOneTarget)),
    );
  const suits = { final: swept.length > 0, curves: swept.length < 2, boundaries: hasPlots };
  return (["final", "curves", "boundaries"] as const).filter((chart) => suits[chart]);
}

export function Comparison(runs: Runs) {
  const workbench = useWorkbench();
  const { setView, view } = workbench;
  const { stateOf } = resultsOf(workbench);
  const text = compareText();
  const { groups, swept } = runs;
  // Pinned runs may differ in their task, and then the one on screen says which score is meant.
  const all = groups.map(([{ experiment }]) => experiment.settings);
  const settings = all.find(({ task }) => task === workbench.settings.value.task) ?? all[0];
  const charts = chartsFor(runs, namesOf(workbench).targetCount() === 1);
  const chart = charts.includes(view.value.chart) ? view.value.chart : charts[0];
  const isHeatMap = chart === "final" && swept.length > 1;
  const chartName = (each: View["chart"]) => {
    if (each === "final" && swept.length > 1) return text.heatMap;
    return each === "boundaries" && settings.task !== "classification"
      ? text.fits
      : text.charts[each];
  };

  const measure = measureOf(view.value.measure, settings);
  const showsBothSplits = chart === "final" && !isHeatMap;
  const ofBothSplits = measure.figure === "loss" ? "loss" : "score";
  const failure = groups
    .flat()
    .map(stateOf)
    .find((state) => state && "error" in state);
  const hasTable = chart === "curves" || showsBothSplits;
  const remove = (index: number) => setView({ pins: writePins(groups.toSpliced(index, 1).flat()) });
  return (
    <div class="comparison-body">
      <div class="comparison-chart">
        <div class="row">
          <Select
            label={text.chart}
            value={chart}
            options={charts}
            nameOf={chartName}
            onChange={(chart) => setView({ chart })}
          />
          <Select
            label={text.measure}
            value={showsBothSplits ? ofBothSplits : view.value.measure}
            options={showsBothSplits ? (["loss", "score"] as const) : MEASURES}
            nameOf={(each) => (showsBothSplits ? figureName : nameOf)(measureOf(each, settings))}
            onChange={(measure) => setView({ measure })}
          />
          <Progress members={groups.flat()} />
        </div>
        {failure && "error" in failure && (
          <p class="comparison-failure">{explain(failure.error)}</p>
        )}
        {chart === "curves" && <CurvesChart {...{ groups, measure }} swept={swept[0]?.key} />}
        {showsBothSplits && <FinalChart {...{ groups, measure }} swept={swept[0].key} />}
        {isHeatMap && <HeatMap {...{ groups, swept, measure }} />}
        {chart === "boundaries" && <Boundaries {...{ groups, swept, measure }} />}
      </div>
      {hasTable && (
        <div class="comparison-table">
          <ComparisonTable
            groups={groups}
            hasLines={chart === "curves"}
            onRemove={swept.length === 0 ? remove : undefined}
          />
        </div>
      )}
    </div>
  );
}
