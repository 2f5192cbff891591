import { range } from "d3-array";
import { useState } from "preact/hooks";
import type { ClassScore, Metrics } from "../../engine/core/core.mjs";
import { SPLITS, type Split } from "../../engine/evaluation";
import { hasBaseline } from "../../experiment/table";
import { metricsText } from "../../i18n/metrics";
import { brief, fixed, percent, whole } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { untrainedText } from "../../i18n/untrained";
import { lazy } from "../../ui/lazy";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import { useQuery, useStatus, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { untrainedOf } from "../untrained";
import { Confusion } from "./confusion";
import "./metrics.css";

const Importance = lazy(async () => (await import("./importance")).Importance);
const CellImages = lazy(async () => (await import("../digits/gallery")).CellImages);

function ByClass({ metrics }: { metrics: Metrics }) {
  const { className } = namesOf(useWorkbench());
  const text = metricsText();
  const row = (name: string, score: ClassScore, key: number) => (
    <tr key={key}>
      <th scope="row">{name}</th>
      <td>{percent(score.precision)}</td>
      <td>{percent(score.recall)}</td>
      <td>{fixed(score.f1)}</td>
      <td>{whole(score.support)}</td>
    </tr>
  );
  return (
    <table class="figures by-class">
      <thead>
        <tr>
          <td />
          <th title={text.precisionHelp}>{text.precision}</th>
          <th title={text.recallHelp}>{text.recall}</th>
          <th title={text.f1Help}>F1</th>
          <th>{text.examples}</th>
        </tr>
      </thead>
      <tbody>{metrics.perClass.map((score, label) => row(className(label), score, label))}</tbody>
      <tfoot>{row(text.macro, metrics.macro, -1)}</tfoot>
    </table>
  );
}

const splitsInUse = (workbench: Workbench): Split[] =>
  SPLITS.filter((split) => split === "train" || workbench.counts.value?.[split]);

type Fact = [name: string, value: string];

function Facts({ facts }: { facts: Fact[] }) {
  const parameterCount = useStatus((now) => now.parameterCount);
  const speed = useStatus((now) => Number(now.examplesPerSecond.toPrecision(2)));
  const text = metricsText();
  const costs = [
    [text.parameters, whole(parameterCount)],
    [text.speed, whole(speed)],
  ];
  return (
    <dl>
      {[...facts, ...costs].map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function ClassMetrics() {
  const workbench = useWorkbench();
  const { selectedCell } = selectionOf(workbench);
  const text = metricsText();
  const [wanted, setWanted] = useState<Split>("test");
  const split = splitsInUse(workbench).includes(wanted) ? wanted : "train";
  const metrics = useQuery("metrics", split);
  const baseline = useQuery("baseline", hasBaseline(workbench.settings.value) ? split : undefined);
  const guessed: Fact[] = baseline ? [[text.commonest, percent(baseline.accuracy, 2)]] : [];
  if (!metrics) return null;
  // A cell's images lie under the pad, which a figure may leave out.
  const lacksPad = workbench.workspace.value === "digits" && workbench.isHidden("card-result");
  const choose = (next: Split) => {
    setWanted(next);
    selectedCell.value = undefined;
  };
  return (
    <div class="metrics-panel">
      <div class="facts">
        <Select
          label={text.measuredOn}
          value={split}
          options={splitsInUse(workbench)}
          nameOf={(each) => text.splitData(resultText().splits[each])}
          onChange={choose}
        />
        <Facts
          facts={[
            [text.loss, fixed(metrics.loss, 4)],
            [text.accuracy, percent(metrics.accuracy, 2)],
            ...guessed,
            [metrics.isSample ? text.sampledExamples : text.examples, whole(metrics.count)],
          ]}
        />
      </div>
      {baseline && <Importance split={split} />}
      {metrics.count > 0 && <Confusion split={split} counts={metrics.confusion} />}
      {lacksPad && selectedCell.value && <CellImages cell={selectedCell.value} />}
      {metrics.count > 0 && <ByClass metrics={metrics} />}
    </div>
  );
}

/** With several targets, a row for each, and the loss and the count on the first. */
function Errors({ split, isBaseline }: { split: Split; isBaseline?: boolean }) {
  const { targetCount, targetName } = namesOf(useWorkbench());
  const metrics = useQuery(isBaseline ? "baseline" : "metrics", split);
  const [text, count] = [metricsText(), targetCount()];
  const name = resultText().splits[split];
  const each = (figure: "rmse" | "mae" | "r2", target: number) =>
    count > 1 ? metrics?.perTarget[figure][target] : metrics?.[figure];
  return (
    <tbody class={isBaseline ? "baseline" : undefined}>
      {range(count).map((target) => (
        <tr key={target}>
          {target === 0 && (
            <th scope="rowgroup" rowSpan={count}>
              {isBaseline ? text.baselineOf(false) : name}
            </th>
          )}
          {count > 1 && <th scope="row">{targetName(target)}</th>}
          <td>{brief(each("rmse", target), 4)}</td>
          <td>{brief(each("mae", target), 4)}</td>
          <td>{fixed(each("r2", target))}</td>
          <td>{target === 0 && !isBaseline && fixed(metrics?.loss, 4)}</td>
          <td>{target === 0 && whole(metrics?.count)}</td>
        </tr>
      ))}
    </tbody>
  );
}

function RegressionMetrics() {
  const workbench = useWorkbench();
  const text = metricsText();
  const splits = splitsInUse(workbench);
  const judged = splits.includes("test") ? "test" : "train";
  const isTable = hasBaseline(workbench.settings.value);
  return (
    <div class="metrics-panel">
      <table class="figures errors">
        <caption>{text.errorsHelp}</caption>
        <thead>
          <tr>
            <td colSpan={Math.min(namesOf(workbench).targetCount(), 2)} />
            {[text.rmse, text.mae, "R²", text.loss, text.examples].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        {splits.map((split) => (
          <Errors key={split} split={split} />
        ))}
        {isTable && <Errors split={judged} isBaseline />}
      </table>
      {isTable && <Importance split={judged} />}
      <div class="facts">
        <Facts facts={[]} />
      </div>
    </div>
  );
}

export function MetricsPanel() {
  const workbench = useWorkbench();
  const [isWanted, setWanted] = useState(false);
  if (untrainedOf(workbench).isUntrained.value && !isWanted) {
    const text = untrainedText();
    return (
      <p class="hint">
        {text.onlyLuck}{" "}
        <button type="button" onClick={() => setWanted(true)}>
          {text.showAnyway}
        </button>
      </p>
    );
  }
  const classifies = workbench.settings.value.task === "classification";
  return classifies ? <ClassMetrics /> : <RegressionMetrics />;
}
