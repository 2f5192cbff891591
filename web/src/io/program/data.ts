/** A program's data: the function that loads it, and the numbers at the end of the file. */

import { SPLITS, type Split } from "../../engine/evaluation";
import { hasImages } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { float32Text } from "../float32";
import { layersOf, normsIn, normTensorsAt, scalingOf } from "../model/layers";
import type { Dialect } from "./dialect";
import { imageRows, loadImages } from "./images";
import type { Plan } from "./plan";
import {
  abridged,
  block,
  def,
  floats,
  indent,
  lines,
  list,
  type Piece,
  paragraphs,
  text,
} from "./python";

/** The steps at which each row was added and erased. */
function lifetimes({ experiment, firstAdded, count }: Plan) {
  const added = new Float64Array(count);
  const erased = new Float64Array(count).fill(Number.POSITIVE_INFINITY);
  let next = firstAdded;
  for (const change of experiment.changes) {
    if (change.kind === "add") added[next++] = change.step;
    if (change.kind !== "erase") continue;
    const row = change.index + (change.added ? firstAdded : 0);
    erased[row] = Math.min(erased[row], change.step);
  }
  return { added, erased };
}

/** The rows of a split that were there for at least a moment of the run. */
export function rowsIn(plan: Plan, split: Split): Int32Array {
  if (hasImages(plan.settings)) return plan.rows[split];
  const { added, erased } = lifetimes(plan);
  return plan.rows[split].filter((row) => added[row] < erased[row]);
}

function oneHot({ output }: Plan): string {
  const signed = (code: string) => (output === "tanh" ? `2 * ${code} - 1` : code);
  return def(
    "one_hot(labels, outputs)",
    false,
    block("if outputs == 1", `return ${signed("labels[:, None]")}`),
    `return ${signed("np.eye(outputs)[labels.astype(int)]")}`,
  );
}

function inputsAsTargets(plan: Plan): string {
  if (hasImages(plan.settings)) return "y = x / np.float32(255)";
  return scalingOf(plan).target ? "y = (x - TARGET_CENTER) / TARGET_SPREAD" : "y = x";
}

/** Turns the column `y` into what the loss compares the outputs with. */
function encodeTargets(plan: Plan, dialect: Dialect): Piece {
  const outputs = plan.sizes.at(-1);
  if (plan.settings.task === "none" || dialect.takesLabels || plan.growsMidRun) return false;
  if (plan.settings.task === "autoencoder") return inputsAsTargets(plan);
  if (plan.targetCount > 1)
    return scalingOf(plan).target && "y = (y - TARGET_CENTER) / TARGET_SPREAD";
  if (scalingOf(plan).target) return "y = (y[:, None] - TARGET_CENTER) / TARGET_SPREAD";
  return [
    outputs === 1
      ? "y = y[:, None]"
      : `y = np.eye(${outputs})[y.astype(int)]  # ${programText().oneHot}`,
    plan.output === "tanh" && plan.settings.task === "classification" && "y = 2.0 * y - 1",
  ];
}

export const inputsAndTargets = ({ targetCount: count }: Plan): string =>
  `table[:, :-${count}], table[:, -${count}${count > 1 ? ":" : ""}]`;

export function loading(plan: Plan, dialect: Dialect): Piece {
  const rest = [encodeTargets(plan, dialect), dialect.prepare];
  if (hasImages(plan.settings)) return loadImages(rest);
  const read = (type: string) => `np.loadtxt(text.splitlines(), ${type}ndmin=2)`;
  const moving = [
    `table = ${read("")}`,
    "added, erased = table[:, -2:].T",
    "table = table[(added <= step) & (step < erased), :-2]",
  ];
  return [
    plan.growsMidRun && oneHot(plan),
    def(
      plan.movesRows ? "load(text, step)" : "load(text)",
      false,
      plan.settings.task === "none"
        ? `x = ${read("np.float32, ")}`
        : [
            plan.movesRows ? moving : `table = ${read("np.float32, ")}`,
            `x, y = ${inputsAndTargets(plan)}`,
          ],
      rest,
    ),
  ];
}

