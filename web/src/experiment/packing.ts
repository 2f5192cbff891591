/** Bytes as a link's one packed value: deflated, with a checksum, in base64url. */

import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { Problem } from "../i18n/problems";

const INFLATED_LIMIT = 8 * 2 ** 20;
const CHECKSUM_BYTES = 4;
/** Deflate expands by 1,032 times at most, so a piece of this size cannot overshoot by much. */
const PIECE = 1024;

const checksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECKSUM_BYTES);

export function packText(bytes: Uint8Array): string {
  if (bytes.length > INFLATED_LIMIT) throw new Problem("link-inflates");
  const deflated = deflateSync(bytes, { level: 9 });
  const base64 = btoa(strFromU8(concatBytes(deflated, checksum(deflated)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws a Problem past the limit, and any other error if the text was altered. */
export function unpackText(text: string): Uint8Array {
  const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  const deflated = bytes.subarray(0, -CHECKSUM_BYTES);
  if (checksum(deflated).join() !== bytes.subarray(-CHECKSUM_BYTES).join()) throw new RangeError();

  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    size += piece.length;
    if (size > INFLATED_LIMIT) throw new Problem("link-inflates");
    pieces.push(piece);
  });
  for (let at = 0; at < deflated.length; at += PIECE) {
    inflater.push(deflated.subarray(at, at + PIECE), at + PIECE >= deflated.length);
  }
  return concatBytes(...pieces);
}
