/** A figure: only the parts that its link names. Pictures fill the space, and controls lie under them. */

import "./figure.css";
import type { ComponentType } from "preact";
import { PANEL_NAMES, type PartName } from "../../experiment/parts";
import { isSettingKey } from "../../experiment/resolve";
import { figureText } from "../../i18n/figure";
import { goalText } from "../../i18n/goals";
import { metricsText } from "../../i18n/metrics";
import { whole } from "../../i18n/numbers";
import { transportText } from "../../i18n/transport";
import { showFigure } from "../../lessons/goal";
import { lazy } from "../../ui/lazy";
import { useQuery, useStatus, useWorkbench } from "../context";
import { DataCard, TrainingCard } from "../controls/cards";
import { DataPicker } from "../controls/data-picker";
import { Setting } from "../controls/setting";
import { Depth, NetworkCard } from "../network/card";
import { PlotOptions, ResultCard } from "../result/card";
import { OpenFull } from "../share/open-full";
import { PANELS, Panels } from "../shell/panels";
import { Advice } from "../shell/status-bar";
import { Transport } from "../shell/transport";
import { untrainedOf } from "../untrained";

const DigitsCard = lazy(async () => (await import("../digits/card")).DigitsCard);
const ImageNetworkCard = lazy(async () => (await import("../digits/card")).ImageNetworkCard);

const Result = () =>
  useWorkbench().workspace.value === "digits" ? <DigitsCard /> : <ResultCard />;

const Network = () =>
  useWorkbench().workspace.value === "digits" ? <ImageNetworkCard /> : <NetworkCard />;

const CARDS: Partial<Record<PartName, ComponentType>> = {
  "card-result": Result,
  "card-network": Network,
  "card-data": DataCard,
  "card-training": TrainingCard,
  "card-panels": Panels,
  "activation-graph": lazy(async () => (await import("../activation/graph")).ActivationGraph),
};

const IN_TRANSPORT: PartName[] = ["train", "step", "restart", "newWeights", "timeline", "pace"];

/** These can show the built-in reader alone, of which the run's epoch and scores say nothing. */
const OF_THE_PAD: PartName[] = ["card-result", "teach", "panel-why", "panel-inside", "panel-fool"];

/** A card, or one panel without its tabs. */
function Picture({ part }: { part: PartName }) {
  const { settings, isLocked } = useWorkbench();
  const Card = CARDS[part];
  if (Card) return <Card />;
  const name = PANEL_NAMES.find((each) => `panel-${each}` === part);
  if (!name || PANELS[name].applies?.(settings.value) === false) return null;
  const { Content, title } = PANELS[name];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <figure class="card panel" data-part={part} aria-label={title()} tabIndex={0}>
      <fieldset class="part" disabled={isLocked(part)}>
        <Content />
      </fieldset>
    </figure>
  );
}

function Control({ part }: { part: PartName }) {
  const { workspace } = useWorkbench();
  if (part === "layers") return <Depth />;
  if (part !== "data") return isSettingKey(part) ? <Setting name={part} /> : null;
  return workspace.value === "digits" ? null : <DataPicker workspace={workspace.value} />;
}

/** Under the names and in the digits that a lesson's goal has. */
function Score({ split }: { split: "train" | "test" }) {
  const { counts, settings, view } = useWorkbench();
  const { score } = view.value;
  const { task } = settings.value;
  const isShown = counts.value?.[split] && task !== "none" && score !== "none";
  const metrics = useQuery("metrics", isShown ? split : undefined);
  if (!isShown) return null;
  const figure = score === "loss" ? "Loss" : task === "classification" ? "Accuracy" : "Rmse";
  const value = { Loss: metrics?.loss, Accuracy: metrics?.accuracy, Rmse: metrics?.rmse }[figure];
  return (
    <span>
      {goalText().figures[`${split}${figure}`]}{" "}
      {figure === "Loss" && split === "train" && <i data-symbol="L">L </i>}
      <b data-testid={`${split}-score`}>{showFigure(`${split}${figure}`, value)}</b>
    </span>
  );
}

/** Where the run is. On its way to the figure's epoch, how far it has got. */
function Outcome({ showsEpoch }: { showsEpoch: boolean }) {
  const workbench = useWorkbench();
  const { halt, phase, retryDownload, settings } = workbench;
  const isUntrained = untrainedOf(workbench).isUntrained.value && settings.value.task !== "none";
  const epoch = useStatus((now) => now.position.epoch);
  const bound = useStatus((now) => now.target?.epoch);
  if (useStatus((now) => now.download === "failed")) {
    return (
      <p class="row" role="alert">
        {transportText().downloadFailed}
        <button type="button" onClick={retryDownload}>
          {transportText().retry}
        </button>
      </p>
    );
  }
  return (
    <p class="outcome" role="status" aria-busy={phase.value !== "paused"}>
      {showsEpoch && (
        <span>
          {metricsText().epoch} <b data-testid="epoch">{whole(epoch)}</b>
        </span>
      )}
      {halt.value === "diverged" ? (
        <b class="overflowed">{figureText().overflowed}</b>
      ) : isUntrained ? (
        <b>{transportText().untrained}</b>
      ) : (
        <>
          <Score split="train" />
          <Score split="test" />
        </>
      )}
      {phase.value === "replaying" && bound && (
        <progress aria-label={figureText().training} max={bound} value={epoch} />
      )}
    </p>
  );
}

export function Figure() {
  const workbench = useWorkbench();
  const { settings, view, workspace, isHidden } = workbench;
  const parts = [...new Set(view.value.show as PartName[])].filter((part) => !isHidden(part));
  const has = (part: PartName) => parts.includes(part);
  const { data, task } = settings.value;
  const { reader } = view.value;
  const isUnseen = untrainedOf(workbench).isRandom.value && reader !== "yours";
  const isOfBuiltIn =
    data === "mnist" &&
    task === "classification" &&
    parts.every((part) => OF_THE_PAD.includes(part)) &&
    (isUnseen || reader === "built-in");
  // A learner's gradients have nothing to do with the run.
  const lacksRun = isOfBuiltIn || parts.join() === "panel-backprop";
  return (
    <figure
      class="figure"
      data-workspace={workspace.value}
      aria-label={view.value.title || figureText().name}
    >
      <div class="pictures">
        {parts.map((part) => (
          <Picture key={part} part={part} />
        ))}
      </div>
      {IN_TRANSPORT.some(has) && <Transport />}
      <div class="figure-controls">
        {parts.map((part) => (
          <Control key={part} part={part} />
        ))}
        {(has("showTest") || has("solid")) && <PlotOptions />}
      </div>
      {has("diagnosis") && <Advice />}
      <div class="figure-foot">
        {lacksRun ? (
          <span />
        ) : (
          <Outcome showsEpoch={!IN_TRANSPORT.some(has) && !view.value.lesson} />
        )}
        {!view.value.lesson && <OpenFull />}
      </div>
    </figure>
  );
}
