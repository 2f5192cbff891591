import type { Command } from "commander";
import { startEngine } from "../site";
import { fileAt } from "./images";

export function addBackprop(program: Command): void {
  program
    .command("backprop")
    .description("check the gradients in an .npz of weights, a batch and their gradients")
    .argument("<file>", "an .npz with X, y, W1, b1, dW1, db1, …")
    .action(async (path: string) => {
      const { readArrays } = await import("../../../web/src/io/arrays");
      const { checkGradients } = await import("../../../web/src/io/backprop/check");
      const { isRight } = await import("../../../web/src/io/backprop/report");
      const { assumptionIn, slipsIn } = await import("../../../web/src/io/backprop/words");
      const file = await fileAt(path);
      const report = checkGradients((await startEngine()).core, await readArrays(file), file.name);
      const gradients = report.rows.map((row) => ({
        name: row.name,
        right: isRight(row),
        error: row.error,
      }));
      const right = gradients.every((each) => each.right);
      console.log(
        JSON.stringify({ right, slips: slipsIn(report), gradients, assumed: assumptionIn(report) }),
      );
    });
}
