// A seeded sample of experiments, drawn from the table of settings. Nothing is drawn and then dropped.
import seedrandom from "seedrandom";
import { ACTIVATION_NAMES } from "../../web/src/experiment/activations";
import { DATA_NAMES, DATA_SETS } from "../../web/src/experiment/data-sets";
import { withActions } from "../../web/src/experiment/experiment";
import { hashOf } from "../../web/src/experiment/hash";
import { packExamples } from "../../web/src/experiment/own-examples";
import { adjust, applies, difference, resolve } from "../../web/src/experiment/resolve";
import { FEATURES, NORMS, SETTING_KEYS, SETTINGS } from "../../web/src/experiment/settings";
import { packTable } from "../../web/src/experiment/table";
import { packTensors } from "../../web/src/experiment/tensors";
import { workFrom } from "../../web/src/experiment/work";
import { play } from "../web/engine";

const HOSTILE = ['=1+"x"', "a\nb'''\"\"\"", "<img src=x>\\", "{n}\u2028名"];

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const SHAPES = [[], [3], [5, 5], [4, 6], [6, 6, 6], [4, 4, 3], [50, 50]];

export const optionsOf = (key) => {
  const { expected } = SETTINGS[key].field.item ?? SETTINGS[key].field;
  return expected.kind === "flag" ? [true, false] : expected.options;
};

class Drawer {
  assets = new Map();

  constructor(seed, isGentle) {
    this.random = seedrandom(seed);
    this.isGentle = isGentle;
  }

  below = (count) => Math.floor(this.random() * count);
  oneOf = (items) => items[this.below(items.length)];
  numbers = (count) => times(count, () => Math.round(this.random() * 200 - 100) / 100);

  keep(bytes) {
    this.assets.set(hashOf(bytes), bytes);
    return hashOf(bytes);
  }

  /** A value for a setting, given those above it. Sizes are kept small. */
  valueFor(key, s) {
    const { oneOf, below } = this;
    const isImages = DATA_SETS[s.data].origin === "images";
    const perLayer = (values) => times(oneOf([1, s.hidden.length || 1]), () => oneOf(values));
    const own = {
      rows: () => times(5 + below(8), (i) => [...this.numbers(2), i % 2]),
      dimensions: () => 1 + below(4),
      classes: () => (isImages ? 10 : 2 + below(3)),
      count: () => 40 + below(80),
      test: () => oneOf([0, 10, 30, 50]),
      subset: () => (isImages ? 100 + below(200) : oneOf([0, 0, 30])),
      generated: () => 50 + below(50),
      own: () =>
        this.keep(
          packExamples([{ image: Uint8Array.from(times(784, () => below(256))), label: 3 }]),
        ),
      pgSeed: () => String(this.random()),
      testSubset: () => 50 + below(50),
      features: () => times(1 + below(5), () => oneOf(FEATURES)),
      hidden: () => oneOf(SHAPES),
      activation: () => perLayer(ACTIVATION_NAMES),
      norm: () => perLayer(NORMS),
      bias: () => oneOf([-0.1, 0.01, 0.1, 1]),
      dataSeed: () => below(1000),
      seed: () => oneOf([below(1000), below(1000), 2 ** 32 - 1]),
      lr: () => SETTINGS.lr.default(s) * oneOf(this.isGentle ? [0.01, 0.03] : [0.3, 1, 3]),
      batch: () => oneOf([4, 7, 16, 32, 0]),
      decay: () => oneOf([0, 0.1, 1]),
      lambda: () => oneOf([0.001, 0.01, 0.1]),
      dropout: () => perLayer([0, 0.2, 0.5]),
      stop: () => 5 + below(20),
      period: () => 1 + below(8),
      patience: () => oneOf([0, 0, 1, 3]),
    }[key];
    // Each of the three is usually off, so that some runs on images have no distortion at all.
    if (["affine", "elastic", "thickness"].includes(key) && this.random() < 0.6) return 0;
    if (key === "mirror") return this.random() < 0.2;
    return own ? own() : oneOf(optionsOf(key) ?? SETTINGS[key].stops ?? [s[key]]);
  }

  /** Each of `keys` is left alone half of the time, and always where its value would clash. */
  patchFor(keys, start, always) {
    const patch = {};
    let settings = start;
    for (const key of keys) {
      if (!applies(key, settings) || (!always.includes(key) && this.random() < 0.5)) continue;
      const value = this.valueFor(key, settings);
      if (SETTINGS[key].clash?.(value, settings)) continue;
      patch[key] = value;
      settings = adjust(start, patch);
    }
    return settings;
  }

