/** Drawings in classes that the user has named, and how a network is set up to learn a user's images. */

import { Problem } from "../i18n/problems/drawings";
import {
  aboutImages,
  countIn,
  HEADER_BYTES,
  type IdxPair,
  idxFile,
  MOST_CLASSES,
  packIdxPairs,
  unpackIdxPairs,
} from "./idx";
import { mayMirror } from "./mirroring";
import { type OwnExample, splitImages } from "./own-examples";
import { PRESETS } from "./presets";
import type { Patch } from "./resolve";

export const MOST_DRAWINGS = 50_000;
export const LONGEST_NAME = 60;

export interface Drawing extends OwnExample {
  /** Set aside: the network never trains on it. */
  isTest: boolean;
}

export interface Drawings {
  names: string[];
  drawings: Drawing[];
}

/** A name is one line of text, and means the same however its accents were typed. */
export const tidyName = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();

export function packDrawings({ names, drawings }: Drawings): Uint8Array<ArrayBuffer> {
  if (names.length > MOST_CLASSES) {
    throw new Problem("too-many-classes-named", { count: names.length, limit: MOST_CLASSES });
  }
  if (drawings.length > MOST_DRAWINGS)
    throw new Problem("too-many-drawings", { limit: MOST_DRAWINGS });
  const pairOf = (chosen: Drawing[]): IdxPair => ({
    images: idxFile(
      "images",
      chosen.map(({ image }) => image),
    ),
    labels: idxFile("labels", [Uint8Array.from(chosen, ({ label }) => label)]),
  });
  const [train, test] = [false, true].map((side) =>
    drawings.filter(({ isTest }) => isTest === side),
  );
  const pairs = test.length > 0 ? [train, test] : [train];
  return packIdxPairs(pairs.map(pairOf), { names, areDrawn: true });
}

/** In the order of the run's rows: those for training, and then those for the test. */
export const unpackDrawings = (asset: Uint8Array): Drawings => ({
  names: aboutImages(asset).names ?? [],
  drawings: unpackIdxPairs(asset).flatMap(({ images, labels }, pair) =>
    splitImages(images.subarray(HEADER_BYTES.images)).map((image, i) => ({
      image,
      label: labels[HEADER_BYTES.labels + i],
      isTest: pair > 0,
    })),
  ),
});

/** The third drawing of a class is set aside for the test, and every fourth after it. */
export function withDrawing(old: Drawings, image: Uint8Array, label: number): Drawings {
  const alike = old.drawings.filter((drawing) => drawing.label === label);
  const tested = alike.filter(({ isTest }) => isTest).length;
  const isTest = tested < Math.floor((alike.length + 2) / 4) && alike.length % 4 === 2;
  return { ...old, drawings: [...old.drawings, { image, label, isTest }] };
}

export const withoutClass = ({ names, drawings }: Drawings, gone: number): Drawings => ({
  names: names.toSpliced(gone, 1),
  drawings: drawings
    .filter(({ label }) => label !== gone)
    .map((drawing) => ({ ...drawing, label: drawing.label - Number(drawing.label > gone) })),
});

/** Classes of the same name become one. */
export function joined(first: Drawings, second: Drawings): Drawings {
  const names = [...new Set([...first.names, ...second.names])];
  const labels = second.names.map((name) => names.indexOf(name));
  const added = second.drawings.map((drawing) => ({ ...drawing, label: labels[drawing.label] }));
  return { names, drawings: [...first.drawings, ...added] };
}

/** With so few examples, it is distortion that teaches what else the same thing may look like. */
const FOR_DRAWINGS: Patch = {
  ...PRESETS.digits,
  hidden: [128, 64],
  affine: 1,
  elastic: 0.7,
  thickness: 0.4,
  lr: 0.01,
  batch: 64,
  test: 0,
};

/** Small sets get more epochs, up to about this many examples in all. */
const EXAMPLES_SHOWN = 60_000;
const EPOCHS = { least: 10, mostIfPlain: 100, mostIfDistorted: 1200 };

/** Settings that suit the asset of `data=images`, apart from those that name it. */
export function recipeFor(asset: Uint8Array): Patch {
  const { areDrawn } = aboutImages(asset);
  const wanted = Math.ceil(EXAMPLES_SHOWN / countIn(unpackIdxPairs(asset)[0]));
  const most = areDrawn ? EPOCHS.mostIfDistorted : EPOCHS.mostIfPlain;
  const { data: _, ...recipe } = areDrawn ? FOR_DRAWINGS : PRESETS.digits;
  const trained = areDrawn ? unpackDrawings(asset).drawings.filter(({ isTest }) => !isTest) : [];
  return {
    ...recipe,
    mirror: trained.length > 0 && mayMirror(trained),
    stop: Math.min(Math.max(wanted, EPOCHS.least), most),
  };
}
