/** The images of a run, and a copy of its network for the pad. */

import { joined } from "../../experiment/own-examples";
import { hasImages } from "../../experiment/settings";
import type { LabelledImages } from "../digits/pad-reader";
import { generatedDigit, imageOf } from "../digits/reading";
import { ALL_ROWS, evaluate } from "../evaluation";
import { imageModelOf } from "../pixel-order";
import { IGNORES_WEIGHTS, MOVING_SAMPLE, query } from "./query";
import type { Cell } from "./results";

/** All the weights, which take the pad's worker a while to take in. */
export const imageModel = query(
  (session, _: { attempt: number }) =>
    hasImages(session.settings) ? imageModelOf(session) : undefined,
  { restMs: () => 1000 },
);

export interface ReadImage {
  image: Uint8Array;
  actual: number;
  predicted: number;
  confidence: number;
}

/** Images that changed places more often could not be read. */
const GALLERY = { restMs: () => 1000 };

/** The images of a cell, or with no cell all test mistakes; the most confident come first. */
export const readImages = query(function* (
  session,
  { cell, limit }: { cell?: Cell; limit: number },
  isMoving,
) {
  const { core, run } = session;
  const targets = core.targetsOf(run);
  const rows = run
    .rowsOf(cell?.split ?? "test")
    .filter((row) => !cell || targets[row] === cell.actual);
  return yield* evaluate(session, rows, isMoving ? MOVING_SAMPLE : ALL_ROWS, (done) => {
    const [predictions, confidences] = [done.predicted(), done.confidence()];
    const all = Array.from(done.rows(), (row, i) => ({
      row,
      actual: targets[row],
      predicted: predictions[i],
      confidence: confidences[i],
    }));
    const found = all
      .filter(({ actual, predicted }) =>
        cell ? predicted === cell.predicted : predicted !== actual,
      )
      .sort((a, b) => b.confidence - a.confidence);
    const shown = found.slice(0, limit);
    const images = shown.map(
      ({ row, ...answer }): ReadImage => ({ ...answer, image: core.imageAt(run, row) }),
    );
    return { images, count: found.length, among: all.length };
  });
}, GALLERY);

/** Training images as the network may meet them. Generated ones stand in until they are loaded. */
export const trainingPreview = query(
  ({ core, run, settings }, { count, seed }: { count: number; seed: number }) => {
    const rows = run.countOf("train");
    const length = settings.data === "mnist" || rows > 0 ? count : 0;
    const images = Array.from({ length }, (_, i) => {
      const draw = seed * count + i;
      const place = (Math.floor((i * rows) / count) + seed) % rows;
      const written = () => generatedDigit(core, i % 10, draw);
      const image =
        rows === 0 ? imageOf(core, written()) : core.imageAt(run, run.rowIn("train", place));
      return core.distortImage(image, settings, draw);
    });
    return { images, areStandIns: rows === 0 && length > 0 };
  },
  IGNORES_WEIGHTS,
);

export const pixelOrder = query(
  ({ core, run }, _: null) => core.encoderOf(run).pixelOrder,
  IGNORES_WEIGHTS,
);

const FEW_IMAGES = 100;

/** Test images, or training images where those are too few, among which to find a unit's favourites. */
export const sampleImages = query(({ core, run }, _: null): LabelledImages => {
  const rows = run
    .rowsOf(run.countOf("test") < FEW_IMAGES ? "train" : "test")
    .slice(0, MOVING_SAMPLE);
  const targets = core.targetsOf(run);
  return joined(
    Array.from(rows, (row) => ({ image: core.imageAt(run, row), label: targets[row] })),
  );
}, IGNORES_WEIGHTS);
