import type { Command } from "commander";
import type { TrialResult } from "../../../web/src/engine/trial";
import { baseOf, sweptRuns, sweptSettings } from "../../../web/src/experiment/comparison";
import { textOf } from "../../../web/src/experiment/resolve";
import { assetsFor } from "../../../web/src/experiment/work";
import { csvOf } from "../../../web/src/io/csv";
import { showProgress } from "../progress";
import { epochsOption, readRun, runArgument } from "../replay";
import { inThreads } from "../threads";

const orBlank = (value: number) => (Number.isFinite(value) ? value : "");

async function sweep(run: string, { epochs }: { epochs?: number }, command: Command) {
  const { experiment, view, assets } = await readRun(run);
  if (!view.sweep) command.error("This run has no sweep. Add one, as in sweep=lr&values=0.01;0.1.");
  const base = baseOf(view, experiment);
  const moment = epochs === undefined ? base.moment : { epoch: epochs, batch: 0 };
  const entries = sweptRuns(view, { ...base, moment }).flat();

  const results: TrialResult[] = [];
  let done = 0;
  await inThreads(entries, async (thread, entry, index) => {
    const trial = { ...entry, assets: assetsFor(entry.experiment.settings, assets) };
    results[index] = await thread.call((service) => service.trial(trial));
    showProgress(`run ${++done} of ${entries.length}`);
  });
  showProgress("");

  const keys = [...sweptSettings(view).map(({ key }) => key), "seed" as const];
  const quality = base.experiment.settings.task === "classification" ? "accuracy" : "rmse";
  const figures = ["train", "test"].flatMap((split) => [`${split}_loss`, `${split}_${quality}`]);
  const rows = results.map(({ train, hasTest, epoch, hasDiverged, fingerprint, ...own }, i) => [
    ...keys.map((key) => textOf(key, entries[i].experiment.settings[key])),
    epoch,
    ...[train.loss, train.quality].map(orBlank),
    ...[own.loss, own.quality].map((value) => (hasTest ? orBlank(value) : "")),
    hasDiverged,
    fingerprint,
  ]);
  console.log(csvOf([[...keys, "epoch", ...figures, "diverged", "fingerprint"], ...rows]));
}

export function addSweep(program: Command): void {
  program
    .command("sweep")
    .description("train every run of a link's sweep, on all cores, and print their figures as CSV")
    .addArgument(runArgument())
    .addOption(epochsOption())
    .action(sweep);
}
