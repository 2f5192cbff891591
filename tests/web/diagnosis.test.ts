import { describe, expect, test } from "vitest";
import { verdictOn } from "../../web/src/app/layers/check";
import { remediesFor, remedyFor } from "../../web/src/engine/remedies";
import { remedyWords } from "../../web/src/engine/remedy-words";
import { reportOn } from "../../web/src/engine/report";
import { Session } from "../../web/src/engine/session";
import { testedRemedy } from "../../web/src/engine/tested-remedy";
import { restarted } from "../../web/src/experiment/experiment";
import { readLink } from "../../web/src/experiment/link";
import { adjust } from "../../web/src/experiment/resolve";
import { diagnosisText } from "../../web/src/i18n/diagnosis";
import { LANGUAGES, language } from "../../web/src/i18n/language";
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
  "no-gradient": ["activation=step", "data=sine&activation=tanh,step&optimizer=sgd"],
  "dead-units": [
    "data=circle&activation=relu&bias=-3",
    "data=circle&activation=relu&bias=-10&stop=60",
  ],
  saturated: ["data=circle&bias=10&optimizer=sgd"],
  "rate-too-high": [
    "data=spiral&activation=relu&lr=3",
    "preset=saturated&stop=120",
    "data=sine&activation=relu&optimizer=sgd&lr=0.5",
  ],
  "weights-too-large": [
    "data=circle&optimizer=sgd&hidden=16,16,16,16,16,16,16,16&activation=relu&init=normal",
    "preset=digits-full-batch&subset=1000&testSubset=100&stop=100",
  ],
  "penalty-too-strong": [
    "data=spiral&activation=relu&penalty=l2&lambda=0.1&stop=300",
    "data=spiral&activation=relu&penalty=l1&lambda=0.03&stop=300",
    "data=plane&hidden=&penalty=l2&lambda=3",
    "data=circle&optimizer=adamw&decay=10",
  ],
  "kinks-outside-data": [
    "preset=wave-stuck&stop=1000",
    "data=sine&hidden=8&activation=leaky&bias=8",
  ],
  "too-few-units": [
    "data=mnist&hidden=3,4&stop=2",
    "preset=digits&hidden=3,4&subset=10000&testSubset=100&stop=10",
    "data=circle&hidden=2",
    "data=sine&hidden=1&activation=relu&stop=600",
  ],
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

function remedyOf(work, finding, locked = []) {
  const moment = { epoch: work.experiment.settings.stop, batch: 0 };
  return testedRemedy(engine, { ...work, moment }, finding, locked);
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

  test("has a sentence, and words for each remedy, in both languages", async () => {
    const { evidence } = await examine(workOf(experiments[0]));
    const { settings } = workOf(experiments[0]).experiment;
    for (const each of LANGUAGES.toReversed()) {
      language.value = each;
      const sentence = diagnosisText().findings[code]({
        ...evidence,
        place: "P",
        classifies: true,
      });
      expect(sentence).not.toMatch(/undefined|NaN|–/);
      for (const patch of remediesFor(evidence, settings, [])) {
        expect(remedyWords(patch, settings)).toMatch(/^(Try |试试：)\S/);
        expect(remedyWords(patch, settings)).not.toMatch(/true|false|none|undefined/i);
      }
    }
  });
});

test("a symptom follows the rate that caused it, and a penalty's is left out", async () => {
  const codesOf = async (keys) => (await examine(workOf(keys))).findings;
  expect(await codesOf(AILING["rate-too-high"][0])).toEqual(["rate-too-high", "dead-units"]);
  expect(await codesOf(AILING["rate-too-high"][1])).toEqual(["rate-too-high", "saturated"]);
  expect(await codesOf(AILING["penalty-too-strong"][0])).toEqual(["penalty-too-strong"]);
});

test("the stuck wave ends as its description says: a V, with one kink far inside", async () => {
  const session = await play("preset=wave-stuck");
  const values = [...session.run.parameters()];
  const kinks = values.slice(0, 10).map((weight, unit) => -values[10 + unit] / weight);
  const inside = kinks.filter((x) => x > 0.1 && x < 0.9);
  expect(inside).toHaveLength(1);
  const xs = new Float32Array([0, inside[0], 1]);
  const [left, tip, right] = engine.core.predictRows(session.run, xs);
  expect(Math.min(left, right) - tip).toBeGreaterThan(0.5);
  session.close();
});

