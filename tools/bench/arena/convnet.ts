/** ConvNetJS, which is plain JavaScript and takes one example at a time. */

import { Net, Trainer, Vol } from "convnetjs";
import { type Contestant, contestantFrom, type Workload } from "./contestant";

/** Gives nothing for an optimiser or an activation that ConvNetJS lacks. */
export async function convnet(work: Workload): Promise<Contestant | undefined> {
  const { settings, widths } = work;
  const [activation] = settings.activation;
  if (!["sgd", "momentum"].includes(settings.optimizer)) return;
  if (!["relu", "tanh", "sigmoid", "linear"].includes(activation)) return;
  const outputs = widths[widths.length - 1];
  const dense = (units: number, name: string) => ({
    type: "fc",
    num_neurons: units,
    activation: name === "linear" ? undefined : name,
  });
  const net = new Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: widths[0] },
    ...settings.hidden.map((units) => dense(units, activation)),
    ...(outputs > 1
      ? [{ type: "softmax", num_classes: outputs }]
      : [dense(1, "tanh"), { type: "regression", num_neurons: 1 }]),
  ]);
  if (outputs === 1) net.layers.splice(-2, 1); // the dense layer that "regression" brings along
  net.layers
    .filter((layer) => layer.filters)
    .forEach(({ filters = [], biases }, layer) => {
      biases.w.fill(0);
      work.weights[layer].forEach((weight, i) => {
        filters[i % filters.length].w[Math.floor(i / filters.length)] = weight;
      });
    });
  const trainer = new Trainer(net, {
    learning_rate: settings.lr,
    momentum: settings.optimizer === "momentum" ? settings.momentum : 0,
    batch_size: work.batches[0].rows,
  });

  return contestantFrom<{ input: Vol; target: number | number[] }[]>(
    {
      hold: ({ rows, inputs, targets }) =>
        Array.from({ length: rows }, (_, row) => {
          const wanted = [...targets.subarray(row * outputs, (row + 1) * outputs)];
          const input = new Vol([...inputs.subarray(row * widths[0], (row + 1) * widths[0])]);
          return { input, target: outputs > 1 ? wanted.indexOf(1) : wanted };
        }),
      step(examples) {
        for (const { input, target } of examples) trainer.train(input, target);
      },
      predict(examples) {
        const values = new Float64Array(examples.length * outputs);
        for (let i = 0; i < examples.length; i++) {
          values.set(net.forward(examples[i].input).w, i * outputs);
        }
        return values;
      },
      close() {},
    },
    work,
  );
}
