import { writeFile as writeBytes } from "node:fs/promises";
import type { Command } from "commander";
import { reportOn, workOf } from "../../../web/src/engine/report";
import { writeFile } from "../../../web/src/experiment/file";
import { isSameMoment, judgeReplay } from "../../../web/src/experiment/replay-check";
import { epochsOption, readRun, replay, runArgument } from "../replay";

export function addRun(program: Command): void {
  program
    .command("run")
    .description("train an experiment, and print a JSON report")
    .addArgument(runArgument())
    .addOption(epochsOption())
    .option("--save <file>", "also save the experiment, with its weights")
    .action(async (run: string, options: { epochs?: number; save?: string }) => {
      const work = await readRun(run);
      const session = await replay(work, options.epochs);
      if (options.save) {
        const saved = { ...workOf(session, work.view), progress: session.save() };
        await writeBytes(options.save, writeFile(saved));
      }
      const isAtItsMoment = work.moment && isSameMoment(work.moment, session.position);
      const verdict = isAtItsMoment ? judgeReplay(work, session.fingerprint) : undefined;
      console.log(JSON.stringify({ ...reportOn(session, work.view), replay: verdict }));
    });
}
