/** Plain copies of a run, from which io/ writes programs, models and tables. */

import { assetNamed } from "../../experiment/assets";
import type { Experiment } from "../../experiment/experiment";
import { HEADER_BYTES, type IdxKind, type IdxPair, unpackIdxPairs } from "../../experiment/idx";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { hasImages, isPlayground } from "../../experiment/settings";
import { weightsIn } from "../../experiment/weights";
import type { Encoder } from "../core/core.mjs";
import { ALL_ROWS, evaluate, finish, type Job, SPLITS, type Split } from "../evaluation";
import { extrasName, makeExtras, NO_IMAGES } from "../images";
import { describe, type Network } from "../network";
import type { Session } from "../session";
import { IGNORES_WEIGHTS, query } from "./query";

export interface Outline {
  /** With the changes that have been made by now, and no later ones. */
  experiment: Experiment;
  architecture: Network;
  encoder: Encoder;
  /** For a table, what fills a gap in each column. */
  medians?: Float32Array;
}

export interface Examples {
  /** [rows × columns], in the user's units. Images have none. */
  values: Float32Array;
  /** [rows × targetCount] */
  targets: Float32Array;
  count: number;
  targetCount: number;
  rows: Record<Split, Int32Array>;
}

/** How many images a pair of IDX files holds, and the hash of each file after its header. */
export type PairSummary = Record<IdxKind, string> & { count: number };

/** What a program needs to repeat the run. Its `rows` include those that have been erased. */
export type Blueprint = Outline &
  Examples & {
    firstAdded: number;
    /** The network before any class was added. */
    firstArchitecture: Network;
    /** The images that are not MNIST's: imported pairs, or the generated and drawn digits. */
    ownPairs: PairSummary[];
    /** The starting weights in logical order, unless the initialiser draws them. */
    start?: Float32Array;
  };
export type Model = Outline & { parameters: Float32Array };
/** For images, `values` holds their pixels. */
export type Predictions = Outline &
  Omit<Examples, "values"> & { values: Float32Array | Uint8Array; predicted: Float32Array };

export type Digits = Record<IdxKind, Uint8Array<ArrayBuffer>>;

function outlineOf({ core, run, experiment, network }: Session): Outline {
  const changes = experiment.changes.slice(0, run.appliedChanges());
  return {
    experiment: { ...experiment, changes },
    architecture: network,
    encoder: core.encoderOf(run),
    medians: experiment.settings.data === "table" ? core.mediansOf(run) : undefined,
  };
}

function examplesOf({ core, run }: Pick<Session, "core" | "run">): Examples {
  const [train, validation, test] = SPLITS.map((split) => run.rowsOf(split));
  const rows = { train, validation, test };
  const [count, targetCount] = [core.rowCount(run), core.targetCount(run)];
  return { values: core.valuesOf(run), targets: core.targetsOf(run), count, targetCount, rows };
}

/** A run forgets the split of an erased row, so this asks one in which nothing is erased. */
function examplesEver({ core, makeSpec }: Session, { changes }: Experiment): Examples {
  const run = new core.Run(makeSpec());
  try {
    for (const change of changes)
      if (change.kind === "add") run.addPoint(0, change.x, change.y, change.label);
    run.advance({ step: 0, epoch: 0, batch: 0 }, Number.POSITIVE_INFINITY);
    return examplesOf({ core, run });
  } finally {
    run.delete();
  }
}

function ownImagesOf(session: Session): IdxPair[] {
  const { data, source } = session.settings;
  if (data !== "images")
    return [finish(extraDigitsOf(session))].filter(({ labels }) => labels.length);
  return unpackIdxPairs(assetNamed(source, session.assets)).map(({ images, labels }) => ({
    images: images.subarray(HEADER_BYTES.images),
    labels: labels.subarray(HEADER_BYTES.labels),
  }));
}

/** Hashing takes up to seconds, and the Code panel asks again after every edit. */
let latestSummary = { name: "", pairs: [] as PairSummary[] };

function ownPairsOf(session: Session): PairSummary[] {
  const { settings, hashOf } = session;
  if (!hashOf) return [];
  const name = settings.data === "images" ? settings.source : extrasName(settings);
  if (latestSummary.name !== name) {
    const pairs = ownImagesOf(session).map(({ images, labels }) => ({
      count: labels.length,
      images: hashOf(images),
      labels: hashOf(labels),
    }));
    latestSummary = { name, pairs };
  }
  return latestSummary.pairs;
}

export const blueprintOf = (session: Session): Blueprint => {
  const outline = outlineOf(session);
  const { changes, settings } = outline.experiment;
  const hasErased = !hasImages(settings) && changes.some(({ kind }) => kind === "erase");
  const examples = hasErased ? examplesEver(session, outline.experiment) : examplesOf(session);
  // A whole spec would unpack a table again, and only Playground's draws need one.
  const parameters = isPlayground(settings)
    ? session.makeSpec().network.parameters
    : weightsIn(settings, session.assets);
  const start = parameters.length > 0 ? parameters : undefined;
  const firstAdded = session.core.firstRowCount(session.run);
  const firstArchitecture = describe(session.core, session.run.firstArchitecture());
  return {
    ...outline,
    ...examples,
    start,
    firstAdded,
    firstArchitecture,
    ownPairs: ownPairsOf(session),
  };
};

export const modelOf = (session: Session): Model => ({
  ...outlineOf(session),
  parameters: session.run.parameters(),
});

function* pixelsOf(
  { core, run }: Pick<Session, "core" | "run">,
  rows: Int32Array,
): Job<Uint8Array<ArrayBuffer>> {
  const pixels = new Uint8Array(rows.length * IMAGE_PIXELS);
  for (const [i, row] of rows.entries()) {
    pixels.set(core.imageAt(run, row), i * IMAGE_PIXELS);
    if (i % 500 === 0) yield;
  }
  return pixels;
}

/** The generated and drawn digits. A run lacks them until MNIST is here, so this makes its own. */
export function* extraDigitsOf({ core, settings, assets, makeSpec }: Session): Job<Digits> {
  if (settings.data !== "mnist") return { images: new Uint8Array(), labels: new Uint8Array() };
  const spec = makeSpec();
  const extraImages = makeExtras(core, settings, assets);
  const run = new core.Run({ ...spec, data: { ...spec.data, ...NO_IMAGES, extraImages } });
  try {
    const images = yield* pixelsOf({ core, run }, run.rowsOf("train"));
    return { images, labels: Uint8Array.from(core.targetsOf(run)) };
  } finally {
    for (const owned of [run, ...extraImages]) owned.delete();
  }
}

export function* predictionsOf(session: Session): Job<Predictions> {
  const examples = examplesOf(session);
  const all = new Int32Array(examples.count).map((_, row) => row);
  const predicted = yield* evaluate(session, all, ALL_ROWS, (done) => done.predicted());
  const values = hasImages(session.settings) ? yield* pixelsOf(session, all) : examples.values;
  return { ...outlineOf(session), ...examples, values, predicted };
}

export const blueprint = query((session, _: null) => blueprintOf(session), IGNORES_WEIGHTS);
export const model = query((session, _: null) => modelOf(session));
export const predictions = query((session, _: null) => predictionsOf(session));
export const extraDigits = query((session, _: null) => extraDigitsOf(session));
