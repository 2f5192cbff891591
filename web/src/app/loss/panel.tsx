import "./panel.css";
import { bisectRight } from "d3-array";
import { SPLITS, type Split } from "../../engine/evaluation";
import type { Curves } from "../../engine/queries/history";
import type { Change } from "../../experiment/experiment";
import { writePatch } from "../../experiment/resolve";
import { metricsText } from "../../i18n/metrics";
import { brief, fixed, percent } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import type { Stroke } from "../../plots/axes";
import { type Chart, risingAxis, type Series, valueAxis } from "../../plots/chart";
import { classColor, css } from "../../plots/palette";
import { LineChart } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { Toggle } from "../../ui/toggle";
import type { Workbench } from "../../workbench";
import { useQuery, useWorkbench } from "../context";
import { untrainedOf } from "../untrained";

/** Past this many rows in a split, the core charts a fixed sample of it. */
const CHARTED_ROWS = 2000;

/** Orange and blue mean classes and signs, so the splits take others, which differ in grey too. */
function strokeOf(split: Split): Stroke {
  const colors = palette.value;
  if (split === "train") return { color: colors.ink, width: 1.25 };
  if (split === "test") return { color: css(classColor(colors, 4)), width: 2.25 };
  return { color: css(classColor(colors, 2)), dash: [4, 4] };
}

function seriesOf(workbench: Workbench, curves: Curves, figure: "loss" | "quality"): Series[] {
  const { counts } = workbench;
  return SPLITS.filter((split) => split === "train" || counts.value?.[split]).map((split) => ({
    ...strokeOf(split),
    name: resultText().splits[split],
    xs: curves.epochs,
    ys: curves[figure][split],
  }));
}

function marksOf(changes: readonly Change[], { steps, epochs }: Curves): Chart["marks"] {
  const marks = new Map<number, { x: number; label?: string }>();
  for (const change of changes) {
    const before = bisectRight(steps, change.step) - 1;
    if (change.step === 0 || before < 0 || change.step > steps[steps.length - 1]) continue;
    const share = (change.step - steps[before]) / (steps[before + 1] - steps[before]) || 0;
    const x = epochs[before] + (share && share * (epochs[before + 1] - epochs[before]));
    if (change.kind !== "settings") marks.set(-1 - before, { x });
    else {
      const label = writePatch(change.patch).map((pair) => pair.join(" "));
      marks.set(change.step, { x, label: label.join(", ") });
    }
  }
  return [...marks.values()];
}

function Charts({ curves }: { curves: Curves }) {
  const workbench = useWorkbench();
  const { counts, experiment, settings, setView, view, workspace } = workbench;
  const text = metricsText();
  const { log, score, show } = view.value;
  const isAlone = score === "loss" && show.length > 0;
  const classifies = settings.value.task === "classification";
  const isUntrained = untrainedOf(workbench).isUntrained.value;
  const losses = seriesOf(workbench, curves, "loss");
  // The first loss is where the descent starts, but the first accuracy is luck.
  const qualities = seriesOf(workbench, curves, "quality").map((series) =>
    isUntrained ? { ...series, ys: [] } : series,
  );
  const shared = {
    across: risingAxis(losses, text.epoch, workspace.value === "digits" ? 2 : 10),
    marks: marksOf(experiment.value.changes, curves),
  };
  const quality = classifies
    ? { low: 0, high: 1, label: text.accuracy, format: (share: number) => percent(share, 0) }
    : valueAxis(qualities, text.rmse, log);
  const isSampled = Object.values(counts.value ?? {}).some((count) => count > CHARTED_ROWS);
  return (
    <div class={isAlone ? "loss-panel alone" : "loss-panel"}>
      <LineChart
        chart={{ ...shared, series: losses, up: valueAxis(losses, text.loss, log) }}
        format={isAlone ? (loss) => brief(loss, 4) : fixed}
      />
      {!isAlone && (
        <LineChart
          chart={{ ...shared, series: qualities, up: quality }}
          format={classifies ? percent : brief}
        />
      )}
      <div class="loss-options">
        <Toggle label={text.log} checked={log} onChange={(on) => setView({ log: on })} />
        {isSampled && <p class="help">{text.chartsSample}</p>}
      </div>
    </div>
  );
}

export function LossPanel() {
  const curves = useQuery("history", null);
  return curves && <Charts curves={curves} />;
}
