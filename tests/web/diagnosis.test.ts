import { describe, expect, test } from "vitest";
import { remedyFor } from "../../web/src/engine/remedies";
import { reportOn } from "../../web/src/engine/report";
import { Session } from "../../web/src/engine/session";
import { restarted } from "../../web/src/experiment/experiment";
import { readLink } from "../../web/src/experiment/link";
import { engine, play } from "./engine";

const layers = (count) => `hidden=${Array(count).fill(8)}`;
const typed = (task, rows) => `data=rows&task=${task}&rows=${rows}&stop=1000`;

const AILING = {
  diverged: [
    "data=sine&activation=relu&optimizer=sgd&lr=10",
    "optimizer=sgd&lr=1&penalty=l2&lambda=3",
    "optimizer=adamw&lr=0.1&decay=30",
  ],
  oscillating: ["hidden=&optimizer=sgd&lr=30&batch=4", "data=circle&hidden=&optimizer=sgd&lr=10"],
  "rate-too-low": ["optimizer=sgd&lr=0.0001", "data=circle&lr=0.00001", "data=sine&lr=0"],
  "vanishing-gradients": [
    `${layers(10)}&activation=sigmoid&optimizer=sgd`,
    `data=sine&${layers(7)}&activation=sigmoid&optimizer=sgd`,
  ],
  "dead-units": [
    "data=circle&activation=relu&bias=-3",
    "data=circle&activation=relu&bias=-10&stop=60",
    "data=spiral&activation=relu&lr=3",
  ],
  saturated: ["data=circle&bias=10&optimizer=sgd", "preset=saturated&stop=120"],
  symmetric: ["data=xor&init=zeros", `data=xor&hidden=4&weights=${Array(17).fill(0.5)}`],
  "linear-model": ["data=circle&hidden=", "data=xor&activation=linear", "data=parabola&hidden="],
  "unscaled-inputs": [
    `${typed("regression", "1000,1;2000,4;3000,9;4000,16;5000,25")}&optimizer=sgd`,
    typed("classification", "1000,0;1100,0;1200,1;1300,1;1400,0;1500,0"),
  ],
  overfitting: [
    "data=sine&count=30&noise=0.4&test=50&hidden=16,16&activation=relu&stop=600",
    "data=noise&dimensions=30",
  ],
};

const workOf = (keys) => readLink(`#stop=200&${keys}`);

async function examine(work) {
  const session = await play(work);
  try {
    const report = reportOn(session, work.view);
    return { ...report, evidence: engine.core.diagnose(session.run)[0] };
  } finally {
    session.close();
  }
}

describe.each(Object.entries(AILING))("%s", (code, experiments) => {
  test.each(experiments)("is raised by %s, and its remedy clears it and helps", async (keys) => {
    const work = workOf(keys);
    const before = await examine(work);
    expect(before.findings[0]).toBe(code);

    const remedy = remedyFor(before.evidence, work.experiment.settings);
    const after = await examine({ ...work, experiment: restarted(work.experiment, 0, remedy) });
    expect(after.findings).not.toContain(code);
    const split = code === "overfitting" ? "test" : "train";
    const error = (report) => report[split].rmse ?? report[split].loss;
    expect(error(after)).toBeLessThan(error(before));
  });
});

test("a divergence names the penalty only when rate × penalty is its cause", async () => {
  const [byRate, byPenalty] = await Promise.all(
    AILING.diverged.slice(0, 2).map((keys) => examine(workOf(keys))),
  );
  expect(byRate.evidence).toMatchObject({ value: 10, reference: 0 });
  expect(byPenalty.evidence).toMatchObject({ value: 1, reference: 3 });
});

test.each(["noise=0.6", "data=gauss&hidden=&noise=0.6", "data=plane&hidden=&noise=0.6"])(
  "noise that no network could fit raises nothing: %s",
  async (keys) => expect((await examine(workOf(keys))).findings).toEqual([]),
);

test("findings are the same after a rewind as on the way there", async () => {
  const session = await Session.open(engine, workOf(AILING.oscillating[0]));
  const findingsAt = (epoch) => {
    session.playTo({ epoch });
    return engine.core.diagnose(session.run);
  };
  const epochs = [0, 3, 40, 120];
  const forwards = epochs.map(findingsAt);
  expect(epochs.toReversed().map(findingsAt).reverse()).toEqual(forwards);
  expect(forwards.map((found) => found.length)).toEqual([0, 0, 1, 1]);
  session.close();
});

test("ten sigmoid layers lose their gradient, and ReLU with skip connections keeps it", async () => {
  const [fading, cured] = await Promise.all(
    ["activation=sigmoid", "activation=relu&skip=true&lr=0.01"].map((keys) =>
      play(workOf(`${layers(10)}&optimizer=sgd&${keys}`)),
    ),
  );
  const sizesIn = (session) => [...session.history[0].gradientSize];
  const sizes = sizesIn(fading);
  for (let layer = 1; layer + 2 < sizes.length; layer++) {
    expect(sizes[layer]).toBeLessThan(sizes[layer + 2] / 2);
  }
  expect(sizes[0] / sizes[10]).toBeLessThan(1e-4);
  expect(Math.min(...sizesIn(cured)) / Math.max(...sizesIn(cured))).toBeGreaterThan(0.03);
  expect(fading.history.at(-1).test.quality).toBeLessThan(0.6);
  expect(cured.history.at(-1).test.quality).toBeGreaterThan(0.95);
  for (const session of [fading, cured]) session.close();
});