function startingWeights({ start, firstArchitecture }: Plan, limit: number): Piece {
  if (!start) return false;
  const layers = layersOf(start, firstArchitecture);
  const matrices = layers.map(({ inputs, units, weights }) => {
    const row = (input: number) =>
      `${floats(weights.subarray(input * units, (input + 1) * units))},`;
    return `[\n${indent(abridged(inputs, limit, row))}\n],`;
  });
  const biases = layers.map((layer) => `${floats(layer.biases)},`);
  const norms = normsIn(firstArchitecture).map(({ depth }) => {
    const given = normTensorsAt(depth, start, firstArchitecture).filter(
      ({ values }) => values.length > 0,
    );
    return `[\n${indent(given.map(({ values }) => `${floats(values)},`))}\n],`;
  });
  return lines(
    `# ${programText().givenWeights}`,
    ["WEIGHTS = [", indent(matrices), "]"],
    ["BIASES = [", indent(biases), "]"],
    norms.length > 0 && [`# ${programText().norms.given}`, "NORMS = [", indent(norms), "]"],
  );
}

const constant = (name: string, values: Float32Array) => `${name} = np.float32(${floats(values)})`;

const medians = (plan: Plan): Piece =>
  plan.medians && lines(`# ${programText().medians}`, constant("MEDIANS", plan.medians));

function scales(plan: Plan): Piece {
  const { inputs, target } = scalingOf(plan);
  return (
    inputs &&
    lines(
      `# ${programText().scaling[plan.settings.scaling === "range" ? "range" : "standard"]}`,
      constant("CENTER", inputs.center),
      constant("SPREAD", inputs.spread),
      target && [
        constant("TARGET_CENTER", target.center),
        constant("TARGET_SPREAD", target.spread),
      ],
    )
  );
}

const ROWS_IN_A_PIECE = 2000;

function* tables(plan: Plan, limit: number): Generator<string> {
  const { settings, values, targets, targetCount } = plan;
  const columns = settings.dimensions;
  const { added, erased } = lifetimes(plan);
  const line = (row: number) => {
    const cells = Array.from(values.subarray(row * columns, (row + 1) * columns), float32Text);
    const own = targets.subarray(row * targetCount, (row + 1) * targetCount);
    if (settings.task !== "none") cells.push(...Array.from(own, float32Text));
    if (plan.movesRows) cells.push(`${added[row]}`, `${erased[row]}`.replace("Infinity", "inf"));
    return cells.join(" ");
  };
  for (const split of SPLITS) {
    const rows = rowsIn(plan, split);
    if (rows.length === 0) continue;
    yield `${split === "train" ? "" : "\n"}\n${split.toUpperCase()} = """\n`;
    const size = rows.length > limit ? rows.length : ROWS_IN_A_PIECE;
    for (let first = 0; first < rows.length; first += size) {
      const count = Math.min(size, rows.length - first);
      yield `${abridged(count, limit, (index) => line(rows[first + index]))}\n`;
    }
    yield '"""';
  }
}

const classList = (classes: string[]): Piece =>
  classes.length > 0 && `CLASSES = ${list(classes.map(text))}`;

const legend = ({ settings, names, movesRows, targetCount }: Plan): string =>
  lines(
    `# ${programText().rows(settings.task === "none" ? 0 : targetCount, movesRows)}`,
    settings.data === "table" && [
      `INPUTS = ${list(names.inputs.map(text))}`,
      targetCount > 1
        ? `TARGETS = ${list(names.targets.map(text))}`
        : `TARGET = ${text(names.targets[0])}`,
      classList(names.classes),
    ],
  );

/** With at most `limit` lines in each block, for showing on a screen. */
export function* dataSection(plan: Plan, limit: number): Generator<string> {
  const isImages = hasImages(plan.settings);
  const rows = isImages ? imageRows(plan, limit) : legend(plan);
  const classes = plan.settings.data === "images" && classList(plan.names.classes);
  yield paragraphs(medians(plan), scales(plan), startingWeights(plan, limit), classes, rows);
  if (!isImages) yield* tables(plan, limit);
}
