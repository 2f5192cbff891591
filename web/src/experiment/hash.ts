/** Names bytes by their contents. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Assets } from "./assets";

/** Browsers offer their own digest only on HTTPS, and a classroom's laptop serves plain HTTP. */
export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, 8));

export const hashOfText = (text: string): string => hashOf(new TextEncoder().encode(text));

export const assetsFrom = (contents: Uint8Array[]): Assets =>
  new Map(contents.map((bytes) => [hashOf(bytes), bytes]));
