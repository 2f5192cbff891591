// Check my backpropagation, on files that NumPy programs save with the page's own lines.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readArrays } from "../../web/src/io/arrays";
import { checkGradients } from "../../web/src/io/backprop/check";
import { SAVING_LINES } from "../../web/src/io/backprop/saving";
import { slipsIn } from "../../web/src/io/backprop/words";
import { scratchFolder } from "../web/command";
import { engine } from "../web/engine";

const NAMED = {
  none: [],
  penalty: [],
  "summed-loss": [],
  "output-derivative": ["missing-derivative"],
};

test("each slip is named, and nothing else, in both layouts of the weights", async () => {
  const folder = scratchFolder();
  const seed = process.env.GLASSNET_FUZZ_FROM ?? "1";
  const script = ["tests/python/make_backprop_files.py", folder, SAVING_LINES, seed];
  const cases = JSON.parse(execFileSync(process.env.GLASSNET_PYTHON, script, { encoding: "utf8" }));
  const missed = [];
  for (const [name, made] of Object.entries(cases)) {
    const arrays = await readArrays(new File([readFileSync(join(folder, name))], name));
    const report = checkGradients(engine.core, arrays, name);
    const slips = [...new Set(slipsIn(report).map(({ slip }) => slip))];
    // Behind a wholly dead layer a slip changes nothing, and the verdict says that zeros prove little.
    if (slips.length === 0 && report.rows.some(({ isZero }) => isZero)) continue;
    const isReadRight =
      made.slip === "unexplained" ||
      (report.isByUnit === made.byColumns &&
        report.activations.every((each) => each === made.activation));
    if (!isReadRight || String(slips) !== String(NAMED[made.slip] ?? made.slip))
      missed.push(
        `${JSON.stringify(made)}: ${slips} as ${report.activations} ${report.output} ${report.loss} ${report.scale}`,
      );
  }
  console.log(`backpropagation: ${missed.length} of ${Object.keys(cases).length} files misjudged`);
  expect(Object.keys(cases).length).toBeGreaterThan(300);
  expect(missed).toEqual([]);
});
