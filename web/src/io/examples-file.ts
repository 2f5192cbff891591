/** The CSV of a run's examples, whose inputs are its rows or the pixels of its images. */

import type { SiteReader } from "../engine/images";
import type { Predictions } from "../engine/queries/exports";
import type { Assets } from "../experiment/assets";
import { examplesCsv } from "./csv";
import { HEADER_BYTES, idxFilesFor } from "./idx-files";
import { namesOf } from "./names";

export async function writeExamples(
  predictions: Predictions,
  assets: Assets,
  readSite: SiteReader,
  withPredictions: boolean,
): Promise<string[]> {
  const { experiment, values, rows } = predictions;
  const width = experiment.settings.dimensions;
  const files = idxFilesFor(experiment.settings, assets, readSite);
  const [first = values, second] = await Promise.all(
    files
      .filter(({ kind }) => kind === "images")
      .map(async ({ read }) => (await read()).subarray(HEADER_BYTES.images)),
  );
  // MNIST's test images follow as many training images as the run has loaded.
  const secondStart = second ? rows.test[0] : Number.POSITIVE_INFINITY;
  const inputsOf = (row: number) => {
    const [all, index] = row < secondStart ? [first, row] : [second, row - secondStart];
    return all.subarray(index * width, (index + 1) * width);
  };
  return examplesCsv(predictions, namesOf(predictions, assets), inputsOf, withPredictions);
}
