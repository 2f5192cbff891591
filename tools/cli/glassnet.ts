/** The command line. Results go to standard output; a failure is one line, with exit status 2. */

import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addBackprop } from "./commands/backprop";
import { addCheck } from "./commands/check";
import { addDigits } from "./commands/digits";
import { addExport } from "./commands/export";
import { addDrawings } from "./commands/images";
import { addLandscape } from "./commands/landscape";
import { addModel } from "./commands/model";
import { addPackReader } from "./commands/pack-reader";
import { addPredict } from "./commands/predict";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addSweep } from "./commands/sweep";
import { addTable } from "./commands/table";
import { failureLine, oneLine } from "./failure";

const program = new Command("glassnet")
  .description("A neural-network playground: serve its page, or run its experiments here.")
  .version(version)
  .configureOutput({
    outputError: (text, write) => write(`glassnet: ${oneLine(text.replace(/^error: /, ""))}\n`),
  })
  .exitOverride();

for (const add of [
  addServe,
  addRun,
  addSweep,
  addLandscape,
  addTable,
  addPredict,
  addModel,
  addExport,
  addCheck,
  addBackprop,
  addDigits,
  addPackReader,
  addDrawings,
])
  add(program);

function fail(error: unknown): void {
  process.stderr.write(`glassnet: ${failureLine(error)}\n`);
  process.exitCode = 2;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening, which is no failure. A full disk is one.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else fail(error);
}
