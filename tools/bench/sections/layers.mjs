// Normalisation, two more activations, and the check of a learner's gradients.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { dump } from "npyjs";
import { median, typical } from "../figures.mjs";
import { MNIST, POINTS, withSettings } from "../workloads.mjs";

/** @typedef {import("../figures.mjs").Section} Section */

/** Each option, with what both sides of its comparison share. */
const OPTIONS = [
  ["norm=batch", ""],
  ["norm=layer", ""],
  ["norm=batch", "batch=full"],
  ["activation=mish", ""],
  ["activation=step", ""],
];

/** @type {Section} */
export async function* layers(stage, { wants }) {
  const bases = {
    "10,000 digits, 784-128-10, batch 32": withSettings(MNIST, "subset=10000"),
    "250 points, 2-8-8-1, batch 10": `${POINTS}&hidden=8,8`,
  };
  for (const [option, shared] of OPTIONS.filter(([option]) => wants(option.split("=")[0]))) {
    /** @type {import("../figures.mjs").Row} */
    const row = { "Time, against the same without": `${option} ${shared}`.trim() };
    await stage.inChromium(async (arena) => {
      for (const [name, base] of Object.entries(bases)) {
        const plain = withSettings(base, shared);
        const jobs = [{ link: plain }, { link: withSettings(plain, option) }];
        const [without, withIt] = await arena.variations(jobs, 3);
        row[name] = { value: median(withIt) / median(without), unit: "×" };
      }
    });
    yield row;
  }
}

/**
 * Gradients of no network at all, so that every activation, loss and slip is tried.
 * @type {(widths: number[], examples: number) => Uint8Array}
 */
function hopelessFile(widths, examples) {
  const array = (/** @type {number[]} */ ...shape) => {
    const length = shape.reduce((a, b) => a * b);
    const values = Float64Array.from({ length }, (_, i) => Math.sin(i * i) / 10);
    return new Uint8Array(dump(values, shape));
  };
  const labels = Float64Array.from({ length: examples }, (_, i) => i % 2);
  /** @type {Record<string, Uint8Array>} */
  const files = {
    "X.npy": array(examples, widths[0]),
    "y.npy": new Uint8Array(dump(labels, [examples])),
  };
  for (let layer = 1; layer < widths.length; layer++) {
    files[`W${layer}.npy`] = files[`dW${layer}.npy`] = array(widths[layer - 1], widths[layer]);
    files[`b${layer}.npy`] = files[`db${layer}.npy`] = array(widths[layer]);
  }
  return zipSync(files, { level: 0 });
}

/** @type {Section} */
export async function* backprop() {
  const folder = mkdtempSync(join(tmpdir(), "glassnet-bench-"));
  const path = join(folder, "backprop.npz");
  /** @type {[number[], number][]} */
  const cases = [
    [[2, 8, 1], 32],
    [[784, 128, 10], 32],
    [[784, 128, 10], 320],
  ];
  try {
    for (const [widths, examples] of cases) {
      writeFileSync(path, hopelessFile(widths, examples));
      const times = [0, 1].map(() => {
        const start = performance.now();
        execFileSync(process.execPath, ["dist/cli/glassnet.js", "backprop", path]);
        return performance.now() - start;
      });
      yield {
        "`glassnet backprop`, at worst": `${widths.join("-")}, ${examples} examples`,
        Time: typical(times),
      };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
