/** The parts of the transport bar that change on every frame. */

import { metricsText } from "../../i18n/metrics";
import { brief, percent, whole } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { transportText } from "../../i18n/transport";
import { useQuery } from "../state/connection";
import { counts, phase, reach, settings, status, statusPart } from "../state/store";
import { retryDownload, seek } from "../state/transport";
import { Part } from "../widgets/part";
import { Invitation, invites } from "./invitation";

const epoch = statusPart((now) => now.position.epoch);
const bound = statusPart((now) => now.target?.epoch);
const download = statusPart((now) => now.download);

function Download() {
  const text = transportText();
  const state = download.value;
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

export function Timeline() {
  const text = transportText();
  if (download.value !== undefined && download.value !== "unasked") return <Download />;
  if (invites.value) return <Invitation />;
  const shown = bound.value ?? epoch.value ?? 0;
  return (
    <Part name="timeline" class="timeline">
      <input
        type="range"
        aria-label={text.timeline}
        max={Math.max(reach.value, shown, 1)}
        value={shown}
        disabled={reach.value === 0 && shown === 0}
        onInput={(event) => seek({ epoch: event.currentTarget.valueAsNumber, batch: 0 })}
      />
      {phase.value === "replaying" && bound.value !== undefined && (
        <progress aria-label={text.replaying} max={bound.value || 1} value={epoch.value} />
      )}
    </Part>
  );
}

export function Epoch() {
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
  const split = counts.value?.test === 0 && counts.value.train > 0 ? "train" : "test";
  const metrics = useQuery("metrics", split);
  const classifies = settings.value.task === "classification";
  const figure = classifies ? metricsText().accuracy : metricsText().rmse;
  const name = transportText().score(resultText().splits[split], figure);
  const value = classifies ? percent(metrics?.accuracy) : brief(metrics?.rmse);
  return (
    <p class="readout score">
      <span>{name}</span>
      <b data-testid="score">{value}</b>
      <span class="unseen" role="status">
        {phase.value === "paused" && epoch.value && !metrics?.isSample
          ? transportText().pausedAt(epoch.value, `${name} ${value}`)
          : ""}
      </span>
    </p>
  );
}
