/** From a user's file to its text. The detector is large, so import this only once a file is read. */

import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { language } from "../i18n/language";
import { Problem } from "../i18n/problems/io";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16"];

/**
 * What Excel saves as "CSV" for the speakers of each language. A table has few words to go by, so
 * each further candidate is now and then preferred to the right one.
 */
const CANDIDATES = {
  en: { includeEncodings: [...UNICODE, "windows-1252", "gb18030"] },
  zh: { includeEncodings: [...UNICODE, "gb18030"], noMatchEncoding: "gb18030" },
};

/** The lines that are not plain ASCII. A table's rows of digits would drown its few accented words. */
function tellingLines(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let start = 0, end = 0, bits = 0; end < bytes.length; ) {
    bits |= bytes[end];
    if (bytes[end++] !== 0x0a && end < bytes.length) continue;
    if (bits > 0x7f) {
      kept.set(bytes.subarray(start, end), length);
      length += end - start;
    }
    [start, bits] = [end, 0];
  }
  return kept.subarray(0, length);
}

/** `chosen` overrules the detector. It is any label of the Encoding Standard. */
export function decodeText(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  if (chosen && !normalizeEncoding(chosen)) throw new Problem("unknown-encoding", { name: chosen });
  const options = {
    ...CANDIDATES[language.value],
    maxBytes: Number.MAX_SAFE_INTEGER,
    emptyInputEncoding: "ascii",
  };
  // It names none for what it takes to be binary, which includes a header that starts with MZ.
  const encoding = (
    chosen ??
    chardet.detect(tellingLines(bytes), options).encoding ??
    "utf-8"
  ).toLowerCase();
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
