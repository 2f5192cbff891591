/** A network's answers for images that it was not trained on. */

import { maxIndex } from "d3-array";
import type { Model } from "../../engine/digits/model";
import { readerFor } from "../../engine/digits/reading";
import type { Core } from "../../engine/module";
import { splitImages } from "../../experiment/own-examples";
import { csvOf } from "../csv";
import type { Group } from "./groups";

/** For each image, its likeliest class and the probability of each. */
export function predict(core: Core, model: Model, { pixels }: Group) {
  const reader = readerFor(core, model);
  try {
    return splitImages(pixels).map((image) => {
      const { probabilities } = reader.read(image);
      return { label: maxIndex(probabilities), probabilities };
    });
  } finally {
    reader.delete();
  }
}

/** A row for each image: its ID if it has one, its class, and the probabilities. */
export function predictionsCsv(
  answers: ReturnType<typeof predict>,
  { ids }: Group,
  classes: string[],
) {
  const header = [...(ids ? [ids.name] : []), "prediction", ...classes.map((name) => `p(${name})`)];
  const rows = answers.map(({ label, probabilities }, row) => [
    ...(ids ? [ids.values[row]] : []),
    classes[label],
    ...Array.from(probabilities, (share) => Number(share.toPrecision(6))),
  ]);
  return `${csvOf([header, ...rows])}\n`;
}
