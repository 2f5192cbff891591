/** Weka's ARFF: a name and a type for each column, and then rows, which may list only some cells. */

import { LIMITS } from "../../experiment/settings";
import { Problem } from "../../i18n/problems/io";
import { checkWidth, type Row, withPlainLineEnds } from "./grid";
import type { Note } from "./notes";

/** Sparse rows are written out in full, so they may come to as many cells as the largest CSV has. */
const MOST_CELLS = 26_000_000;

export const isArff = (text: string): boolean =>
  /^[ \t]*@attribute\s/im.test(text) && /^[ \t]*@data\b/im.test(text);

/** A quoted word, a comment, a sign, or a bare word. A quotation mark that stays open is a sign. */
const TOKEN = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|%.*|[{},'"]|[^\s{},%]+/g;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function tokensOf(text: string, line: number): string[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.at(-1)?.startsWith("%")) tokens.pop();
  if (tokens.includes("'") || tokens.includes('"')) throw new Problem("table-quote", { line });
  return tokens;
}

const wordOf = (token: string): string =>
  token[0] === "'" || token[0] === '"'
    ? token.slice(1, -1).replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter)
    : token;

/** Commas part the cells, or else spaces do. Weka wants neither an empty cell nor a bare space. */
function cellsOf(tokens: string[]): string[] {
  if (!tokens.includes(",")) return tokens.map(wordOf);
  const cells = [""];
  for (const token of tokens) {
    if (token === ",") cells.push("");
    else cells[cells.length - 1] += (cells.at(-1) ? " " : "") + wordOf(token);
  }
  return cells;
}

interface Attribute {
  name: string;
  isNominal: boolean;
  /** What a sparse row leaves unsaid. */
  zero: string;
}

function attributeOf([, name, type, ...rest]: string[], line: number): Attribute {
  if (!type) throw new Problem("arff-line", { line });
  if (/^relational$/i.test(type)) throw new Problem("arff-relational", { name: wordOf(name) });
  const isNominal = type === "{";
  const zero = isNominal ? cellsOf(rest.slice(0, rest.indexOf("}")))[0] : "0";
  return { name: wordOf(name).normalize(), isNominal, zero: zero ?? "" };
}

/** `{1 3.5, 4 yes}` gives the cells of the second and the fifth column. */
function sparseCells(tokens: string[], attributes: Attribute[], line: number): string[] {
  const cells = attributes.map(({ zero }) => zero);
  const words = tokens.filter((token) => token !== ",");
  for (let at = 0; at < words.length; at += 2) {
    const isPair = /^\d+$/.test(words[at]) && at + 1 < words.length;
    if (!isPair || Number(words[at]) >= cells.length) throw new Problem("arff-line", { line });
    cells[Number(words[at])] = wordOf(words[at + 1]);
  }
  return cells;
}

/** A row may end in its weight, as in `, {2}`, which training has no use for. */
function withoutWeight(tokens: string[]): string[] {
  const isWeighted = tokens.length > 3 && tokens.at(-3) === "{" && tokens.at(-1) === "}";
  return isWeighted ? tokens.slice(0, tokens.at(-4) === "," ? -4 : -3) : tokens;
}

export function readArff(text: string) {
  const attributes: Attribute[] = [];
  const [rows, ragged]: Row[][] = [[], []];
  const weighted: number[] = [];
  let isInData = false;
  let line = 0;
  for (const [each] of withPlainLineEnds(text).matchAll(/^[^\n]*\n?/gm)) {
    line++;
    if (!isInData) {
      if (/^\s*@attribute\s/i.test(each)) attributes.push(attributeOf(tokensOf(each, line), line));
      checkWidth(attributes.length);
      isInData = /^\s*@data\b/i.test(each);
      continue;
    }
    const all = tokensOf(each, line);
    if (all.length === 0) continue;
    const tokens = withoutWeight(all);
    if (tokens !== all) weighted.push(line);
    const isSparse = tokens[0] === "{" && tokens.at(-1) === "}";
    const cells = isSparse ? sparseCells(tokens.slice(1, -1), attributes, line) : cellsOf(tokens);
    if (cells.length === attributes.length + 1 && cells.at(-1) === "") cells.pop();
    (cells.length === attributes.length ? rows : ragged).push({ line, cells });
    const limit = Math.min(LIMITS.rows, Math.floor(MOST_CELLS / attributes.length));
    if (rows.length + ragged.length > limit) throw new Problem("too-many-rows", { limit });
  }
  if (rows.length === 0) throw new Problem("table-no-rows");
  return {
    headings: attributes.map(({ name }) => name),
    rows,
    ragged,
    nominal: attributes.flatMap(({ isNominal }, index) => (isNominal ? index : [])),
    reading: {},
    notes: weighted.slice(0, 1).map((first): Note => ["weights", { line: first }]),
  };
}