describe("a remedy", () => {
  const ailing = async (keys) => {
    const work = workOf(keys);
    return { work, settings: work.experiment.settings, finding: (await examine(work)).evidence };
  };

  test("keeps a key that it does not change, and only its words leave that out", async () => {
    const keys = `data=sine&${layers(10)}&activation=sigmoid&optimizer=sgd&stop=1000`;
    const { work, settings, finding } = await ailing(keys);
    const patch = remedyFor(finding, settings);
    expect([settings.init, patch.init]).toEqual(["xavier", "xavier"]);
    expect(remedyWords(patch, settings)).toBe("Try ReLU, skip connections, rate 0.01, clipping");
    const after = await examine({ ...work, experiment: restarted(work.experiment, 0, patch) });
    expect(after.test.rmse).toBeLessThan(0.25);
  });

  test("names fresh weights when they replace given ones", async () => {
    const { settings, finding } = await ailing(AILING.symmetric[1]);
    expect(remedyWords(remedyFor(finding, settings), settings)).toBe("Try Xavier weights");
  });

  test("gives way to another when the best guess does not help", async () => {
    const { work, settings, finding } = await ailing(
      "data=xor&hidden=8,8,8&activation=sigmoid&optimizer=sgd&init=zeros&stop=60",
    );
    const accuracyWith = async (patch) =>
      (await examine({ ...work, experiment: restarted(work.experiment, 0, patch) })).test.accuracy;
    expect(await accuracyWith(remedyFor(finding, settings))).toBeLessThan(0.6);
    expect(await accuracyWith(await remedyOf(work, finding))).toBeGreaterThan(0.9);
  });

  test("is not offered when none helps", async () => {
    // At no rate does a straight line fit a parabola.
    const { work, settings, finding } = await ailing(
      "data=parabola&hidden=&lr=0.00001&weights=0,0",
    );
    expect(remediesFor(finding, settings, []).length).toBeGreaterThan(1);
    expect(await remedyOf(work, finding)).toBeUndefined();
  });

  test("is the untried best guess when a try would take too long", async () => {
    const work = workOf("data=mnist&lr=0.0000001&stop=20");
    const finding = { code: "rate-too-low", layer: 0, value: 1e-7, reference: 30 };
    const trial = { ...work, moment: { epoch: 5, batch: 0 } };
    expect(await testedRemedy(undefined, trial, finding, [])).toEqual({ lr: 0.001 });
    expect(await testedRemedy(undefined, trial, finding, ["lr"])).toBeUndefined();
  });

  test("works round a locked key, or else is not offered", async () => {
    const { work, finding } = await ailing(AILING["rate-too-high"][2]);
    const patch = await remedyOf(work, finding, ["lr", "optimizer"]);
    expect(patch).toEqual({ clip: 1 });
    expect(await remedyOf(work, finding, ["lr", "optimizer", "clip"])).toBeUndefined();
  });

  test("never moves a locked key, not even by way of its default", async () => {
    const keys = ["lr", "init", "activation", "hidden", "optimizer", "scaling", "loss", "weights"];
    let patches = 0;
    for (const [code, experiments] of Object.entries(AILING)) {
      for (const { settings } of experiments.map((each) => workOf(each).experiment)) {
        for (const key of [...keys, "lambda", "validation"]) {
          const finding = { code, layer: 0, value: 1, reference: 0 };
          const guess = remedyFor(finding, settings, [key]);
          for (const patch of [guess, ...remediesFor(finding, settings, [key])]) {
            expect(adjust(settings, patch)[key]).toEqual(settings[key]);
            patches++;
          }
        }
      }
    }
    expect(patches).toBeGreaterThan(500);
  });
});

test.each([
  ["data=wave&optimizer=sgd&lr=1000&stop=50", /^The gradients cannot be checked here/],
  [`${layers(6)}&activation=sine&lr=100&batch=full&stop=20`, /^The gradients cannot be checked/],
  ["data=wave&optimizer=sgd&stop=50", /^Backpropagation agrees .* all 97 parameters[^.]*\.$/],
])("the gradient check of %s says %s", async (keys, verdict) => {
  const session = await play(keys);
  expect(verdictOn({ epoch: 0, layers: engine.core.checkGradient(session.run) })).toMatch(verdict);
  session.close();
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
