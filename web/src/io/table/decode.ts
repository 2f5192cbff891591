/** From a file's bytes to its text. */

import { Problem } from "../../i18n/problems/io";
import type { Note } from "./notes";

const LIMIT_MB = 50;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_MB * 2 ** 20) throw new Problem("table-too-large", { limit: LIMIT_MB });
}

/** What spreadsheets save as "CSV" on Windows, by region. Any label that TextDecoder knows works. */
export const ENCODINGS = [
  "windows-1252",
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1250",
  "windows-1251",
  "utf-8",
] as const;

const OTHER_FORMATS: [start: RegExp, format: string][] = [
  [/^\s*<(!doctype|html|\?xml|table)/i, "HTML/XML"],
  [/^\s*(\[\s*[{[]|\{\s*")/, "JSON"],
  [/^%PDF/, "PDF"],
  [/^\{\\rtf/, "RTF"],
];

function decoderFor(name: string): TextDecoder {
  try {
    return new TextDecoder(name);
  } catch {
    throw new Problem("table-encoding", { name });
  }
}

/** Bytes cannot tell the older encodings apart, so `older` is the user's choice, and is reported. */
export function decode(bytes: Uint8Array, older: string): { text: string; notes: Note[] } {
  checkSize(bytes.length);
  const mark = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16)).join(" ");
  if (/^(50 4b 3 4|d0 cf 11 e0|1f 8b)/.test(mark)) throw new Problem("table-workbook");
  const unicode = { "ff fe": "utf-16le", "fe ff": "utf-16be" }[mark.slice(0, 5)] ?? "utf-8";
  const notes: Note[] = [];
  let text = decoderFor(unicode).decode(bytes);
  if (unicode === "utf-8" && text.includes("\ufffd")) {
    // As a stream, because Node 20 otherwise takes Windows-1252 for Latin-1 and loses the euro.
    text = decoderFor(older).decode(bytes, { stream: true });
    notes.push(["encoding", { name: older }]);
  }

  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  if (controls > start.length / 16) throw new Problem("table-binary");
  const format = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  if (format) throw new Problem("table-other-format", { format });
  return { text, notes };
}
