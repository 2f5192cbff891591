/** A network apart from its run, and the compact file in which the built-in one is sent. */

import { sum } from "d3-array";
import { packTensors, unpackTensors } from "../../experiment/tensors";
import { Problem } from "../../i18n/problems";
import type { Architecture, Run } from "../core/core.mjs";
import { gunzip } from "../gunzip";
import type { SiteReader } from "../images";
import type { Core } from "../module";
import { valuesIn } from "../network";

const BUILT_IN_PATH = "models/digits.bin";

export interface Model {
  architecture: Architecture;
  /** In logical order. */
  parameters: Float32Array;
}

export const modelOf = (run: Run): Model => ({
  architecture: run.architecture(),
  parameters: run.parameters(),
});

/** Rounding to a sixth of a typical weight changes few answers, and leaves under 5 bits of each. */
const STEPS_IN_TYPICAL_WEIGHT = 6;
const ZERO = 128;

/** Each tensor's part of the values, as a view. */
const blocksOf = <Values extends Float32Array | Uint8Array>(
  core: Core,
  values: Values,
  architecture: Architecture,
) =>
  core
    .describe(architecture)
    .layers.flatMap(({ tensors }) => tensors.map((each) => valuesIn(values, each)));

/** Tensors smaller than this take little room, so they use the whole byte. */
const LARGE = 10_000;

function stepFor(block: Float32Array): number {
  const typical = Math.sqrt(block.reduce((sum, value) => sum + value * value, 0) / block.length);
  const largest = block.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const coarse = block.length < LARGE ? 0 : typical / STEPS_IN_TYPICAL_WEIGHT;
  return Math.max(coarse, largest / (ZERO - 1)) || 1;
}

/** Each parameter becomes a byte that counts steps. */
export function packModel(core: Core, { architecture, parameters }: Model): Uint8Array {
  const blocks = blocksOf(core, parameters, architecture);
  const steps = Float32Array.from(blocks, stepFor);
  const codes = new Uint8Array(sum(blocks, ({ length }) => length));
  // A running variance can be tiny beside its neighbours, so these are kept as they are.
  const statistics = parameters.slice(codes.length);
  for (const [i, block] of blocksOf(core, codes, architecture).entries()) {
    block.set(blocks[i].map((value) => ZERO + Math.round(value / steps[i])));
  }
  const { widths, activations, norms, skip, head } = architecture;
  return packTensors(
    { shape: JSON.stringify({ activations, norms, skip, head }) },
    {
      widths: { values: widths },
      steps: { values: steps },
      codes: { values: codes },
      ...(statistics.length > 0 && { statistics: { values: statistics } }),
    },
  );
}

export function unpackModel(core: Core, bytes: Uint8Array): Model {
  const file = unpackTensors(bytes);
  const [widths, steps] = [file.get("widths", "I32"), file.get("steps", "F32")];
  const codes = file.get("codes", "U8");
  const statistics = file.shapes.has("statistics") ? file.get("statistics", "F32") : [];
  const parameters = new Float32Array(codes.length + statistics.length);
  parameters.set(codes);
  parameters.set(statistics, codes.length);
  const shape = JSON.parse(file.metadata.shape ?? "");
  const architecture = { norms: [], ...shape, widths, dropout: new Float64Array(), switches: [] };
  for (const [i, block] of blocksOf(core, parameters, architecture).entries()) {
    block.set(block.map((code) => (code - ZERO) * steps[i]));
  }
  return { architecture, parameters };
}

export async function loadBuiltIn(core: Core, readSite: SiteReader): Promise<Model> {
  try {
    return unpackModel(core, await gunzip(await readSite(BUILT_IN_PATH, () => undefined)));
  } catch {
    throw new Problem("reader-not-loaded");
  }
}
