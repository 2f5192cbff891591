/** Each export as a download: asks the run for its part, and has a worker write the file. */

import { type Remote, transfer } from "comlink";
import type { QueryName, ResultOf } from "../../engine/queries";
import type { Position } from "../../experiment/work";
import { Problem } from "../../i18n/problems/io";
import { historyCsv } from "../../io/csv";
import type { ExportApi } from "../../io/export-worker";
import EXPORT_WORKER from "../../io/export-worker.ts?worker&url";
import { namesOf } from "../../io/names";
import type { Library } from "../../io/program";
import { clientOf } from "../../runtime/workers";
import { perWorkbench } from "../../workbench";
import { download } from "../files/download";

async function inWorker(name: string, write: (writer: Remote<ExportApi>) => Promise<Blob>) {
  const client = clientOf<ExportApi>(EXPORT_WORKER);
  download(name, await client.call(write).finally(client.close));
}

export const exportsOf = perWorkbench(({ ask, assets, settings, statusPart }) => {
  async function fromRun<Name extends QueryName>(name: Name): Promise<ResultOf<Name>> {
    const answer = await ask(name, null as never);
    if (answer === undefined) throw new Problem("out-of-memory");
    return answer;
  }

  /** A program trains to where the run is paused. Until then, it trains to where the run will stop. */
  const programEnd = statusPart(({ phase, position }): Position => {
    const { stop } = settings.value;
    const epoch = stop * (1 + Math.floor(position.epoch / (stop || 1)));
    return phase === "paused" && position.step > 0 ? position : { step: 0, epoch, batch: 0 };
  }) as { readonly value: Position };

  /** False until MNIST has been downloaded, which happens when training starts. */
  const hasExamples = statusPart((now) => now.download === undefined);

  return {
    programEnd,
    hasExamples,

    async saveProgram(library: Library, form: "py" | "ipynb" = "py"): Promise<void> {
      const blueprint = await fromRun("blueprint");
      const whole = { library, blueprint, assets: assets.value, end: programEnd.value };
      const request = transfer(whole, [blueprint.values.buffer]);
      await inWorker(`network_${library}.${form}`, (writer) =>
        form === "py" ? writer.program(request) : writer.notebook(request),
      );
    },

    async saveDigits(): Promise<void> {
      const extra = await fromRun("extraDigits");
      await inWorker("digits.zip", (writer) => writer.digits(settings.value, assets.value, extra));
    },

    async saveModel(format: "onnx" | "safetensors"): Promise<void> {
      const model = await fromRun("model");
      const names = namesOf(model, assets.value);
      await inWorker(`model.${format}`, (writer) => writer.model(format, model, names));
    },

    async saveExamples(name: "data" | "predictions"): Promise<void> {
      const predictions = await fromRun("predictions");
      const names = namesOf(predictions, assets.value);
      await inWorker(`${name}.csv`, (writer) =>
        writer.examples(
          transfer(predictions, [predictions.values.buffer]),
          names,
          name === "predictions",
        ),
      );
    },

    async saveHistory(): Promise<void> {
      const quality = settings.value.task === "classification" ? "accuracy" : "rmse";
      download("history.csv", historyCsv(await fromRun("history"), quality), "text/csv");
    },
  };
});
