/** The asset behind `data=images`: a user's images as IDX files, the training pair first. */

import { Problem } from "../i18n/problems";
import type { Assets } from "./assets";
import { IMAGE_SIDE } from "./own-examples";
import type { Settings } from "./settings";
import { isText, orDamaged, packTensors, unpackTensors } from "./tensors";

export type IdxKind = "images" | "labels";
export type IdxPair = Record<IdxKind, Uint8Array>;

export const HEADER_BYTES = { images: 16, labels: 8 };
export const MOST_IMAGES = 250_000;
export const MOST_CLASSES = 64;

const NAMES = [
  { images: "images", labels: "labels" },
  { images: "testImages", labels: "testLabels" },
];

/** What IDX itself has no place for. */
export interface About {
  /** The classes' names, unless they go by their numbers. */
  names?: string[];
  /** Whether the images were made from strokes, as on the pad, so that more can be drawn. */
  areDrawn?: boolean;
}

/** `pieces` are the file's values, in order. */
export function idxFile(kind: IdxKind, pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const size = pieces.reduce((total, { length }) => total + length, 0);
  const words =
    kind === "images" ? [0x803, size / IMAGE_SIDE ** 2, IMAGE_SIDE, IMAGE_SIDE] : [0x801, size];
  let at = HEADER_BYTES[kind];
  const file = new Uint8Array(at + size);
  for (const [i, word] of words.entries()) new DataView(file.buffer).setUint32(4 * i, word);
  for (const piece of pieces) {
    file.set(piece, at);
    at += piece.length;
  }
  return file;
}

export function packIdxPairs(pairs: IdxPair[], { names, areDrawn }: About = {}) {
  const tensors = pairs.flatMap(({ images, labels }, i) => [
    [NAMES[i].images, { values: images }],
    [NAMES[i].labels, { values: labels }],
  ]);
  const metadata = {
    ...(names && { classes: JSON.stringify(names) }),
    ...(areDrawn && { drawn: "true" }),
  };
  return packTensors(metadata, Object.fromEntries(tensors));
}

/** Views into the asset. */
export function unpackIdxPairs(asset: Uint8Array): IdxPair[] {
  const file = unpackTensors(asset);
  return NAMES.slice(0, file.shapes.has(NAMES[1].images) ? 2 : 1).map(({ images, labels }) => ({
    images: file.view(images, "U8"),
    labels: file.view(labels, "U8"),
  }));
}

export const countIn = (pair?: IdxPair): number =>
  pair ? pair.labels.length - HEADER_BYTES.labels : 0;

export const aboutImages = (asset: Uint8Array): About =>
  orDamaged(() => {
    const { classes, drawn } = unpackTensors(asset).metadata;
    const names: string[] | undefined = classes ? JSON.parse(classes) : undefined;
    if (names && !(names.every(isText) && names.length <= MOST_CLASSES)) {
      throw new Problem("file-damaged");
    }
    return { names, areDrawn: drawn === "true" };
  });

export const imagesIn = ({ data, source }: Settings, assets: Assets): Uint8Array | undefined =>
  data === "images" ? assets.get(source) : undefined;

export function classNamesOf(settings: Settings, assets: Assets): string[] | undefined {
  const asset = imagesIn(settings, assets);
  return asset && aboutImages(asset).names;
}
