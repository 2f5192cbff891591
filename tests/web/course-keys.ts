// For each step of the course: a solution, as its hints give it, and a check of each figure in its
// text. A claim's name lists the figures that it covers. `run(changes)` trains to the step's end.
import { deviation, mean, min, pairs, range } from "d3-array";
import { expect } from "vitest";

const near = (value, wanted, within = 1e-4) =>
  expect(Math.abs(value - wanted), `${value} is not near ${wanted}`).toBeLessThanOrEqual(within);
const above = (value, bound) => expect(value).toBeGreaterThan(bound);
const below = (value, bound) => expect(value).toBeLessThan(bound);
const equal = (value, wanted) => expect(value).toEqual(wanted);

/** One step of plain descent moves a parameter by the rate times its gradient. */
async function gradientOf(run, index) {
  const [before, after] = [await run({ epoch: 0 }), await run({ epoch: 1 })];
  return (before.values[index] - after.values[index]) / before.work.experiment.settings.lr;
}

async function overSeeds(run, count, changes = {}) {
  const scores = [];
  for (const seed of range(1, count + 1))
    scores.push((await run({ ...changes, seed })).testAccuracy);
  return scores;
}

const gradientSpread = ({ history: [{ gradientSize }] }) => gradientSize.at(-1) / gradientSize[0];

