/** An experiment as a Python program that repeats it: the same weights, order, dropout and distortion. */

import type { Blueprint } from "../../engine/queries/exports";
import type { Assets } from "../../experiment/assets";
import { hasImages, isDistorted } from "../../experiment/settings";
import type { Position } from "../../experiment/work";
import { Problem } from "../../i18n/problems/io";
import { programText } from "../../i18n/program";
import { skippedLayers } from "../model/layers";
import { namesOf } from "../names";
import { dataSection, loading, rowsIn } from "./data";
import type { Dialect } from "./dialect";
import { distortion, distortionConstants } from "./distortion";
import { numpy } from "./numpy";
import { type Plan, planFor } from "./plan";
import { block, def, lines, list, noted, type Piece, paragraphs, sections } from "./python";
import { pytorch } from "./pytorch";
import { training, trainingConstants } from "./training";

const DIALECTS = { numpy, pytorch };
export type Library = keyof typeof DIALECTS;

function heading(plan: Plan, dialect: Dialect, library: Library): string {
  const text = programText();
  const { settings } = plan;
  const sizes = library === "numpy" ? plan.firstSizes : plan.sizes;
  const skips = skippedLayers(plan);
  const learns = settings.task !== "none";
  return paragraphs(
    isDistorted(settings) && `# ${text.distortion.notExact}`,
    learns && plan.phases.some(({ optimizer }) => optimizer === "rmsprop") && `# ${text.rmsprop}`,
    lines(
      hasImages(settings) && ["import gzip", "import hashlib"],
      learns && plan.changesMidRun && "import itertools",
      hasImages(settings) && ["import sys", "from pathlib import Path"],
    ),
    lines(dialect.imports),
    lines(
      noted(`SIZES = ${list(sizes)}`, text.sizes),
      skips.length > 0 && noted(`SKIPS = ${list(skips)}`, text.skips),
      (learns || !plan.start) && `SEED = ${settings.seed}`,
      learns && trainingConstants(plan),
      isDistorted(settings) && distortionConstants(settings),
      settings.permute &&
        noted("PIXEL_ORDER = np.random.RandomState(784).permutation(784)", text.pixelOrder),
    ),
  );
}

/** The share of `x` whose likeliest class is right, printed after the losses. */
function accuracy(plan: Plan, dialect: Dialect): Piece {
  if (plan.settings.task !== "classification" || plan.growsMidRun) return false;
  const [chosen, wanted] =
    plan.sizes.at(-1) === 1
      ? [`z > ${plan.output === "linear" ? 0.5 : 0}`, "y > 0.5"]
      : ["z.argmax(axis=1)", dialect.takesLabels ? "y" : "y.argmax(axis=1)"];
  return [
    `z = ${dialect.logits}`,
    `chosen, wanted = ${chosen}, ${dialect.setRate ? wanted.replace("y", "y.numpy()") : wanted}`,
    'print(f"{name} accuracy {np.mean(chosen == wanted):.1%}")',
  ];
}

function main(plan: Plan, dialect: Dialect): Piece {
  if (plan.settings.task === "none") {
    const edits = plan.events.map(
      (event) => (event.kind === "weight" || event.kind === "unit") && dialect.edit(event),
    );
    return [dialect.create, edits, "x = load(TRAIN)", `print(${dialect.outputs})`];
  }
  const splits = ['("train", TRAIN)', ...(rowsIn(plan, "test").length ? ['("test", TEST)'] : [])];
  return [
    dialect.create,
    `${plan.movesRows ? "step = " : ""}train(${dialect.model})`,
    block(
      `for name, split in [${splits.join(", ")}]`,
      `x, y = load(split${plan.movesRows ? ", step" : ""})`,
      `print(f"{name} loss {evaluate(${dialect.model}, x, y):.7g}")`,
      accuracy(plan, dialect),
    ),
  ];
}

export interface ProgramRequest {
  library: Library;
  blueprint: Blueprint;
  assets: Assets;
  /** Where training ends. */
  end: Position;
  /** Shortens each block of data to this many lines. The result is then only for reading. */
  dataLines?: number;
}

/** What a file and a notebook are both made of. */
export function partsOf(request: ProgramRequest) {
  const { library, blueprint, assets, end, dataLines = Number.POSITIVE_INFINITY } = request;
  const plan = planFor({ ...blueprint, names: namesOf(blueprint, assets), end });
  if (rowsIn(plan, "train").length === 0) throw new Problem("no-examples");
  const dialect = DIALECTS[library](plan);
  const learns = plan.settings.task !== "none";
  return {
    plan,
    dialect,
    settings: heading(plan, dialect, library),
    network: dialect.network,
    learning: learns && dialect.learning,
    loading: loading(plan, dialect),
    distortion: isDistorted(plan.settings) && distortion(plan.settings),
    training: learns && training(plan, dialect),
    result: main(plan, dialect),
    data: dataSection(plan, dataLines),
  };
}

/** Pieces of one file. Each joining of a large table's rows would cost another copy of them. */
export function* programPieces(request: ProgramRequest): Generator<string> {
  const { plan, dialect, ...parts } = partsOf(request);
  const title = programText().title(plan.sizes.join("-"), dialect.title);
  yield `${sections(
    paragraphs(`"""${title}"""`, parts.settings),
    parts.network,
    parts.learning,
    parts.loading,
    parts.distortion,
    parts.training,
    def("main()", false, parts.result),
  )}\n\n\n`;
  yield* parts.data;
  yield `\n\n${block('if __name__ == "__main__"', "main()")}\n`;
}

export const writeProgram = (request: ProgramRequest): string =>
  [...programPieces(request)].join("");
