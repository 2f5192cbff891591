/** Writing Python. A piece that is false is left out, so a program has only what it uses. */

import { range } from "d3-array";
import { programText } from "../../i18n/program";
import { float32Text } from "../float32";

export type Piece = string | false | undefined | readonly Piece[];

const flat = (piece: Piece): string[] =>
  typeof piece === "string" ? [piece] : piece ? piece.flatMap(flat) : [];

export const lines = (...pieces: Piece[]): string => flat(pieces).join("\n");

const apart = (gap: string, pieces: Piece[]) => flat(pieces).filter(Boolean).join(gap);
export const paragraphs = (...pieces: Piece[]): string => apart("\n\n", pieces);
export const sections = (...pieces: Piece[]): string => apart("\n\n\n", pieces);

export const indent = (...body: Piece[]): string => lines(body).replace(/^(?=.)/gm, "    ");
export const block = (head: string, ...body: Piece[]): string => `${head}:\n${indent(body)}`;

export const def = (signature: string, purpose: string | false, ...body: Piece[]): string =>
  block(`def ${signature}`, purpose && `"""${purpose}"""`, body);

export const commas = (...items: Piece[]): string => flat(items).join(", ");
export const noted = (line: string, note: string): string => `${line}  # ${note}`;

const WIDTH = 84;

/** On one line if it is short, and else filled like a paragraph. */
export function list(items: readonly (string | number)[]): string {
  const short = `[${items.join(", ")}]`;
  if (short.length <= WIDTH - 24) return short;
  const filled = [""];
  for (const item of items) {
    if (filled[filled.length - 1].length + String(item).length > WIDTH) filled.push("");
    filled[filled.length - 1] += `${item}, `;
  }
  return `[\n${indent(filled.filter(Boolean).map((line) => line.trimEnd()))}\n]`;
}

export const floats = (values: Float32Array): string => list(Array.from(values, float32Text));

/** JSON's escapes are Python's too. Those added keep invisible characters visible, and on one line. */
export const text = (value: string): string =>
  JSON.stringify(value).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (character) => `\\U${character.codePointAt(0)?.toString(16).padStart(8, "0")}`,
  );

/** The first `limit` of `count` lines, and a word about the rest. */
export function abridged(count: number, limit: number, line: (index: number) => string): string {
  const shown = range(Math.min(count, limit)).map(line).join("\n");
  return count > limit ? `${shown}\n# ${programText().more(count - limit)}` : shown;
}
