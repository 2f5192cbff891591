/** From the IDX files that a user gives to the asset of an experiment. The core checks their counts. */

import { Gunzip } from "fflate";
import { hashOf } from "../../experiment/assets";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { packTensors } from "../../experiment/tensors";
import { Problem } from "../../i18n/problems/digits";

const MOST_IMAGES = 250_000;
const MOST_CLASSES = 64;
const LABELS_HEADER = 8;
const IMAGES_HEADER = 16;

const claimedCount = (bytes: Uint8Array): number =>
  bytes.subarray(4, 8).reduce((count, byte) => count * 256 + byte, 0);

/** Room for a gzip header with a long name. It unpacks to 2 MB at most. */
const FIRST_BYTES = 2048;

/** Refuses a header that claims too many, before any more is read. Tells whether it is gzipped. */
async function checkStart(file: File): Promise<{ isGzip: boolean }> {
  const start = new Uint8Array(await file.slice(0, FIRST_BYTES).arrayBuffer());
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  const pieces = isGzip ? [] : [start];
  try {
    if (isGzip) new Gunzip((piece) => pieces.push(piece)).push(start);
  } catch {
    throw new Problem("idx-bad-gzip", { name: file.name });
  }
  const [header] = pieces;
  if (header && header[0] + header[1] === 0 && claimedCount(header) > MOST_IMAGES) {
    const count = claimedCount(header);
    throw new Problem("idx-claims-too-many", { name: file.name, count, limit: MOST_IMAGES });
  }
  return { isGzip };
}

/** Stops at the limit, however much a small gzip file unpacks to. */
async function contentsOf(file: File): Promise<Uint8Array> {
  const { isGzip } = await checkStart(file);
  const stream = isGzip
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  let room = IMAGES_HEADER + MOST_IMAGES * IMAGE_PIXELS;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      room -= piece.length;
      if (room < 0) next.error();
      else next.enqueue(piece);
    },
  });
  try {
    return new Uint8Array(await new Response(stream.pipeThrough(limited)).arrayBuffer());
  } catch {
    const { name } = file;
    throw room < 0
      ? new Problem("idx-too-large", { name, limit: MOST_IMAGES })
      : new Problem("idx-bad-gzip", { name });
  }
}

/** Undefined for a lone file, which needs its partner. Of two pairs, the smaller is the test set. */
export async function packIdxFiles(files: File[]) {
  const found: Record<number, Uint8Array[] | undefined> = { 3: [], 1: [] };
  for (const file of files) {
    const bytes = await contentsOf(file);
    const kind = found[bytes[3]];
    if (!kind || bytes[0] + bytes[1] > 0) throw new Problem("idx-unknown", { name: file.name });
    kind.push(bytes);
  }
  if (files.length === 1) return undefined;
  const [images, labels] = [found[3] ?? [], found[1] ?? []].map((kind) =>
    kind.sort((a, b) => claimedCount(b) - claimedCount(a)),
  );
  if (images.length !== labels.length || images.length > 2) throw new Problem("idx-needs-pair");

  const hasTest = images.length === 2;
  const asset = packTensors(
    {},
    {
      images: { values: images[0] },
      labels: { values: labels[0] },
      ...(hasTest && { testImages: { values: images[1] }, testLabels: { values: labels[1] } }),
    },
  );
  const highest = labels.map((file) =>
    file.subarray(LABELS_HEADER).reduce((most, label) => Math.max(most, label), 1),
  );
  const classes = Math.min(Math.max(...highest) + 1, MOST_CLASSES);
  return { asset, hash: hashOf(asset), classes };
}
