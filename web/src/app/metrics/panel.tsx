import { useState } from "preact/hooks";
import type { ClassScore, Metrics } from "../../engine/core/core.mjs";
import { SPLITS, type Split } from "../../engine/evaluation";
import { metricsText } from "../../i18n/metrics";
import { brief, fixed, percent, whole } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { useQuery } from "../state/connection";
import { className } from "../state/names";
import { counts, selectedCell, statusPart } from "../state/store";
import { Select } from "../widgets/select";
import { Confusion } from "./confusion";
import "./metrics.css";

const speed = statusPart((now) => Number(now.examplesPerSecond.toPrecision(2)));
const parameterCount = statusPart((now) => now.parameterCount);

function ByClass({ metrics }: { metrics: Metrics }) {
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

export function MetricsPanel() {
  const text = metricsText();
  const [wanted, setWanted] = useState<Split>("test");
  const offered = SPLITS.filter((each) => each === "train" || counts.value?.[each]);
  const split = offered.includes(wanted) ? wanted : "train";
  const metrics = useQuery("metrics", split);
  if (!metrics) return null;
  const classifies = metrics.perClass.length > 0;
  const choose = (next: Split) => {
    setWanted(next);
    selectedCell.value = undefined;
  };
  const quality = classifies
    ? [[text.accuracy, percent(metrics.accuracy, 2)]]
    : [
        [text.rmse, brief(metrics.rmse, 4)],
        [text.mae, brief(metrics.mae, 4)],
        ["R²", fixed(metrics.r2)],
      ];
  const facts = [
    [text.loss, fixed(metrics.loss, 4)],
    ...quality,
    [metrics.isSample ? text.sampledExamples : text.examples, whole(metrics.count)],
    [text.parameters, whole(parameterCount.value)],
    [text.speed, whole(speed.value)],
  ];
  return (
    <div class="metrics-panel">
      <div class="facts">
        <Select
          label={text.measuredOn}
          value={split}
          options={offered}
          nameOf={(each) => text.splitData(resultText().splits[each])}
          onChange={choose}
        />
        <dl>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {classifies && <Confusion split={split} counts={metrics.confusion} />}
      {classifies && <ByClass metrics={metrics} />}
    </div>
  );
}
