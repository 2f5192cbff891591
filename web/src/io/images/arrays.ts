/** Images among NumPy's arrays, and the labels that belong to them. */

import { MOST_CLASSES, MOST_IMAGES } from "../../experiment/idx";
import { IMAGE_PIXELS, IMAGE_SIDE } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/drawings";
import type { Arrays, NumberArray, Numbers } from "../arrays";
import { checkCount, type Group, shading, sizeOf } from "./groups";
import { nameOf } from "./labels";
import { isTest, isTraining, pairName } from "./names";

const LABEL_NAME = /label|target|class|digit|(^|[^a-z])y|y$/i;
const LIST_NAME = /classes|names/i;

function rangeOf(values: Numbers): [least: number, most: number] {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  return [least, most];
}

/** Of one image: without the count in front, and without a lone colour channel. */
const sidesOf = ({ shape }: NumberArray): number[] => shape.slice(1).filter((side) => side !== 1);

/** A first layer's weights have rows of 784 too, but are never all on one side of 0. */
function isImages(array: NumberArray): boolean {
  const sides = sidesOf(array).join();
  if (sides === `${IMAGE_SIDE},${IMAGE_SIDE}`) return array.values.length > 0;
  if (sides !== `${IMAGE_PIXELS}`) return array.type === "u1" && sidesOf(array).length >= 2;
  const [least, most] = rangeOf(array.values);
  return most > 0 && (least === 0 || least === -1 || most > 100);
}

/** Whole numbers in one column, or rows with a single 1 in each. */
function labelsIn({ shape, values }: NumberArray): string[] | undefined {
  const [count, columns = 1] = shape;
  if (shape.length === 0 || shape.length > 2 || count > MOST_IMAGES || columns > MOST_CLASSES)
    return undefined;
  if (!(values as Float64Array).every(Number.isInteger)) return undefined;
  if (columns === 1) return Array.from(values, String);
  const rows = Array.from({ length: count }, (_, i) => [
    ...values.subarray(i * columns, (i + 1) * columns),
  ]);
  const isOneHot = rows.every((row) => row.includes(1) && row.filter(Boolean).length === 1);
  return isOneHot ? rows.map((row) => String(row.indexOf(1))) : undefined;
}

/** Also true of a lone list of labels, whose images may come in another file. */
export function holdsImages({ numbers }: Arrays): boolean {
  const all = [...numbers.values()];
  return all.some(isImages) || (all.length === 1 && labelsIn(all[0]) !== undefined);
}

function pixelsOf(name: string, array: NumberArray): Uint8Array {
  const { shape, values } = array;
  const [height, width = 1, channels] = sidesOf(array);
  if (channels) throw new Problem("images-in-colour", { name, shape: shape.join("×") });
  if (width > 1 && (height !== IMAGE_SIDE || width !== IMAGE_SIDE))
    throw new Problem("idx-image-size", { width, height });
  checkCount(shape[0]);
  const [least, most] = rangeOf(values);
  if (values instanceof Uint8Array && most > 1) return values;
  const shadeOf = shading(least, most);
  const pixels = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const shade = shadeOf(values[i]);
    if (Number.isNaN(shade))
      throw new Problem("pixel-range", { name, value: String(Number(values[i].toPrecision(4))) });
    pixels[i] = shade;
  }
  return pixels;
}

/** An array goes by its file's name too, unless its own says what it is for. */
function fullName(file: string, name: string): string {
  const stem = file.replace(/\.np[yz]$/i, "");
  if (name === stem || isTest({ name }) || isTraining({ name })) return name;
  return /^arr_\d+$/.test(name) ? stem : `${stem} ${name}`;
}

/** Files that hold nothing but images, as those of Quick, Draw! do, are each a class. */
const areClasses = (groups: Group[], files: number): boolean =>
  files > 1 &&
  groups.length === files &&
  !groups.some((group) => isTest(group) || isTraining(group));

/** Gives nothing for labels alone. */
export function imagesInArrays(files: { name: string; arrays: Arrays }[]): Group[] {
  const groups: Group[] = [];
  const lists: { name: string; target: string; labels: string[] }[] = [];
  let names: string[] | undefined;
  for (const { name: file, arrays } of files) {
    for (const [target, array] of arrays.numbers) {
      const name = fullName(file, target);
      if (isImages(array)) groups.push({ name, pixels: pixelsOf(target, array) });
      else lists.push({ name, target, labels: labelsIn(array) ?? [] });
    }
    for (const [target, texts] of arrays.texts) {
      if (LIST_NAME.test(target) && new Set(texts).size === texts.length) names = texts.map(nameOf);
      else lists.push({ name: fullName(file, target), target, labels: texts.map(nameOf) });
    }
    for (const [name, type] of arrays.unread) {
      if (LABEL_NAME.test(name)) throw new Problem("array-type", { name, type });
    }
  }
  if (lists.length === 0 && areClasses(groups, files.length)) {
    return groups.map((group) => ({
      ...group,
      labels: Array(sizeOf(group)).fill(nameOf(group.name)),
    }));
  }
  const paired = groups.map((group): Group => {
    const fit = (list: (typeof lists)[number]) =>
      4 * Number(isTest(list) === isTest(group)) +
      2 * Number(LABEL_NAME.test(list.target)) +
      Number(pairName(list) === pairName(group));
    const [best] = lists
      .filter(({ labels }) => labels.length === sizeOf(group))
      .sort((a, b) => fit(b) - fit(a));
    if (!best) return group;
    lists.splice(lists.indexOf(best), 1);
    return { ...group, labels: best.labels, target: best.target, names };
  });
  // Labels that fit no images are a mistake, and no reason to carry on without them.
  const bare = paired.find(({ labels }) => !labels);
  const stray = lists.find(({ target }) => LABEL_NAME.test(target));
  if (bare && stray) throw new Problem("labels-unfit", { name: stray.target, count: sizeOf(bare) });
  return paired;
}
