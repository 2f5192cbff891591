import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { finish, metricsOf } from "../../web/src/engine/evaluation";
import { modelOf } from "../../web/src/engine/queries/exports";
import { readLink } from "../../web/src/experiment/link";
import { adjust, textOf } from "../../web/src/experiment/resolve";
import { packTensors } from "../../web/src/experiment/tensors";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { writeOnnx } from "../../web/src/io/model/onnx";
import { encodeModel } from "../../web/src/io/model/onnx-schema";
import { assemble, parametersOf } from "../../web/src/io/model/reading/perceptron";
import { writeSafetensors } from "../../web/src/io/model/safetensors";
import { namesOf } from "../../web/src/io/names";
import { glassnet, reportOf, scratchFolder } from "./command";
import { play } from "./engine";
import { fuzz, patience } from "./fuzzing";
import { dataFor, EXPECTED, FOLDER, fitted, fixture, outputsOf, read } from "./models";

/** Relative for a regression's large outputs, of which float32 holds seven digits. */
const largestGap = (actual, wanted) =>
  Math.max(...wanted.map((value, i) => Math.abs(actual[i] - value) / Math.max(Math.abs(value), 1)));

const failure = (promise) => promise.then(() => "It was accepted.", explain);

test.for(Object.keys(EXPECTED))("%s gives its own library's outputs, unaided", async (name) => {
  const { target, scale, hidden, activation, outputs, isApproximate } = EXPECTED[name];
  const fit = await fitted(fixture(name), dataFor(target));
  const { settings } = fit.experiment;
  expect([settings.hidden, textOf("activation", settings.activation)]).toEqual([
    hidden,
    activation,
  ]);
  expect([fit.chosen.scale, fit.chosen.fits]).toEqual([scale === "byte" ? "raw" : scale, true]);
  const actual = await outputsOf(fit);
  expect(actual).toHaveLength(outputs.flat().length);
  expect(largestGap(actual, outputs.flat())).toBeLessThan(isApproximate ? 0.05 : 1e-5);
  expect(fit.notes.map(({ code }) => code)).not.toContain("left-out");
});

test.for([
  ["torch-batch.safetensors", "batch", []],
  ["torch-batch-11.onnx", "batch", []],
  ["torch-layer-11.onnx", "layer", []],
  ["keras-batch-after.npz", "none", ["folded"]],
  ["torch-layer-after.onnx", "none,layer", ["added"]],
])("%s has the normalisation %s", async ([name, norm, notes]) => {
  const fit = await fitted(fixture(name), dataFor("kind"));
  expect(textOf("norm", fit.experiment.settings.norm)).toBe(norm);
  expect(fit.notes.map(({ code }) => code)).toEqual(notes);
});

test("a model's outputs follow the data's order of classes, if it names them", async () => {
  const fit = await fitted(
    fixture("sklearn-pipeline.onnx"),
    dataFor("kind", ["oak", "ash", "elm"]),
  );
  const wanted = EXPECTED["sklearn-pipeline.onnx"].outputs.flatMap(([a, b, c]) => [c, a, b]);
  expect(largestGap(await outputsOf(fit), wanted)).toBeLessThan(1e-5);
  const pair = await fitted(fixture("sklearn-two-classes.onnx"), dataFor("tall", ["1", "0"]));
  const others = EXPECTED["sklearn-two-classes.onnx"].outputs.map(([share]) => 1 - share);
  expect(largestGap(await outputsOf(pair), others)).toBeLessThan(1e-5);
});

test("the user's choice overrules the best fit, and the test rows have no say in that", async () => {
  const file = fixture("torch-digits.safetensors");
  const best = await fitted(file, dataFor("digit"));
  const other = await fitted(file, readLink("#data=mnist&testSubset=7"), { activation: "sine" });
  expect(other.experiment.settings.activation).toEqual(["sine"]);
  expect(other.tries.filter(({ activation }) => activation !== "sine")).toEqual(best.tries);
});

const linear = (name, units, inputs, fill = (i) => Math.sin(i * i)) => ({
  [`${name}.weight`]: {
    values: new Float32Array(units * inputs).map((_, i) => fill(i)),
    shape: [units, inputs],
  },
  [`${name}.bias`]: { values: new Float32Array(units) },
});
const packed = (tensors) => new File([packTensors({}, tensors)], "model.safetensors");