  sourceFor({ data, task, dimensions, classes }) {
    if (data === "images") {
      const idx = (header, body) => ({ values: Uint8Array.from([...header, ...body]) });
      const pixels = times(60 * 784, () => (this.random() < 0.2 ? this.below(256) : 0));
      const images = idx([0, 0, 8, 3, 0, 0, 0, 60, 0, 0, 0, 28, 0, 0, 0, 28], pixels);
      const labels = idx(
        [0, 0, 8, 1, 0, 0, 0, 60],
        times(60, (i) => i % 10),
      );
      return this.keep(packTensors({}, { images, labels }));
    }
    const inputs = HOSTILE.slice(0, dimensions);
    const targetCount = task === "regression" ? 1 + (dimensions % 3) : 1;
    const names = {
      columns: inputs.map((name) => ({ name, categories: [] })),
      inputs,
      targets: HOSTILE.slice(1, 1 + targetCount),
      classes: task === "classification" ? HOSTILE.slice(0, classes) : [],
    };
    const values = Float32Array.from(this.numbers(70 * dimensions), (value, i) =>
      i % 11 === 5 ? Number.NaN : 2 * value + 1,
    );
    const targets = Float32Array.from(
      times(70 * targetCount, (i) => i % (targetCount > 1 ? 7 : classes)),
    );
    return this.keep(packTable({ names, values, targets }));
  }

  /** Points, weights, units and settings, at step 0 or at any of the first few steps. */
  changed(experiment, parameterCount) {
    const { oneOf, below } = this;
    const { hidden, task, dimensions, data, patience, outputs } = experiment.settings;
    const takesPoints =
      task !== "none" &&
      data !== "table" &&
      outputs === 1 &&
      (dimensions === 2 || (dimensions === 1 && task === "regression"));
    const labels = task === "classification" && data !== "rows" ? oneOf([2, 2, 4]) : 2;
    const point = () => ({ kind: "add", x: below(4096), y: below(4096), label: below(labels) });
    const live = SETTING_KEYS.filter(
      (key) => SETTINGS[key].isLive || (key === "stop" && !patience),
    );
    let { settings } = experiment;
    const makers = [
      () => [{ kind: "weight", index: below(parameterCount), value: this.numbers(1)[0] }],
      () =>
        hidden.length
          ? [{ kind: "unit", layer: below(hidden.length), unit: below(3), on: below(4) === 0 }]
          : [],
      () => (takesPoints ? times(6, point) : []),
      () =>
        takesPoints
          ? [
              point(),
              {
                kind: "erase",
                index: 0,
                added: DATA_SETS[data].origin === "hand" || below(2) === 0,
              },
            ]
          : [],
    ];
    const retune = () => {
      const before = settings;
      settings = this.patchFor(live, before, ["lr"]);
      return [{ kind: "settings", patch: difference(before, settings) }];
    };
    let result = experiment;
    if (DATA_SETS[data].origin === "hand") result = withActions(result, 0, times(40, point));
    if (below(3) === 0) result = withActions(result, 0, oneOf(makers)());
    for (let left = task === "none" ? 0 : oneOf([0, 0, 2, 5]), step = 0; left > 0; left--) {
      step += 1 + below(this.isGentle ? 8 : 2);
      result = withActions(result, step, oneOf([...makers, retune, retune])());
    }
    return result;
  }

  async draw(data) {
    const keys = SETTING_KEYS.filter((key) => !["data", "source", "weights", "from"].includes(key));
    const always = ["rows", "task", "count", "subset", "testSubset", "lr", "optimizer", "hidden"];
    let settings = this.patchFor(keys, resolve({ data }), always);
    if (applies("source", settings))
      settings = adjust(settings, { source: this.sourceFor(settings) });

    const start = await play(workFrom(settings, this.assets), 0);
    const count = start.run.parameterCount();
    start.close();
    const given = this.numbers(count).map((value) => value / 4 + 0);
    const starts = this.below(6);
    if (starts === 0 && count < 10_000) settings = adjust(settings, { weights: given });
    if (starts === 1) {
      const from = this.keep(packTensors({}, { parameters: { values: new Float32Array(given) } }));
      settings = adjust(settings, { from });
    }
    const work = workFrom(settings, this.assets);
    return { ...work, experiment: this.changed(work.experiment, count) };
  }
}

/** Goes round the data sets, with a second turn for those that have the most settings. */
export async function sampleOf(name, count, isGentle) {
  const round = [...DATA_NAMES, "table", "rows", "empty", "gauss", "mnist"];
  const sample = [];
  for (let i = 0; i < count; i++) {
    sample.push(await new Drawer(`${name} ${i}`, isGentle).draw(round[i % round.length]));
  }
  return sample;
}
