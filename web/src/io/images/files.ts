/** Any files of images but IDX: tables and NumPy's arrays. */

import { contentsOf } from "../../engine/gunzip";
import { readArrays } from "../arrays";
import { imagesInArrays } from "./arrays";
import type { Group } from "./groups";
import { isTest } from "./names";
import { imagesInRows } from "./rows";
import { textOf } from "./text";

async function isOfArrays(file: File): Promise<boolean> {
  const start = String.fromCharCode(...((await contentsOf(file, 6)) ?? []));
  return start === "\x93NUMPY" || /\.np[yz]$/i.test(file.name);
}

export async function readGroups(files: File[], target?: string): Promise<Group[]> {
  const groups: Group[] = [];
  const ofArrays = [];
  for (const file of files) {
    const { name } = file;
    if (await isOfArrays(file)) ofArrays.push({ name, arrays: await readArrays(file) });
    else groups.push(imagesInRows(name, await textOf(file), target));
  }
  return [...groups, ...imagesInArrays(ofArrays)];
}

/** Where some images have labels, the others are of no use for training. */
export const forTraining = (groups: Group[]): Group[] =>
  groups.some(({ labels }) => labels) ? groups.filter(({ labels }) => labels) : groups;

/** Of several arrays, the one that has no labels, or else the test images. */
export const forPredicting = (groups: Group[]): Group =>
  groups.find(({ labels }) => !labels) ?? groups.findLast(isTest) ?? groups[0];
