// What opening a model costs, at one size and at ten times that, in each format.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pairs } from "d3-array";
import { zipSync } from "fflate";
import { dump } from "npyjs";
import { root } from "../../setup/shell.mjs";
import { atMost } from "../figures.mjs";

/** With 203,530 and 2,034,830 parameters. */
const HIDDEN = [[256], [1024, 1190]];
const DATA = "#data=mnist&subset=2000&testSubset=1000";

/** @type {(...args: string[]) => unknown} */
const glassnet = (...args) =>
  execFileSync(process.execPath, [join(root, "dist/cli/glassnet.js"), ...args], { stdio: "pipe" });

/**
 * As PyTorch names them. A model that has learnt nothing gets every try that any other does.
 * @param {number[]} hidden
 */
const tensorsOf = (hidden) =>
  pairs([784, ...hidden, 10])
    .flatMap(([inputs, units], layer) => [
      { name: `${layer}.weight`, shape: [units, inputs], size: units * inputs },
      { name: `${layer}.bias`, shape: [units], size: units },
    ])
    .map((tensor) => ({
      ...tensor,
      values: new Float32Array(tensor.size).map((_, i) => Math.sin(i * i) / 30),
    }));

/** @type {Record<string, (path: string, hidden: number[]) => void>} */
const WRITERS = {
  onnx(path, hidden) {
    glassnet(
      "export",
      `${DATA}&hidden=${hidden}`,
      "--format",
      "onnx",
      "--epochs",
      "0",
      "--out",
      path,
    );
  },
  safetensors(path, hidden) {
    const tensors = tensorsOf(hidden);
    let end = 0;
    const entries = tensors.map(({ name, shape, values }) => {
      end += values.byteLength;
      return [name, { dtype: "F32", shape, data_offsets: [end - values.byteLength, end] }];
    });
    const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
    const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
    writeFileSync(
      path,
      Buffer.concat([length, header, ...tensors.map(({ values }) => Buffer.from(values.buffer))]),
    );
  },
  npz(path, hidden) {
    const members = tensorsOf(hidden).map(({ name, shape, values }) => [
      `${name}.npy`,
      new Uint8Array(dump(values, shape)),
    ]);
    writeFileSync(path, zipSync(Object.fromEntries(members), { level: 0 }));
  },
};

/** @type {import("../figures.mjs").Section} */
export async function* models() {
  const folder = mkdtempSync(join(tmpdir(), "glassnet-"));
  try {
    for (const [format, write] of Object.entries(WRITERS)) {
      const [usual, large] = HIDDEN.map((hidden) => {
        const path = join(folder, `model.${format}`);
        write(path, hidden);
        const start = performance.now();
        glassnet("model", path, "--data", DATA);
        return (performance.now() - start) / 1000;
      });
      yield {
        "`glassnet model`":
          format === "onnx" ? "ONNX, with nothing to try" : `${format}, with 20 tries`,
        "200,000 parameters": { value: usual, unit: " s" },
        "2 million": { value: large, unit: " s" },
        Ratio: atMost(large / usual, "×", 12),
      };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
