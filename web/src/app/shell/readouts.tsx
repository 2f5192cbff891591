/** The parts of the transport bar that change on every frame. */

import type { Metrics } from "../../engine/core/core.mjs";
import { hasBaseline } from "../../experiment/table";
import { metricsText } from "../../i18n/metrics";
import { brief, percent, whole } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { transportText } from "../../i18n/transport";
import { useQuery, useStatus, useWorkbench } from "../context";
import { Part } from "../part";
import { untrainedOf } from "../untrained";

function Download() {
  const download = useStatus((now) => now.download);
  const { retryDownload } = useWorkbench();
  const text = transportText();
  const state = download;
  if (state === "failed") {
    return (
      <div class="timeline row" role="alert">
        {text.downloadFailed}
        <button type="button" onClick={retryDownload}>
          {text.retry}
        </button>
      </div>
    );
  }
  return (
    <label class="timeline row">
      <span class="aside">{text.downloading}</span>
      <progress value={Number(state)} />
    </label>
  );
}

/** Until there is a run to rewind, the timeline's place says what to press. */
function Invitation() {
  const { isHidden, isLocked, settings, view } = useWorkbench();
  const { data, from, task } = settings.value;
  const hasBuiltIn = data === "mnist" && task === "classification" && view.value.reader !== "yours";
  const canDraw = hasBuiltIn && !isHidden("card-result") && !isHidden("pad") && !isLocked("pad");
  const { action, reason } =
    transportText()[from ? "laterInvitation" : canDraw ? "padInvitation" : "invitation"];
  return (
    <p class="timeline first-step">
      {action}
      <span class="reason">{reason}</span>
    </p>
  );
}

export function Timeline() {
  const canStart = useStatus(
    ({ phase, counts, download }) =>
      phase === "paused" && (counts.train > 0 || download === "unasked"),
  );
  const isMidEpoch = useStatus(
    ({ phase, target, position }) => phase === "training" || { ...position, ...target }.batch > 0,
  );
  const download = useStatus((now) => now.download);
  const bound = useStatus((now) => now.target?.epoch);
  const epoch = useStatus((now) => now.position.epoch);
  const { phase, furthest, timelineEnd, seek, isHidden, isLocked, playing } = useWorkbench();
  const text = transportText();
  if (download !== undefined && download !== "unasked") return <Download />;
  const end = timelineEnd.value;
  if (end === 0 && canStart && !isLocked("train") && !isHidden("train") && !playing.value)
    return <Invitation />;
  const shown = bound ?? epoch ?? 0;
  const place = isMidEpoch && shown === end - 1 && furthest.peek().batch > 0 ? end : shown;
  const go = (to: number) => seek(to >= end ? furthest.peek() : { epoch: to, batch: 0 });
  return (
    <Part name="timeline" class="timeline">
      <input
        type="range"
        aria-label={text.timeline}
        max={Math.max(end, place, 1)}
        value={place}
        disabled={end === 0 && place === 0}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      {phase.value === "replaying" && bound !== undefined && (
        <progress aria-label={text.replaying} max={bound || 1} value={epoch} />
      )}
    </Part>
  );
}

export function Epoch() {
  const { phase, status } = useWorkbench();
  const text = transportText();
  const { epoch = 0, batch = 0 } = status.value?.position ?? {};
  return (
    <p class="readout epoch">
      <span>{metricsText().epoch}</span>
      <b data-testid="epoch">{whole(epoch)}</b>
      {batch > 0 && phase.value === "paused" && <small>{text.batches(batch)}</small>}
    </p>
  );
}

export function Score() {
  const epoch = useStatus((now) => now.position.epoch);
  const workbench = useWorkbench();
  const { counts, phase, settings } = workbench;
  const isUntrained = untrainedOf(workbench).isUntrained.value;
  const split = counts.value?.test === 0 && counts.value.train > 0 ? "train" : "test";
  const metrics = useQuery("metrics", split);
  const classifies = settings.value.task === "classification";
  const figure = classifies ? metricsText().accuracy : metricsText().rmse;
  const name = transportText().score(resultText().splits[split], figure);
  const show = (of?: Metrics) => (classifies ? percent(of?.accuracy) : brief(of?.rmse));
  const value = show(metrics);
  const baseline = useQuery("baseline", hasBaseline(settings.value) ? split : undefined);
  return (
    <p class={isUntrained ? "readout score untrained" : "readout score"}>
      <span>{name}</span>
      <b data-testid="score">{isUntrained ? transportText().untrained : value}</b>
      {baseline && (
        <small class="baseline" title={metricsText().baselineOf(classifies)}>
          {metricsText().guessing} {show(baseline)}
        </small>
      )}
      <span class="unseen" role="status">
        {phase.value === "paused" && epoch && !metrics?.isSample
          ? transportText().pausedAt(epoch, `${name} ${value}`)
          : ""}
      </span>
    </p>
  );
}
