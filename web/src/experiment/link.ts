/** Links: everything after the `#`. docs/links.md describes the format. */

import { Problem } from "../i18n/problems";
import { checkVersion, FORMAT_VERSION, fromKeys, toKeys } from "./keys";
import { packText, unpackText } from "./packing";
import { type Payload, packPayload, unpackPayload } from "./payload";
import type { Pairs } from "./resolve";
import type { Work } from "./work";

const LINK_LIMIT = 2 ** 20;

/** Commas and semicolons are legal in a fragment, and lists read better with them. */
const escapeValue = (text: string): string =>
  encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3B", ";");

export const joinPairs = (pairs: Pairs): string =>
  pairs.map(([key, text]) => `${key}=${escapeValue(text)}`).join("&");

/** Gives "#v=1&…". A user's own data goes in only `withAssets`; otherwise the link names it. */
export function writeLink(work: Work, withAssets = false): string {
  const { pairs, payload } = toKeys(work, withAssets);
  if (Object.values(payload).some((part) => part.length > 0)) {
    pairs.push(["z", packText(packPayload(payload))]);
  }
  const link = `#${joinPairs([["v", String(FORMAT_VERSION)], ...pairs, ["end", "1"]])}`;
  if (link.length > LINK_LIMIT) throw new Problem("link-too-long");
  return link;
}

const PUNCTUATION = /[\s.,;:!?)\]}>"'*`。，；：！？）】》”’…]/;

/** The pairs of a link, or of its `#` part, whatever chat and mail programs did to it. */
export function pairsIn(link: string): URLSearchParams {
  if (link.length > LINK_LIMIT + 2048) throw new Problem("link-too-long");
  // A link with no "=" left in it was percent-encoded as a whole.
  const plain = link.includes("=") ? link : (new URLSearchParams(`_=${link}`).get("_") ?? "");
  let end = plain.length;
  while (end > 0 && PUNCTUATION.test(plain[end - 1])) end--;
  const fragment = plain.slice(plain.indexOf("#") + 1, end);
  return new URLSearchParams(fragment.replaceAll("\\&", "&").replace(/&(amp(;|%3B))+/gi, "&"));
}

function readPayload(text: string): Payload {
  try {
    return unpackPayload(unpackText(text));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("link-damaged");
  }
}

export function readLink(link: string): Work {
  const pairs = pairsIn(link);
  checkVersion(pairs.get("v") ?? String(FORMAT_VERSION));
  // The page writes `engine` near the start and `end` last. A typed link has neither.
  if (pairs.has("engine") && !pairs.get("end")) throw new Problem("link-cut");
  const packed = pairs.get("z");
  for (const key of ["v", "z", "end"]) pairs.delete(key);
  return fromKeys(pairs, packed === null ? undefined : readPayload(packed));
}
