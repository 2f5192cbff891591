/** The recipe of the built-in reader. Every step is exact, so it always gives the same weights. */

import type { LayerInfo, Tensor } from "../../web/src/engine/core/core.mjs";
import type { Model } from "../../web/src/engine/digits/model";
import { type Stage, trainReader } from "../../web/src/engine/digits/reader-run";
import { NO_SYMBOL } from "../../web/src/engine/digits/writing";
import type { Core } from "../../web/src/engine/module";
import { denseTensors, describe, valuesIn } from "../../web/src/engine/network";
import type { Engine } from "../../web/src/engine/session";
import { showProgress } from "./progress";

const annealed = { optimizer: "adamw", schedule: "cosine", batch: 128, thickness: 0.4 } as const;

/** Normalising the first layer too would let weight decay kill its units. */
export const LEARN: Stage = {
  marks: 70_000,
  settings: {
    ...{ ...annealed, hidden: [640, 256], norm: ["none", "batch"] },
    ...{ affine: 0.55, elastic: 0.6, lr: 0.002, decay: 0.04, stop: 80 },
  },
};

/** With fewer marks, real handwriting has the last word where the two disagree. */
const SETTLE: Stage = {
  marks: 18_000,
  settings: { ...annealed, dataSeed: 1, affine: 0.4, elastic: 0.4, lr: 0.0001, decay: 0, stop: 6 },
};

/** Taken off the logits of "not a digit", since people draw far fewer of those than it has seen. */
const BENEFIT_OF_DOUBT = 2;
const EPSILON = 1e-5;

/** Once trained, batch normalisation only scales and shifts, which the layer before it can do. */
export function withoutBatchNorm(core: Core, { architecture, parameters }: Model): Model {
  const network = describe(core, architecture);
  const values = parameters.slice();
  const isFolded = ({ kind }: LayerInfo) => kind === "batch-norm";
  const viewsOf = (tensors: Tensor[]) => tensors.map((each) => valuesIn(values, each));
  for (const { depth, tensors, statistics } of network.layers.filter(isFolded)) {
    const [gamma, beta, mean, variance] = viewsOf([...tensors, ...statistics]);
    const [weights, biases] = viewsOf(denseTensors(network)[depth]);
    const factors = gamma.map((scale, unit) => scale / Math.sqrt(variance[unit] + EPSILON));
    weights.set(weights.map((weight, i) => weight * factors[i % factors.length]));
    biases.set(biases.map((bias, unit) => (bias - mean[unit]) * factors[unit] + beta[unit]));
  }
  const kept = network.layers.flatMap((layer) => (isFolded(layer) ? [] : viewsOf(layer.tensors)));
  const norms = architecture.norms.map((norm) => (norm === "batch" ? "none" : norm));
  return {
    architecture: { ...architecture, norms },
    parameters: Float32Array.from(kept.flatMap((block) => [...block])),
  };
}

export async function makeBuiltIn(engine: Engine): Promise<Model> {
  const train = async (stage: Stage) =>
    (await trainReader(engine, stage, async (epoch) => {
      showProgress(`epoch ${epoch} of ${stage.settings.stop}`);
      return true;
    })) as Model;
  const from = withoutBatchNorm(engine.core, await train(LEARN));
  const model = await train({ ...SETTLE, from });
  showProgress("");
  const [, biases] = denseTensors(describe(engine.core, model.architecture)).at(-1) ?? [];
  const doubts = valuesIn(model.parameters, biases).subarray(NO_SYMBOL);
  doubts.set(doubts.map((bias) => bias - BENEFIT_OF_DOUBT));
  return model;
}
