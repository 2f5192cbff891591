/** The command line. Results go to standard output; a failure is one line, with exit status 2. */

import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { explain } from "../../web/src/i18n/problems";
import { addCheck } from "./commands/check";
import { addDigits } from "./commands/digits";
import { addExport } from "./commands/export";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addTable } from "./commands/table";

const oneLine = (text: string): string => `glassnet: ${text.trim().replace(/\s*\n\s*/g, " ")}\n`;

const program = new Command("glassnet")
  .description("A neural-network playground: serve its page, or run its experiments here.")
  .version(version)
  .configureOutput({ outputError: (text, write) => write(oneLine(text.replace(/^error: /, ""))) })
  .exitOverride();

for (const add of [addServe, addRun, addTable, addExport, addCheck, addDigits]) add(program);

function fail(error: unknown): void {
  const isFromSystem = error instanceof Error && "syscall" in error;
  process.stderr.write(oneLine(isFromSystem ? error.message : explain(error)));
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
