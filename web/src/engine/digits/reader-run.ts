/** Training the built-in reader: an ordinary run on MNIST, with generated marks and all their classes. */

import { assetsFrom } from "../../experiment/hash";
import { type OwnExample, repeated } from "../../experiment/own-examples";
import { type Patch, resolve } from "../../experiment/resolve";
import { packWeights } from "../../experiment/weights";
import { workFrom } from "../../experiment/work";
import { guarded } from "../module";
import { type Engine, Session } from "../session";
import { type Model, modelOf } from "./model";
import { SYMBOLS } from "./writing";

export interface Stage {
  /** Its `dataSeed` seeds the marks. */
  settings: Patch;
  /** How many to generate: digits, signs and others. */
  marks: number;
  /** Where training starts, if not from random weights. */
  from?: Model;
  examples?: readonly OwnExample[];
}

const SLICE_MS = 5;

function workFor({ settings, from }: Stage) {
  const weights = from ? [packWeights(from.parameters)] : [];
  const assets = assetsFrom(weights);
  const start = from && {
    from: [...assets.keys()][0],
    hidden: [...from.architecture.widths.slice(1, -1)],
    activation: from.architecture.activations,
    ...(from.architecture.norms.length > 0 && { norm: from.architecture.norms }),
  };
  const resolved = resolve({ data: "mnist", testSubset: 1, ...settings, ...start });
  return workFrom({ ...resolved, classes: SYMBOLS.length }, assets);
}

/** Between slices it waits for `rest`, and gives up, with no model, if that says false. */
export async function trainReader(
  engine: Engine,
  stage: Stage,
  rest: (epoch: number) => Promise<boolean>,
): Promise<Model | undefined> {
  const { core, library } = engine;
  const work = workFor(stage);
  const { settings } = work.experiment;
  const mnist = await library.load(settings, work.assets);
  const { images, labels } = repeated(stage.examples ?? [], settings.subset + stage.marks);
  const extraImages = guarded(core, () => [
    core.generateMarks(stage.marks, settings.dataSeed),
    core.imageSet(images, labels),
  ]);
  let session: Session | undefined;
  try {
    session = await Session.open(engine, work, { ...mnist, extraImages });
    session.run.keepSparseHistory();
    while (session.advance({ epoch: settings.stop }, SLICE_MS) === "working") {
      if (!(await rest(session.position.epoch))) return undefined;
    }
    return modelOf(session.run);
  } finally {
    session?.close();
    for (const set of extraImages) set.delete();
  }
}
