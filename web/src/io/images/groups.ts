/** Images as a table or an array gives them, and how several such groups become one data set. */

import { idxFile, MOST_CLASSES, MOST_IMAGES, packIdxPairs } from "../../experiment/idx";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/drawings";
import { classNames } from "./labels";
import { isTest, isValidation } from "./names";
import { type Packed, packed } from "./packed";

export interface Group {
  /** Of its file or array, which may say that it is for testing. */
  name: string;
  pixels: Uint8Array;
  labels?: string[];
  /** What the labels' column or array is called. */
  target?: string;
  /** Names for the labels 0, 1, 2 and so on, if the file lists them. */
  names?: string[];
  /** A column that tells the rows apart. */
  ids?: { name: string; values: string[] };
}

export const sizeOf = ({ pixels }: Group): number => pixels.length / IMAGE_PIXELS;

export function checkCount(count: number): void {
  if (count > MOST_IMAGES) throw new Problem("too-many-images", { count, limit: MOST_IMAGES });
}

/** From pixels in one of the three usual ranges to shades from 0 to 255. NaN for one outside it. */
export function shading(least: number, most: number): (value: number) => number {
  const [low, high] = least < 0 ? [-1, 1] : [0, most > 1 ? 255 : 1];
  const factor = 255 / (high - low);
  return (value) =>
    value >= low && value <= high ? Math.round((value - low) * factor) : Number.NaN;
}

/** By name, and failing that the smaller of two. Validation images are the test if nothing else is. */
function testGroups(groups: Group[]): Group[] {
  const named = groups.filter(isTest);
  const proper = named.filter((group) => !isValidation(group));
  const tests = proper.length > 0 ? proper : named;
  if (tests.length > 0) return tests.length < groups.length ? tests : [];
  const differInClass = groups.some(({ labels = [] }) =>
    labels.every((each) => each === labels[0]),
  );
  if (groups.length !== 2 || differInClass) return [];
  return [groups[sizeOf(groups[0]) < sizeOf(groups[1]) ? 0 : 1]];
}

/** Labels that are small whole numbers stay the classes' numbers, as in IDX files. */
function classesIn(groups: Group[]) {
  const seen = classNames(groups.flatMap(({ labels = [] }) => labels));
  const areNumbers = seen.every(
    (label) => /^(0|[1-9]\d?)$/.test(label) && Number(label) < MOST_CLASSES,
  );
  if (!areNumbers) {
    const numbers = new Map(seen.map((name, label) => [name, label]));
    return { count: seen.length, names: seen, numberOf: (name: string) => numbers.get(name) ?? 0 };
  }
  const count = Number(seen.at(-1) ?? -1) + 1;
  const listed = groups.find(({ names = [] }) => names.length >= count)?.names;
  const names = count > 0 ? listed?.slice(0, MOST_CLASSES) : undefined;
  return { count: names?.length ?? count, names, numberOf: Number };
}

/** Either all the groups have labels, or none has. */
export function packGroups(groups: Group[]): Packed {
  checkCount(groups.reduce((total, group) => total + sizeOf(group), 0));
  const { count, names, numberOf } = classesIn(groups);
  const labelsOf = (group: Group) =>
    group.labels
      ? Uint8Array.from(group.labels, (label) => numberOf(label))
      : new Uint8Array(sizeOf(group));
  const tests = testGroups(groups);
  const pairs = [groups.filter((group) => !tests.includes(group)), tests]
    .filter((side) => side.length > 0)
    .map((side) => ({
      images: idxFile(
        "images",
        side.map(({ pixels }) => pixels),
      ),
      labels: idxFile("labels", side.map(labelsOf)),
    }));
  return packed(packIdxPairs(pairs, { names }), count);
}
