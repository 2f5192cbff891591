/** jax-js on its WebAssembly backend, with the whole step, update included, in one `jit`. */

import { blockUntilReady, grad, init, jit, nn, numpy as np, tree } from "@jax-js/jax";
import type { Settings } from "../../../web/src/experiment/settings";
import { transposed } from "../../../web/src/io/model/layers";
import { type Contestant, contestantFrom, type Workload } from "./contestant";

type Tensor = np.Array;

const ACTIVATIONS: Record<string, (z: Tensor) => Tensor> = {
  relu: nn.relu,
  tanh: np.tanh,
  sigmoid: nn.sigmoid,
  linear: (z) => z,
  leaky: (z) => nn.leakyRelu(z),
  gelu: (z) => nn.gelu(z),
  sine: np.sin,
};

const blend = (old: Tensor, keep: number, news: Tensor) => old.mul(keep).add(news.mul(1 - keep));

const MEMORIES = { sgd: 0, momentum: 1, rmsprop: 1, adam: 2, adamw: 2 };

/** From a gradient and the optimiser's memories: the direction, and the new memories. */
function direction(settings: Settings, g: Tensor, [first, second]: Tensor[]): Tensor[] {
  if (settings.optimizer === "sgd") return [g];
  if (settings.optimizer === "momentum") {
    const velocity = first.mul(settings.momentum).add(g);
    return [velocity.ref, velocity];
  }
  const square = blend(first, second ? 0.999 : 0.99, np.square(g.ref));
  const root = np.sqrt(square.ref).add(1e-8);
  if (!second) return [g.div(root), square];
  const mean = blend(second, 0.9, g);
  return [mean.ref.div(root), square, mean];
}

/** Which way round it is quicker to keep the weights depends on the shape. */
export async function jax(work: Workload, isTransposed: boolean): Promise<Contestant> {
  await init("wasm");
  const { settings, widths } = work;
  const isSoftmax = widths.at(-1) !== 1;
  const shrink = settings.optimizer === "adamw" ? 1 - settings.lr * settings.decay : 1;

  const logits = (parameters: Tensor[], inputs: Tensor) => {
    let x = inputs;
    for (let i = 0; i < parameters.length; i += 2) {
      if (i > 0) x = ACTIVATIONS[settings.activation[0]](x);
      x = np
        .matmul(x, isTransposed ? parameters[i].transpose() : parameters[i])
        .add(parameters[i + 1]);
    }
    return x;
  };
  const loss = (parameters: Tensor[], x: Tensor, y: Tensor) => {
    const [rows] = x.shape;
    const z = logits(parameters, x);
    const losses = isSoftmax ? nn.logSoftmax(z).mul(y) : np.square(np.tanh(z).sub(y));
    return losses.sum().mul((isSoftmax ? -1 : 0.5) / rows);
  };
  const predict = jit((parameters: Tensor[], x: Tensor) =>
    (isSoftmax ? nn.softmax : np.tanh)(logits(parameters, x)),
  );
  // Each row of the state is a parameter with its memories.
  // Only Adam's rate changes from step to step. A constant one is compiled into the step.
  const step = jit((rows: Tensor[][], x: Tensor, y: Tensor, ...rates: Tensor[]) => {
    const gradients = grad(loss)(
      rows.map(([parameter]) => parameter.ref),
      x,
      y,
    );
    const next = rows.map(([parameter, ...old], i) => {
      const [way, ...memories] = direction(settings, gradients[i], old);
      return [
        (shrink < 1 ? parameter.mul(shrink) : parameter).sub(way.mul(rates[0]?.ref ?? settings.lr)),
        ...memories,
      ];
    });
    tree.dispose(rates);
    return next;
  });

  let state = work.weights
    .flatMap((weights, layer) => [
      isTransposed
        ? np.array(transposed(weights, widths[layer]), {
            shape: [widths[layer + 1], widths[layer]],
          })
        : np.array(weights, { shape: widths.slice(layer, layer + 2) }),
      np.array(new Float32Array(widths[layer + 1])),
    ])
    .map((parameter) => [
      parameter,
      ...Array.from({ length: MEMORIES[settings.optimizer] }, () => np.zeros(parameter.shape)),
    ]);
  const held: Tensor[] = [];
  let steps = 0;
  const corrected = () => (settings.lr * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
  const rates = () =>
    settings.optimizer.startsWith("adam") ? [np.array(Float32Array.of(corrected()))] : [];
  return contestantFrom<Tensor[]>(
    {
      hold({ rows, inputs, targets }) {
        held.push(...[inputs, targets].map((values) => np.array(values).reshape([rows, -1])));
        return held.slice(-2);
      },
      step([x, y]) {
        steps++;
        state = step(state, x.ref, y.ref, ...rates());
        // Steps that wait in its queue each hold buffers of their own, and take up to 3× as long.
        return blockUntilReady(state);
      },
      predict: ([x]) =>
        predict(
          state.map(([parameter]) => parameter.ref),
          x.ref,
        ).dataSync(),
      close: () => tree.dispose([state, held]),
    },
    work,
  );
}