export const KEYS = {
  neuron: [
    {
      solution: { weights: { 2: 0.5 } },
      "outputs 2.3": async (run) => near((await run()).output, 2.3),
    },
    { solution: { weights: { 1: 1 } } },
    { solution: { weights: { 2: 0 } } },
    { "settles near 85%": async (run) => near((await run()).testAccuracy, 0.85, 0.025) },
  ],
  layer: [
    { "4 × 3 = 12 weights, 15 in all": async (run) => equal((await run()).parameters, 15) },
    {
      solution: { weights: { 0: 0.4 } },
      "outputs 4.8, 1.21 and 2.385, of which one changes": async (run) => {
        const [before, after] = [await run(), await run({ weights: { 0: 0.4 } })];
        for (const [i, wanted] of [4.8, 1.21, 2.385].entries()) near(before.outputs[i], wanted);
        equal(after.outputs.slice(1), before.outputs.slice(1));
      },
    },
    {
      "3 examples of 4 inputs; 100 would need the same weights": async (run) => {
        equal((await run()).outputs.length, 9);
        equal((await run({ rows: range(100).map(() => [1, 2, 3, 4]) })).parameters, 4 * 3 + 3);
      },
    },
    {
      solution: { hidden: [6] },
      "9 parameters, and 4 more for a unit": async (run) => {
        equal([(await run()).parameters, (await run({ hidden: [3] })).parameters], [9, 13]);
      },
    },
  ],
  xor: [
    {
      "16 units do no better than a guess": async (run) => {
        const { units, testAccuracy } = await run();
        equal(units, 16);
        near(testAccuracy, 0.5, 0.15);
      },
    },
    {
      solution: { activation: ["relu"] },
      "tanh works too": async (run) =>
        above((await run({ activation: ["tanh"] })).testAccuracy, 0.95),
    },
    {
      solution: { hidden: [4] },
      "3 can be enough": async (run) => above((await run({ hidden: [3] })).testAccuracy, 0.95),
    },
    { solution: { features: ["x", "y", "xy"] } },
  ],
  descent: [
    {
      solution: { weights: { 0: 2, 1: 1 } },
      "the loss is 2.5, then 1; the line rises 4": async (run) => {
        const { trainLoss, targets } = await run();
        near(trainLoss, 2.5);
        near(targets[1] - targets[0], 4);
        near((await run({ weights: { 0: 1 } })).trainLoss, 1);
      },
    },
    {
      solution: {},
      "the gradient is −2, so one step gives 0.2": async (run) => {
        near(await gradientOf(run, 0), -2);
        near((await run({ epoch: 1 })).values[0], 0.2);
      },
    },
    {
      solution: { lr: 0.3 },
      "3 gets worse, 1 arrives at once, 2 bounces": async (run) => {
        const losses = (await run({ lr: 3 })).history.map((record) => record.train.loss);
        equal(
          losses,
          [...new Set(losses)].toSorted((a, b) => a - b),
        );
        near((await run({ lr: 1, epoch: 1 })).trainLoss, 0);
        near((await run({ lr: 2 })).trainLoss, 2.5);
      },
    },
    {
      solution: { lr: 0.1 },
      "fifty-fifty for everything has a loss of 0.69": async (run) => {
        const undecided = await run({ hidden: [], weights: { 0: 0, 1: 0, 2: 0 }, epoch: 0 });
        near(undecided.trainLoss, 0.69, 0.005);
      },
    },
  ],
  backpropagation: [
    {
      "a = 3, output 6, miss 4, loss 8, gradient 12": async (run) => {
        const { output, trainLoss } = await run({ epoch: 0 });
        equal([output, trainLoss], [6, 8]);
        near(await gradientOf(run, 2), 12, 0.001);
      },
    },
    {
      "deltas 4 and 8, gradient 16": async (run) => {
        for (const [index, wanted] of [
          [3, 4],
          [1, 8],
          [0, 16],
        ]) {
          near(await gradientOf(run, index), wanted, 0.001);
        }
      },
    },
    {
      "only the output's bias learns": async (run) => {
        const { values } = await run();
        equal(values.slice(0, 3), [-1.5, 0, 2]);
        above(values[3], 1);
      },
    },
    {
      "the output is 3, and the gradients 2 and 4": async (run) => {
        near((await run({ epoch: 0 })).output, 3);
        near(await gradientOf(run, 0), 2, 0.001);
        near(await gradientOf(run, 1), 4, 0.001);
      },
    },
    {
      "the second example gives −3, and the mean is −0.5": async (run) => {
        near(await gradientOf((more) => run({ ...more, rows: [[3, 1, 5]] }), 0), -3, 0.001);
        near(await gradientOf(run, 0), -0.5, 0.001);
      },
    },
    {
      "with 10 examples or any number, each hidden unit gets δ times its weight": async (run) => {
        const delta = await gradientOf(run, 8);
        near(await gradientOf(run, 4), 2 * delta, 0.001);
        near(await gradientOf(run, 5), -delta, 0.001);
      },
    },
    {},
    {
      solution: { weights: { 0: 1.51 } },
      "the loss goes from 8 to 8.16, by 16 × 0.01": async (run) =>
        near((await run({ weights: { 0: 1.51 } })).trainLoss, 8.16, 0.005),
    },
  ],
  moons: [
    {
      "400 examples are 12 batches of 32 and one of 16: 13 steps": async (run) => {
        const { trainCount, step } = await run({ epoch: 1 });
        equal([trainCount, step], [12 * 32 + 16, 13]);
      },
    },
    {
      solution: { batch: 16 },
      "5 steps against 250 with batches of 8": async (run) => {
        const small = await run({ batch: 8 });
        equal([(await run()).step, small.step], [5, 250]);
        above(small.testAccuracy, 0.8);
      },
    },
    {
      solution: { seed: 6 },
      "about a third of 20 seeds succeed, and the rest stall near 87%": async (run) => {
        const stalled = (await overSeeds(run, 20)).filter((score) => score < 0.95);
        near(20 - stalled.length, 7, 1);
        near(stalled.reduce((a, b) => a + b) / stalled.length, 0.87, 0.015);
      },
    },
    {
      solution: { hidden: [16] },
      "all of 10 seeds succeed": async (run) =>
        above(Math.min(...(await overSeeds(run, 10, { hidden: [16] }))), 0.95),
    },
  ],
  optimisers: [
    {
      "it zigzags; 0.1 diverges, and 0.01 crawls": async (run) => {
        const sides = [];
        for (const epoch of range(4)) sides.push(Math.sign((await run({ epoch })).values[0] - 1));
        equal(sides, [1, -1, 1, -1]);
        above((await run({ lr: 0.1 })).trainLoss, 1e6);
        above((await run({ lr: 0.01 })).trainLoss, 100 * (await run()).trainLoss);
      },
    },
    {
      "momentum gets much further": async (run) => {
        const plain = await run({ epoch: 100 });
        below((await run({ epoch: 100, optimizer: "momentum" })).trainLoss, plain.trainLoss / 100);
      },
    },
    {
      "the first step is diagonal": async (run) => {
        for (const optimizer of ["rmsprop", "adam"]) {
          const [w, b] = (await run({ optimizer, epoch: 1 })).values;
          near(3 - w, b + 3);
        }
      },
    },
    {
      solution: { optimizer: "adam" },
      "the others learn it too": async (run) => {
        for (const optimizer of ["momentum", "rmsprop", "adamw"])
          above((await run({ optimizer })).testAccuracy, 0.95);
      },
    },
  ],
  curve: [
    {},
    { solution: { hidden: [4] } },
    { "10 units stay above 0.4": async (run) => above((await run()).testRmse, 0.4) },
    {
      solution: { scaling: "standard", activation: ["tanh"], optimizer: "adam", lr: 0.03 },
      "the points scatter about the true curve by 0.09": async (run) => {
        const [noisy, exact] = [await run({ epoch: 0 }), await run({ noise: 0, epoch: 0 })];
        near(
          deviation(noisy.targets, (target, i) => target - exact.targets[i]),
          0.09,
          0.005,
        );
      },
    },
  ],
  depth: [
    { solution: { init: "xavier" } },
    {
      solution: { init: "he" },
      "8 layers start above 1,000 and blow up": async (run) => {
        const { layers, history, diverged } = await run();
        equal([layers, diverged], [8, true]);
        above(history[0].train.loss, 1000);
      },
    },
    {
      solution: { activation: ["relu"] },
      "slopes of 0.25 at most make the gradient over 10,000 times smaller": async (run) => {
        above(gradientSpread(await run({ epoch: 0 })), 10_000);
        above((await run({ activation: ["tanh"] })).testAccuracy, 0.95);
      },
    },
    { solution: { skip: true } },
  ],
  normalisation: [
    {
      solution: { norm: ["batch"] },
      "with it, a hidden bias of 8 trains as none does": async (run) => {
        const high = await run({ norm: ["batch"] });
        const none = await run({ norm: ["batch"], bias: 0, weights: { [high.parameters - 1]: 8 } });
        near(high.trainLoss, none.trainLoss, 0.001);
      },
    },
    {
      solution: { norm: ["batch"] },
      "the first layer's gradient grows a thousandfold": async (run) => {
        const first = async (more) => (await run({ ...more, epoch: 0 })).history[0].gradientSize[0];
        above(await first({ norm: ["batch"] }), 1000 * (await first({})));
      },
    },
    { solution: { norm: ["layer"] } },
  ],
  overfitting: [
    {
      "over 1,000 parameters score 100% on 50 points, and about 50% in the test": async (run) => {
        const { parameters, trainCount, trainAccuracy, testAccuracy } = await run();
        equal([trainCount, trainAccuracy], [50, 1]);
        above(parameters, 1000);
        near(testAccuracy, 0.5, 0.1);
      },
    },
    {
      "on 20 points, training error only falls with size, and test error makes a U": async (
        run,
      ) => {
        const sizes = [[], [1], [2], [4], [8], [16, 16], [32, 32, 32]];
        const ends = [];
        for (const hidden of sizes) {
          const runs = [];
          for (const seed of range(1, 6)) runs.push(await run({ hidden, seed }));
          equal(runs[0].trainCount, 20);
          ends.push(["trainRmse", "testRmse"].map((figure) => mean(runs, (each) => each[figure])));
        }
        for (const [before, after] of pairs(ends)) below(after[0], before[0]);
        const best = min(ends, ([, tested]) => tested);
        for (const [, tested] of [ends[0], ends.at(-1)]) above(tested, 1.2 * best);
      },
    },
    {
      solution: { epoch: 30 },
      "the test loss on 30 points falls, then rises": async (run) => {
        const { trainCount, testLoss, history } = await run();
        equal(trainCount, 30);
        above(Math.min(testLoss, history[0].test.loss), 0.5);
      },
    },
    {
      solution: { lambda: 0.03 },
      "0.01 works too, and 1 underfits": async (run) => {
        below((await run({ lambda: 0.01 })).testLoss, 0.4);
        below((await run({ lambda: 1 })).trainAccuracy, 0.7);
      },
    },
    {
      solution: { subset: 1000 },
      "the training score falls, and both are near 90%": async (run) => {
        const many = await run({ subset: 1000 });
        below(many.trainAccuracy, (await run()).trainAccuracy);
        for (const score of [many.trainAccuracy, many.testAccuracy]) near(score, 0.9, 0.025);
      },
    },
  ],
  confusion: [
    {
      "about 87%, with recalls over 90% but for one of about 70%": async (run) => {
        const { accuracy, perClass } = (await run()).test;
        near(accuracy, 0.87, 0.02);
        above(Math.min(perClass[0].recall, perClass[1].recall), 0.9);
        near(perClass[2].recall, 0.7, 0.04);
      },
    },
    {
      solution: { hidden: [2] },
      "with 1 ill in 100, calling all healthy is 99% accurate and finds nobody": async (run) => {
        const points = range(100).map((i) => ({ x: 40 * i, y: 0, label: Number(i === 0) }));
        const healthy = { hidden: [], weights: { 0: 0, 1: 0, 2: -1 } };
        const { train } = await run({ data: "empty", test: 0, points, ...healthy, epoch: 0 });
        near(train.accuracy, 0.99);
        equal(train.perClass[1].recall, 0);
      },
    },
    {
      "at 3, recall is 100% and precision about 70%": async (run) => {
        const ill = async (bias) =>
          (await run({ weights: { 2: bias }, epoch: 0 })).test.perClass[1];
        const [plain, eager] = [await ill(0), await ill(3)];
        equal([plain.recall < 1, eager.recall], [true, 1]);
        near(eager.precision, 0.7, 0.02);
      },
    },
    {
      "over 97% of 1s; mistakes gather among 4, 7 and 9, and 3, 5 and 8": async (run) => {
        const { perClass, confusion } = (await run()).test;
        above(perClass[1].recall, Math.max(0.97, perClass[5].recall, perClass[8].recall));
        const mistakes = range(100).filter((cell) => cell % 11 !== 0);
        const [worst] = mistakes.toSorted((a, b) => confusion[b] - confusion[a]);
        expect(String(worst)).toMatch(/^([479]{2}|[358]{2})$/);
      },
    },
  ],
  digits: [
    {
      "28 × 28 = 784 inputs read about 88%": async (run) => {
        const { parameters, testAccuracy } = await run();
        equal(parameters, (28 * 28 + 1) * 10);
        near(testAccuracy, 0.88, 0.01);
      },
    },
    {
      solution: { hidden: [128] },
      "about 92%": async (run) => near((await run({ hidden: [128] })).testAccuracy, 0.92, 0.01),
    },
    {},
    {
      solution: { affine: 0.5, elastic: 0.5 },
      "from about 84% to about 91%": async (run) => {
        near((await run()).testAccuracy, 0.84, 0.012);
        near((await run({ affine: 0.5, elastic: 0.5 })).testAccuracy, 0.91, 0.012);
      },
    },
  ],
  seeing: [
    {},
    {},
    {},
    {
      "about 92% both times": async (run) => {
        for (const permute of [false, true])
          near((await run({ permute })).testAccuracy, 0.92, 0.01);
      },
    },
  ],
  autoencoder: [
    { "the RMSE is about 0.5": async (run) => near((await run()).testRmse, 0.5, 0.05) },
    { "from about 0.5 to about 0.4": async (run) => near((await run()).testRmse, 0.4, 0.05) },
    {
      solution: { hidden: [128, 16, 128] },
      "an image has 784 pixels": async (run) =>
        equal((await run({ hidden: [], epoch: 0 })).parameters, 785 * 784),
    },
    {},
  ],
  debugging: [
    { solution: { lr: 0.1 }, "it overflows": async (run) => equal((await run()).diverged, true) },
    {
      solution: { bias: 0 },
      "no gradient reaches the hidden layers": async (run) =>
        equal([...(await run()).history.at(-1).gradientSize].slice(0, 2), [0, 0]),
    },
    {
      solution: { lambda: 0.001 },
      "the weights shrink to nothing": async (run) =>
        below(Math.max(...(await run()).history.at(-1).weightSize), 0.01),
    },
    {},
  ],
};