test("a model that has learnt nothing is said to fit nothing, and gets the usual choices", async () => {
  const file = packed({ ...linear("10", 10, 16), ...linear("2", 16, 784) });
  const { chosen } = await fitted(file, dataFor("digit"));
  expect(chosen).toMatchObject({ fits: false, activation: "relu", scale: "unit" });
});

test("weights load from a file whose metadata is null, as MLX writes it", async () => {
  const header = Buffer.from(
    '{"__metadata__":null,"fc.bias":{"data_offsets":[0,4],"dtype":"F32","shape":[1]},"fc.weight":{"data_offsets":[4,12],"dtype":"F32","shape":[1,2]}}',
  );
  const parts = [BigUint64Array.of(BigInt(header.length)), header, Float32Array.of(3, 1, 2)];
  const fit = await fitted(new File(parts, "m"), readLink("#data=rows&rows=10,100"));
  expect(await outputsOf(fit, 1)).toEqual([213]);
});

test.for([
  "data=spiral&classes=3&hidden=5,5,5&skip=true&activation=gelu,sine,mish&features=x,xy,siny",
  "data=xor&hidden=4,4&norm=none,batch&activation=leaky&output=tanh",
  "data=moons&hidden=4&activation=step&output=softmax&scaling=range",
  "data=sine&hidden=&loss=absolute",
  "data=hills&hidden=7&activation=sigmoid&output=tanh",
  "data=mnist&subset=300&testSubset=5&hidden=12&activation=tanh&permute=true",
  "data=mnist&subset=100&testSubset=5&hidden=3&task=autoencoder",
])("Glassnet's own exports of %s come back whole, on another network", async (keys) => {
  const session = await play(`#${keys}`, 2);
  const model = modelOf(session);
  const { assets, fingerprint } = session;
  const { loss } = finish(metricsOf(session, "train"));
  session.close();
  const data = readLink(
    `#${keys.replace(/&(hidden|skip|activation|features|norm|output|permute)=[^&]*/g, "")}`,
  );
  for (const write of [writeSafetensors, writeOnnx]) {
    const fit = await fitted(new File([write(model, namesOf(model, assets))], "model"), data);
    expect([fit.tries.length, fit.notes]).toEqual([1, []]);
    const back = await play({ ...fit, moment: { epoch: 0, batch: 0 } });
    if (write === writeSafetensors) expect(back.fingerprint).toBe(fingerprint);
    expect(finish(metricsOf(back, "train")).loss / loss).toBeCloseTo(1, 5);
    back.close();
  }
});

test("a model of classes that were drawn by hand goes in as edits, after the points", async () => {
  const changes = [0, 1, 2].map((label) => ({
    kind: "add",
    step: 0,
    x: 1000 * label,
    y: 900 * label ** 2,
    label,
  }));
  const drawn = (keys) => {
    const work = readLink(`#data=empty&${keys}`);
    return { ...work, experiment: { ...work.experiment, changes } };
  };
  const session = await play(drawn("hidden=3"), 20);
  const model = modelOf(session);
  const file = new File([writeSafetensors(model, namesOf(model, session.assets))], "model");
  const back = await play(await fitted(file, drawn("hidden=9,9")), 0);
  expect(back.fingerprint).toBe(session.fingerprint);
  for (const each of [session, back]) each.close();
});

test.for([
  ["convolution.onnx", /convolutional.*"Conv".*Linear or Dense/],
  ["convolution.safetensors", /convolutional.*"0\.weight"/],
  ["elu.onnx", /lacks.*"Elu"/],
  ["silu.onnx", /lacks.*"SiLU \(Sigmoid \+ Mul\)"/],
  ["steep-leaky.onnx", /LeakyRelu\(0\.20\).*slope is 0\.01/],
  ["state.pt", /PyTorch pickle.*save_file/],
  ["sklearn.pkl", /a pickle.*coefs_/],
  ["trees.csv", /not an ONNX, safetensors or npz model/],
  ["torch-digits.safetensors", /784-10-10 network, and the data has 4 inputs/],
  ["torch-leaky.onnx", /4-8-1 network, and the data has 3 classes/],
])("%s is refused with its cause and a way out", async ([name, words]) => {
  expect(await failure(fitted(fixture(name), dataFor("kind")))).toMatch(words);
});

