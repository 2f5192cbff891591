import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import { finish } from "../../../web/src/engine/evaluation";
import {
  blueprintOf,
  extraDigitsOf,
  modelOf,
  predictionsOf,
} from "../../../web/src/engine/queries/exports";
import type { Session } from "../../../web/src/engine/session";
import { examplesCsv } from "../../../web/src/io/csv";
import { idxFilesFor } from "../../../web/src/io/idx-files";
import { writeOnnx } from "../../../web/src/io/model/onnx";
import { writeSafetensors } from "../../../web/src/io/model/safetensors";
import { namesOf } from "../../../web/src/io/names";
import { type Library, writeProgram } from "../../../web/src/io/program";
import { epochsOption, readRun, replay, runArgument } from "../replay";
import { readSiteFile } from "../site";

type Writer = (session: Session, out: string) => Promise<void>;

const program =
  (library: Library): Writer =>
  async (session, out) => {
    const { assets, position: end, settings } = session;
    await writeFile(out, writeProgram({ library, blueprint: blueprintOf(session), assets, end }));
    if (!out.endsWith(".py")) return;
    const extra = finish(extraDigitsOf(session));
    for (const { name, read } of idxFilesFor(settings, assets, extra, readSiteFile)) {
      const path = join(dirname(out), name);
      if (!existsSync(path) && !existsSync(`${path}.gz`)) await writeFile(path, await read());
    }
  };

const model =
  (write: typeof writeOnnx): Writer =>
  (session, out) => {
    const trained = modelOf(session);
    return writeFile(out, write(trained, namesOf(trained, session.assets)));
  };

const WRITERS: Record<string, Writer> = {
  numpy: program("numpy"),
  pytorch: program("pytorch"),
  onnx: model(writeOnnx),
  safetensors: model(writeSafetensors),
  async csv(session, out) {
    const predictions = finish(predictionsOf(session));
    await writeFile(out, examplesCsv(predictions, namesOf(predictions, session.assets), true));
  },
};

export function addExport(command: Command): void {
  const format = new Option("--format <format>", "what to write").choices(Object.keys(WRITERS));
  command
    .command("export")
    .description(
      "train an experiment, and write it as a program, a model or a table of predictions",
    )
    .addArgument(runArgument())
    .addOption(format.makeOptionMandatory())
    .requiredOption(
      "--out <path>",
      "the file to write; a program about digits gets its IDX files beside it",
    )
    .addOption(epochsOption())
    .action(async (run: string, options: { format: string; out: string; epochs?: number }) => {
      await WRITERS[options.format](await replay(await readRun(run), options.epochs), options.out);
    });
}
