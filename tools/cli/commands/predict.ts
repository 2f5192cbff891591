import type { Command } from "commander";
import { range } from "d3-array";
import { finish } from "../../../web/src/engine/evaluation";
import { modelOf } from "../../../web/src/engine/queries/exports";
import { scoresFor } from "../../../web/src/engine/queries/table";
import type { Session } from "../../../web/src/engine/session";
import { hasImages } from "../../../web/src/experiment/settings";
import type { TableNames } from "../../../web/src/experiment/table";
import { namesOf } from "../../../web/src/io/names";
import { newRowsOf } from "../../../web/src/io/table/new-rows";
import { predictionsCsv } from "../../../web/src/io/table/predictions";
import { epochsOption, readRun, replay, runArgument } from "../replay";
import { printNotes, type ReadingFlags, recordsAt, withReadingFlags } from "../table-file";
import { predictImages } from "./images";

/** Data that is no table has a column for each input. With no target, the outputs go by number. */
function namesIn(session: Session): TableNames {
  const { settings, network, assets } = session;
  const names = namesOf(modelOf(session), assets);
  const columns = names.inputs.map((name) => ({ name, categories: [] }));
  const outputs = range(network.widths.at(-1) ?? 1).map((unit) => String(unit + 1));
  const own = { none: { targets: outputs }, autoencoder: { targets: names.inputs, classes: [] } };
  const { task } = settings;
  return { columns, ...names, ...(task === "none" || task === "autoencoder" ? own[task] : {}) };
}

async function predict(run: string, file: string, options: ReadingFlags & { epochs?: number }) {
  const work = await readRun(run);
  const train = () => replay(work, options.epochs);
  if (hasImages(work.experiment.settings)) return predictImages(file, train);
  const records = await recordsAt(file, options);
  const session = await train();
  const names = namesIn(session);
  const rows = newRowsOf(records, names, options.decimal);
  const scores = finish(scoresFor(session, rows.values));
  const hasProbabilities = session.settings.loss === "cross-entropy";
  printNotes(rows.notes);
  for (const piece of predictionsCsv({ ...rows, names, scores, hasProbabilities }))
    process.stdout.write(piece);
}

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .description("train an experiment, and print its prediction for each row of a file as CSV")
    .addArgument(runArgument())
    .argument("<file>", "a table with the columns that it was trained on")
    .addOption(epochsOption());
  withReadingFlags(command).action(predict);
}
