/** TensorFlow.js on its WebAssembly backend, with fused layers and its own optimisers. */

import { setThreadsCount, setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import binary from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import threadedBinary from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import type { Activation, Settings } from "../../../web/src/experiment/settings";
import { type Contestant, contestantFrom, type Workload } from "./contestant";

setWasmPaths({
  "tfjs-backend-wasm.wasm": binary,
  "tfjs-backend-wasm-simd.wasm": binary,
  "tfjs-backend-wasm-threaded-simd.wasm": threadedBinary,
});
setThreadsCount(navigator.hardwareConcurrency); // where the page is isolated; its default is half
tf.enableProdMode();

/** ReLU and linear are part of the fused product. */
const UNFUSED: Partial<Record<Activation, (z: tf.Tensor) => tf.Tensor>> = {
  tanh: tf.tanh,
  sigmoid: tf.sigmoid,
  leaky: (z) => tf.leakyRelu(z, 0.01),
  gelu: (z) => tf.mul(z, tf.sigmoid(tf.mul(z, 1.702))), // the cheapest of its usual forms
  sine: tf.sin,
};

function optimizerFor({ optimizer, lr, momentum }: Settings): tf.Optimizer {
  if (optimizer === "sgd") return tf.train.sgd(lr);
  if (optimizer === "momentum") return tf.train.momentum(lr, momentum);
  if (optimizer === "rmsprop") return tf.train.rmsprop(lr, 0.99);
  return tf.train.adam(lr); // which stands in for AdamW, and does a little less
}

export async function tensorflow(work: Workload): Promise<Contestant> {
  await tf.setBackend("wasm");
  const { settings, widths } = work;
  const isSoftmax = widths.at(-1) !== 1;
  const optimizer = optimizerFor(settings);
  const layers = tf.tidy(() =>
    work.weights.map((weights, layer) => ({
      b: tf.variable(tf.tensor(weights, widths.slice(layer, layer + 2))),
      bias: tf.variable(tf.zeros([widths[layer + 1]])),
    })),
  );
  const logits = (inputs: tf.Tensor) =>
    layers.reduce((a, layer, index) => {
      const name = index < layers.length - 1 ? settings.activation[0] : "linear";
      const z = tf.fused.matMul({ a, ...layer, activation: name === "relu" ? name : "linear" });
      return UNFUSED[name]?.(z) ?? z;
    }, inputs);
  const loss = (x: tf.Tensor, y: tf.Tensor): tf.Scalar =>
    isSoftmax
      ? tf.losses.softmaxCrossEntropy(y, logits(x))
      : tf.mul(tf.mean(tf.squaredDifference(tf.tanh(logits(x)), y)), 0.5);

  const held: tf.Tensor[] = [];
  return contestantFrom<tf.Tensor[]>(
    {
      hold({ rows, inputs, targets }) {
        held.push(...[inputs, targets].map((all) => tf.tensor(all, [rows, all.length / rows])));
        return held.slice(-2);
      },
      step: ([x, y]) => void optimizer.minimize(() => loss(x, y)),
      predict: ([x]) => tf.tidy(() => (isSoftmax ? tf.softmax : tf.tanh)(logits(x)).dataSync()),
      close() {
        tf.dispose([held, layers]);
        optimizer.dispose();
      },
    },
    work,
  );
}