test.for([
  [{ ...linear("a", 5, 4), ...linear("b", 3, 6) }, "a.weight 5×4, a.bias 5, b.weight 3×6"],
  [linear("fc", 3, 4, () => Number.NaN), "NaN or infinite"],
  [{ ...linear("a", 2049, 4), ...linear("b", 3, 2049) }, "2,048 units"],
  [{ "fc.weight": { values: new Uint8Array(12), shape: [3, 4] } }, "unquantised"],
])("tensors that make no network are refused: %#", async ([tensors, words]) => {
  expect(await failure(fitted(packed(tensors), dataFor("kind")))).toContain(words);
});

test("a softmax across the examples is refused, not taken for one across the classes", async () => {
  const weights = { name: "w", dims: [4, 3], data_type: 1, raw_data: new Uint8Array(48) };
  const withAxis = (i) => {
    const node = [
      { op_type: "MatMul", input: ["x", "w"], output: "z" },
      { op_type: "Softmax", input: "z", output: "y", attribute: { name: "axis", i } },
    ];
    const graph = { node, initializer: weights, input: { name: "x" }, output: { name: "y" } };
    return failure(read(new File([encodeModel({ graph })], "model.onnx")));
  };
  expect([await withAxis(-1), await withAxis(0)]).toEqual([
    "It was accepted.",
    expect.stringContaining("axis 0"),
  ]);
});

test.for(["torch-layer.onnx", "torch-layer.safetensors", "keras-layer.npz"])(
  "%s, cut short anywhere, is called damaged",
  async (name) => {
    const bytes = readFileSync(`${FOLDER}/${name}`);
    // ONNX's last fields are its opsets, which nothing here depends on.
    for (let length = 0; length < bytes.length - (name.endsWith("onnx") ? 8 : 0); length += 7) {
      expect(await failure(read(new File([bytes.subarray(0, length)], name))), `${length}`).toMatch(
        /cut short/,
      );
    }
  },
);

const small = (ending) =>
  Object.keys(EXPECTED)
    .filter((name) => name.endsWith(ending) && !name.includes("digits"))
    .map((name) => readFileSync(`${FOLDER}/${name}`));

async function opensOrSaysWhy(file) {
  try {
    for (const steps of (await read(file)).readings) {
      parametersOf(assemble(steps, { activation: "relu", keepsBatchNorm: true }));
    }
  } catch (error) {
    if (codeOf(error) === "unexpected") throw error;
    expect(explain(error)).not.toMatch(/undefined|\[object/);
  }
}

test.for([".onnx", ".safetensors"])(
  "a mangled %s file opens or says why not",
  patience,
  async (ending) => {
    const byte = fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 }), fc.nat(12));
    const edits = fc.array(fc.tuple(fc.nat(4000), byte), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      fc.constantFrom(...small(ending)),
      edits,
      (bytes, changes) => {
        const mangled = Uint8Array.from(bytes);
        for (const [place, value] of changes) mangled[place % mangled.length] = value;
        return opensOrSaysWhy(new File([mangled], "model"));
      },
    );
    await fc.assert(property, fuzz);
  },
);

test("any bag of tensors opens or says why not", patience, async () => {
  const stem = fc.constantFrom("fc1.", "fc2.", "bn.", "0.", "1.", "out/", "");
  const role = fc.constantFrom(
    "weight",
    "bias",
    "running_mean",
    "running_var",
    "mean",
    "std",
    "switches",
    "arr_0",
    "arr_1",
    "arr_2",
    "W1",
    "b1",
  );
  const entry = fc.tuple(stem, role, fc.array(fc.constantFrom(0, 1, 2, 2, 2, 3), { maxLength: 2 }));
  const property = fc.asyncProperty(fc.array(entry, { maxLength: 8 }), (entries) => {
    const tensors = entries.map(([first, second, shape]) => [
      first + second,
      { shape, values: new Float32Array(shape.reduce((a, b) => a * b, 1)).fill(1) },
    ]);
    return opensOrSaysWhy(packed(Object.fromEntries(tensors)));
  });
  await fc.assert(property, fuzz);
});

