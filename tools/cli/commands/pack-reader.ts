import { writeFile } from "node:fs/promises";
import { constants, gzipSync } from "node:zlib";
import type { Command } from "commander";
import { type Model, packModel } from "../../../web/src/engine/digits/model";
import type { Core } from "../../../web/src/engine/module";
import { imageModelOf } from "../../../web/src/engine/pixel-order";
import { reportOn } from "../../../web/src/engine/report";
import { resolve } from "../../../web/src/experiment/resolve";
import { LEARN, makeBuiltIn, withoutBatchNorm } from "../built-in-reader";
import { runArgument } from "../replay";
import { engineFor } from "../site";
import { trainOnImages } from "./digits";

function save(core: Core, model: Model, out: string): Promise<void> {
  // Weights hardly ever repeat, so a search for repeats would only make the file larger.
  const packed = gzipSync(packModel(core, model), { strategy: constants.Z_HUFFMAN_ONLY });
  packed[9] = 3; // the header names the system that wrote it; always say Unix
  return writeFile(out, packed);
}

async function packReader(run: string | undefined, { out }: { out: string }): Promise<void> {
  if (run === undefined) {
    const engine = await engineFor(resolve({ data: "mnist", ...LEARN.settings }));
    return save(engine.core, await makeBuiltIn(engine), out);
  }
  const { session, view } = await trainOnImages(run);
  await save(session.core, withoutBatchNorm(session.core, imageModelOf(session)), out);
  console.log(JSON.stringify(reportOn(session, view)));
}

export function addPackReader(program: Command): void {
  program
    .command("pack-reader")
    .description("train the built-in reader, or a run on images, and write it in the page's format")
    .addArgument(runArgument().argOptional())
    .requiredOption("--out <file>", "where to write it")
    .action(packReader);
}
