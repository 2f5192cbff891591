/** From a file to the text of a table, if that is what it holds. */

import { contentsOf } from "../../engine/gunzip";
import { Problem } from "../../i18n/problems/io";
import { decodeText } from "../text";

const LIMIT_MB = 50;
const LIMIT = LIMIT_MB * 2 ** 20;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT) throw new Problem("table-too-large", { limit: LIMIT_MB });
}

/** Unpacks a gzipped file, for which the limit is on what it holds. */
export async function tableBytes(file: Blob): Promise<Uint8Array> {
  const bytes = await contentsOf(file, LIMIT + 1);
  if (!bytes) throw new Problem("table-bad-gzip");
  return bytes;
}

const OTHER_FORMATS: [start: RegExp, format: string][] = [
  [/^\s*<(!doctype|html|\?xml|table)/i, "HTML/XML"],
  [/^\s*(\[\s*[{[]|\{\s*")/, "JSON"],
  [/^\{\\rtf/, "RTF"],
];

export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  checkSize(bytes.length);
  const mark = String.fromCharCode(...bytes.subarray(0, 4));
  if (mark === "PK\x03\x04") throw new Problem("table-archive");
  if (mark === "\xd0\xcf\x11\xe0") throw new Problem("table-workbook");
  if (mark === "%PDF") throw new Problem("table-other-format", { format: "PDF" });
  const decoded = decodeText(bytes, chosen);
  const start = decoded.text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  if (controls > start.length / 16) throw new Problem("table-binary");
  const format = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  if (format) throw new Problem("table-other-format", { format });
  return decoded;
}