test("`model` prints the contract's fields, and saves a run that trains on and exports", () => {
  const folder = scratchFolder();
  const saved = join(folder, "model.glassnet");
  const data = ["--data", "#data=mnist&subset=1000&testSubset=1000"];
  const { stdout, stderr } = glassnet(
    "model",
    `${FOLDER}/torch-digits.onnx`,
    ...data,
    "--save",
    saved,
  );
  const printed = JSON.parse(stdout);
  expect(printed).toMatchObject({ hidden: [10], activation: "relu", pixels: "standard" });
  expect(printed.test.accuracy).toBeGreaterThan(0.85);
  expect(stderr).toContain("standardised pixels fitted best");
  expect(reportOf(saved).test).toEqual(printed.test);
  expect(reportOf(saved, "--epochs", "1").train.loss).toBeLessThan(reportOf(saved).train.loss);

  const again = join(folder, "again.onnx");
  glassnet("export", saved, "--format", "onnx", "--out", again);
  expect(JSON.parse(glassnet("model", again, ...data).stdout)).toMatchObject({
    pixels: "byte",
    test: printed.test,
  });
  const told = glassnet("model", `${FOLDER}/torch-digits.onnx`, ...data, "--pixels", "centered");
  expect(JSON.parse(told.stdout).test.accuracy).toBeLessThan(printed.test.accuracy);
});

test("a table's model comes back from both exports, gaps and all", () => {
  const folder = scratchFolder();
  const [table, run] = [join(folder, "table.csv"), join(folder, "table.glassnet")];
  writeFileSync(table, readFileSync(`${FOLDER}/trees.csv`, "utf8").replace(/^4\.\d+/gm, ""));
  glassnet("table", table, "--inputs", "a,b,c,d", "--target", "height", "--save", run);
  const { rmse } = reportOf(run, "--epochs", "5").test;
  for (const format of ["onnx", "safetensors"]) {
    const path = join(folder, `model.${format}`);
    glassnet("export", run, "--format", format, "--out", path, "--epochs", "5");
    const { stdout, stderr } = glassnet("model", path, "--data", run);
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).test.rmse).toBeCloseTo(rmse, 4);
  }
});

test("a file of 400 MB is read, and one byte more or a zip bomb is refused", () => {
  const path = join(scratchFolder(), "model.onnx");
  const model = readFileSync(`${FOLDER}/keras-digits.onnx`);
  const size = 400 * 2 ** 20;
  // The rest of the file is its doc_string: field 6, a length in five bytes, and zeros.
  const rest = size - model.length - 6;
  const length = [0, 7, 14, 21, 28].map(
    (shift) => ((rest >> shift) & 127) | (shift < 28 ? 128 : 0),
  );
  writeFileSync(path, Buffer.concat([model, Buffer.from([0x32, ...length])]));
  const open = () => glassnet("model", path, "--data", "#data=mnist&subset=200&testSubset=10");
  truncateSync(path, size);
  expect(JSON.parse(open().stdout).hidden).toEqual([10]);
  truncateSync(path, size + 1);
  expect(open()).toMatchObject({ status: 2, stderr: expect.stringContaining("400 MB") });

  const bomb = Buffer.from(zipSync({ "W1.npy": new Uint8Array(2 ** 20) }));
  for (const [claimed, words] of [
    [size + 1, "400 MB once unpacked"],
    [1000, "damaged"],
  ]) {
    bomb.writeUInt32LE(claimed, bomb.lastIndexOf("PK\x01\x02") + 24);
    writeFileSync(path, bomb);
    expect(open()).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  }
});

test.for(["kind", "height"])(
  "another split of the rows leaves a model's answers for %s as they are, and another scaling does not",
  async (target) => {
    const name = Object.keys(EXPECTED).find((each) => EXPECTED[each].target === target);
    const fit = await fitted(fixture(name), dataFor(target));
    const outputsWith = (patch) =>
      outputsOf({
        ...fit,
        experiment: { changes: [], settings: adjust(fit.experiment.settings, patch) },
      });
    const outputs = await outputsWith({});
    expect(await outputsWith({ test: 80, dataSeed: 5 })).toEqual(outputs);
    expect(await outputsWith({ scaling: "none" })).not.toEqual(outputs);
  },
);
