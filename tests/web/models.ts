// The models in tests/fixtures/models, which tests/python/make_model_fixtures.py made, and their data.
import { existsSync, readFileSync } from "node:fs";
import { Session } from "../../web/src/engine/session";
import { assetsFrom } from "../../web/src/experiment/hash";
import { readLink } from "../../web/src/experiment/link";
import { resolve } from "../../web/src/experiment/resolve";
import { packTable } from "../../web/src/experiment/table";
import { workFrom } from "../../web/src/experiment/work";
import { readModel } from "../../web/src/io/model/reading/file";
import { fitModel } from "../../web/src/io/model/reading/fit";
import { engine } from "./engine";

export const FOLDER = "tests/fixtures/models";
export const EXPECTED = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));

export const fixture = (name) =>
  existsSync(`${FOLDER}/${name}`) ? new File([readFileSync(`${FOLDER}/${name}`)], name) : undefined;

const [header, ...rows] = readFileSync(`${FOLDER}/trees.csv`, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(","));
export const VALUES = Float32Array.from(rows.flatMap((row) => row.slice(0, 4)));

/** MNIST, or the table with this target. */
export function dataFor(
  target,
  classes = { kind: ["ash", "elm", "oak"], tall: ["0", "1"] }[target],
) {
  if (target === "digit") return readLink("#data=mnist&subset=2000&testSubset=500");
  const cells = rows.map((row) => row[header.indexOf(target)]);
  const inputs = header.slice(0, 4);
  const columns = inputs.map((name) => ({ name, categories: [] }));
  const assets = assetsFrom([
    packTable({
      names: { columns, inputs, targets: [target], classes: classes ?? [] },
      values: VALUES,
      targets: Float32Array.from(cells, (cell) => classes?.indexOf(cell) ?? cell),
    }),
  ]);
  const task = classes
    ? { task: "classification", classes: classes.length }
    : { task: "regression" };
  const [source] = assets.keys();
  return workFrom(resolve({ data: "table", source, dimensions: 4, ...task }), assets);
}

export const read = (file) => readModel(file, async (name) => fixture(name));

export async function fitted(file, { experiment, assets }, choice = {}) {
  const fit = await fitModel(engine, await read(file), {
    experiments: [experiment],
    assets,
    choice,
  });
  return { ...fit, assets: new Map([...assets, ...fit.weights]) };
}

/** For the first rows of the data, or MNIST's first test images. */
export async function outputsOf(work, count = 5) {
  const session = await Session.open(engine, work);
  const { core, run, settings } = session;
  try {
    if (settings.data !== "mnist") {
      return [...core.predictRows(run, core.valuesOf(run).slice(0, count * settings.dimensions))];
    }
    const reader = new core.DigitReader(run.architecture(), run.parameters());
    const images = [...run.rowsOf("test").slice(0, count)].map((row) => core.imageAt(run, row));
    const outputs = images.flatMap((image) => [...reader.read(image).probabilities]);
    reader.delete();
    return outputs;
  } finally {
    session.close();
  }
}
