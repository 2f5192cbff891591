/** Data too large for settings, such as a table or trained weights: bytes named by their hash. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Problem } from "../i18n/problems";

export type Assets = ReadonlyMap<string, Uint8Array>;

/** Browsers offer their own digest only on HTTPS, and a classroom's laptop serves plain HTTP. */
export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, 8));

export const assetsFrom = (contents: Uint8Array[]): Assets =>
  new Map(contents.map((bytes) => [hashOf(bytes), bytes]));

export function assetNamed(name: string, assets: Assets): Uint8Array {
  const bytes = assets.get(name);
  if (!bytes) throw new Problem("needs-file", { hash: name || "source" });
  return bytes;
}
