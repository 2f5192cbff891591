/** The drawings that a user has corrected, as the asset that the setting `own` names. */

import { Problem } from "../i18n/problems";
import { packTensors, unpackTensors } from "./tensors";

export const IMAGE_SIDE = 28;
export const IMAGE_PIXELS = IMAGE_SIDE * IMAGE_SIDE;
export const MOST_EXAMPLES = 200;

export interface OwnExample {
  image: Uint8Array;
  label: number;
}

export function joined(examples: readonly OwnExample[]) {
  const images = new Uint8Array(examples.length * IMAGE_PIXELS);
  for (const [i, { image }] of examples.entries()) images.set(image, i * IMAGE_PIXELS);
  return { images, labels: Uint8Array.from(examples, ({ label }) => label) };
}

/** Each of a run of images, without a copy. */
export const splitImages = <Pixels extends Uint8Array | Float32Array>(all: Pixels): Pixels[] =>
  Array.from(
    { length: all.length / IMAGE_PIXELS },
    (_, i) => all.subarray(i * IMAGE_PIXELS, (i + 1) * IMAGE_PIXELS) as Pixels,
  );

export function packExamples(examples: readonly OwnExample[]): Uint8Array {
  const { images, labels } = joined(examples);
  return packTensors({}, { images: { values: images }, labels: { values: labels } });
}

export function unpackExamples(bytes: Uint8Array): OwnExample[] {
  const file = unpackTensors(bytes);
  const [images, labels] = [file.get("images", "U8"), file.get("labels", "U8")];
  if (images.length !== labels.length * IMAGE_PIXELS) throw new Problem("file-damaged");
  return splitImages(images).map((image, i) => ({ image, label: labels[i] }));
}

/**
 * One drawing among thousands would hardly move the weights, so each comes once for every 200 other
 * images, until together they number a fifth of those.
 */
export function repeated(examples: readonly OwnExample[], otherImages: number) {
  const copies = Math.ceil(otherImages / Math.max(200, 5 * examples.length));
  return joined(examples.flatMap((example) => Array<OwnExample>(copies).fill(example)));
}
