/** From the IDX files that a user gives to the asset of an experiment. The core checks their counts. */

import { contentsOf } from "../../engine/gunzip";
import {
  aboutImages,
  HEADER_BYTES,
  MOST_CLASSES,
  MOST_IMAGES,
  packIdxPairs,
  unpackIdxPairs,
} from "../../experiment/idx";
import { IMAGE_PIXELS, IMAGE_SIDE } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/digits";
import { isTest, isTransposed, pairName } from "./names";
import { type Packed, packed } from "./packed";

const MOST_BYTES = HEADER_BYTES.images + MOST_IMAGES * IMAGE_PIXELS;

interface IdxFile {
  name: string;
  bytes: Uint8Array;
  /** As its header claims. */
  count: number;
  /** 3 for images, and 1 for labels. */
  dimensions: number;
}

/** Refuses a header that claims too many before any more is read. */
async function readIdx(file: File): Promise<IdxFile> {
  const { name } = file;
  const header = await contentsOf(file, HEADER_BYTES.labels);
  if (!header) throw new Problem("idx-bad-gzip", { name });
  const dimensions = header[3];
  if (header[0] + header[1] > 0 || (dimensions !== 1 && dimensions !== 3)) {
    throw new Problem("idx-unknown", { name });
  }
  const count = header.subarray(4).reduce((total, byte) => total * 256 + byte, 0);
  if (count > MOST_IMAGES) {
    throw new Problem("idx-claims-too-many", { name, count, limit: MOST_IMAGES });
  }
  const bytes = await contentsOf(file, MOST_BYTES + 1);
  if (!bytes) throw new Problem("idx-bad-gzip", { name });
  if (bytes.length > MOST_BYTES) throw new Problem("idx-too-large", { name, limit: MOST_IMAGES });
  return { name, bytes, count, dimensions };
}

type Pair = [images: IdxFile, labels: IdxFile];

/** By their sizes, and where those are equal by their names. The test pair comes last. */
function pairsOf(files: IdxFile[]): Pair[] {
  const byRole = (a: IdxFile, b: IdxFile) => Number(isTest(a)) - Number(isTest(b));
  const [images, labels] = [3, 1].map((wanted) =>
    files
      .filter(({ dimensions }) => dimensions === wanted)
      .sort((a, b) => b.count - a.count || byRole(a, b) || (pairName(a) < pairName(b) ? -1 : 1)),
  );
  if (images.length !== labels.length || images.length > 2) throw new Problem("idx-needs-pair");
  const pairs = images.map((file, i): Pair => [file, labels[i]]);
  if (pairs.length === 2 && files.every(({ count }) => count === files[0].count)) {
    const haveRoles = [images, labels].every(([a, b]) => byRole(a, b) !== 0);
    const areAlike = pairs.every(([a, b]) => pairName(a) === pairName(b));
    const differ = pairName(images[0]) !== pairName(images[1]);
    if (!haveRoles && !(areAlike && differ)) throw new Problem("idx-unpaired");
  }
  return pairs.sort(([a], [b]) => byRole(a, b));
}

/** Swaps the rows and the columns of each image in a file, in place. */
function transpose(file: Uint8Array): void {
  for (
    let start = HEADER_BYTES.images;
    start + IMAGE_PIXELS <= file.length;
    start += IMAGE_PIXELS
  ) {
    for (let y = 1; y < IMAGE_SIDE; y++) {
      for (let x = 0; x < y; x++) {
        const below = start + y * IMAGE_SIDE + x;
        const above = start + x * IMAGE_SIDE + y;
        const shade = file[below];
        file[below] = file[above];
        file[above] = shade;
      }
    }
  }
}

/**
 * Undefined for a lone file, which needs its partner. `isSwapped` overrules what the names say
 * about rows and columns.
 */
export async function packIdxFiles(given: File[], isSwapped = false) {
  const files: IdxFile[] = [];
  for (const file of given) files.push(await readIdx(file));
  if (files.length === 1) return undefined;
  const pairs = pairsOf(files);
  for (const [images] of pairs) if (isTransposed(images) !== isSwapped) transpose(images.bytes);
  const highest = pairs.map(([, { bytes }]) =>
    bytes.subarray(HEADER_BYTES.labels).reduce((most, label) => Math.max(most, label), 1),
  );
  const classes = Math.min(Math.max(...highest) + 1, MOST_CLASSES);
  const bytes = pairs.map(([images, labels]) => ({ images: images.bytes, labels: labels.bytes }));
  return packed(packIdxPairs(bytes), classes);
}

/** The same images with their rows and columns swapped. */
export function transposeImages({ asset, classes }: Omit<Packed, "hash">): Packed {
  const pairs = unpackIdxPairs(new Uint8Array(asset));
  for (const { images } of pairs) transpose(images);
  return packed(packIdxPairs(pairs, aboutImages(asset)), classes);
}
