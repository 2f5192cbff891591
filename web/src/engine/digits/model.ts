/** A network apart from its run, and the compact file in which the built-in one is sent. */

import { packTensors, unpackTensors } from "../../experiment/tensors";
import { Problem } from "../../i18n/problems";
import type { Architecture, Run } from "../core/core.mjs";
import { gunzip } from "../gunzip";
import type { SiteReader } from "../images";

const BUILT_IN_PATH = "models/digits.bin";

export interface Model {
  architecture: Architecture;
  /** In logical order. */
  parameters: Float32Array;
  switches: Float32Array[];
}

export const modelOf = (run: Run): Model => ({
  architecture: run.architecture(),
  parameters: run.parameters(),
  switches: run.switches(),
});

/** Rounding to a sixth of a typical weight changes few answers, and leaves under 5 bits of each. */
const STEPS_IN_TYPICAL_WEIGHT = 6;
const ZERO = 128;

/** The weights of each layer and then its biases, as views. */
function blocksOf<Values extends Float32Array | Uint8Array>(values: Values, widths: Int32Array) {
  const blocks: Values[] = [];
  let end = 0;
  for (let layer = 1; layer < widths.length; layer++) {
    for (const size of [widths[layer - 1] * widths[layer], widths[layer]]) {
      blocks.push(values.subarray(end, end + size) as Values);
      end += size;
    }
  }
  return blocks;
}

function stepFor(block: Float32Array): number {
  const typical = Math.sqrt(block.reduce((sum, value) => sum + value * value, 0) / block.length);
  const largest = block.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Math.max(typical / STEPS_IN_TYPICAL_WEIGHT, largest / (ZERO - 1)) || 1;
}

/** Each parameter becomes a byte that counts steps. The fingerprint is that of the unrounded weights. */
export function packModel({ architecture, parameters }: Model, fingerprint: string): Uint8Array {
  const blocks = blocksOf(parameters, architecture.widths);
  const steps = Float32Array.from(blocks, stepFor);
  const codes = new Uint8Array(parameters.length);
  for (const [i, block] of blocksOf(codes, architecture.widths).entries()) {
    block.set(blocks[i].map((value) => ZERO + Math.round(value / steps[i])));
  }
  const { widths, ...shape } = architecture;
  return packTensors(
    { fingerprint, shape: JSON.stringify(shape) },
    { widths: { values: widths }, steps: { values: steps }, codes: { values: codes } },
  );
}

export function unpackModel(bytes: Uint8Array): Model {
  const file = unpackTensors(bytes);
  const [widths, steps] = [file.get("widths", "I32"), file.get("steps", "F32")];
  const parameters = Float32Array.from(file.get("codes", "U8"));
  for (const [i, block] of blocksOf(parameters, widths).entries()) {
    block.set(block.map((code) => (code - ZERO) * steps[i]));
  }
  const architecture = { ...JSON.parse(file.metadata.shape ?? ""), widths };
  return { architecture, parameters, switches: [] };
}

export async function loadBuiltIn(readSite: SiteReader): Promise<Model> {
  try {
    return unpackModel(await gunzip(await readSite(BUILT_IN_PATH, () => undefined)));
  } catch {
    throw new Problem("reader-not-loaded");
  }
}
