/** Each export as a download: asks the run for its part, and has a worker write the file. */

import { computed } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { deathOf } from "../../engine/client";
import type { QueryName, ResultOf } from "../../engine/queries";
import type { Position } from "../../experiment/work";
import { language } from "../../i18n/language";
import { Problem } from "../../i18n/problems/io";
import { shellText } from "../../i18n/shell";
import { historyCsv } from "../../io/csv";
import type { ExportApi } from "../../io/export-worker";
import { ownPrefix } from "../../io/idx-files";
import { namesOf } from "../../io/names";
import type { Library } from "../../io/program";
import { download } from "../files/download";
import { ask } from "../state/connection";
import { assets, settings, statusPart } from "../state/store";

async function inWorker(name: string, write: (writer: Remote<ExportApi>) => Promise<Blob>) {
  const worker = new Worker(new URL("../../io/export-worker.ts", import.meta.url), {
    type: "module",
  });
  const failure = deathOf(worker, new Error(shellText().notLoaded));
  try {
    download(name, await Promise.race([write(wrap<ExportApi>(worker)), failure]));
  } finally {
    worker.terminate();
  }
}

async function fromRun<Name extends QueryName>(name: Name): Promise<ResultOf<Name>> {
  const answer = await ask(name, null as never);
  if (answer === undefined) throw new Problem("out-of-memory");
  return answer;
}

const pausedAt = statusPart(
  (now) => now.phase === "paused" && now.position.step > 0 && now.position,
);
const stopsPassed = statusPart((now) =>
  Math.floor(now.position.epoch / (settings.value.stop || 1)),
);

/** A program trains to where the run is paused. Until then, it trains to where the run will stop. */
export const programEnd = computed(
  (): Position =>
    pausedAt.value || {
      step: 0,
      epoch: settings.value.stop * (1 + (stopsPassed.value ?? 0)),
      batch: 0,
    },
);

const isWaiting = statusPart((now) => now.download !== undefined);
/** False until MNIST has been downloaded, which happens when training starts. */
export const hasExamples = computed(() => !isWaiting.value);
export const canSaveDigits = computed(() => hasExamples.value || !ownPrefix(settings.value));

export async function saveProgram(library: Library): Promise<void> {
  const request = {
    library,
    blueprint: await fromRun("blueprint"),
    assets: assets.value,
    end: programEnd.value,
  };
  await inWorker(`network_${library}.py`, (writer) => writer.program(request, language.value));
}

export async function saveDigits(): Promise<void> {
  const extra = await fromRun("extraDigits");
  await inWorker("digits.zip", (writer) =>
    writer.digits(settings.value, assets.value, extra, location.href),
  );
}

export async function saveModel(format: "onnx" | "safetensors"): Promise<void> {
  const model = await fromRun("model");
  await inWorker(`model.${format}`, (writer) =>
    writer.model(format, model, namesOf(model, assets.value)),
  );
}

export async function saveExamples(name: "data" | "predictions"): Promise<void> {
  const predictions = await fromRun("predictions");
  const names = namesOf(predictions, assets.value);
  await inWorker(`${name}.csv`, (writer) =>
    writer.examples(predictions, names, name === "predictions"),
  );
}

export async function saveHistory(): Promise<void> {
  const quality = settings.value.task === "classification" ? "accuracy" : "rmse";
  download("history.csv", historyCsv(await fromRun("history"), quality), "text/csv");
}
