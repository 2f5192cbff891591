/**
 * A table whose rows are 28×28 images. Kaggle's has 33 million cells, so they go straight into
 * bytes, and only a sample of the rows is split into text to learn what the columns are.
 */

import Papa from "papaparse";
import { shuffled } from "../../engine/pixel-order";
import { IMAGE_PIXELS, splitImages } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/drawings";
import { labelsIn, layoutOf, numberIn } from "./columns";
import { checkCount, type Group, shading } from "./groups";
import { type Line, splitLines } from "./lines";
import { separatorOf } from "./recognise";

const SAMPLED_ROWS = 300;
const LONGEST_ROW = 100_000;
/** A line with fewer separators than this, above or below the rows, is a title or a note. */
const FEWEST_CELLS = 40;

function cellsOf(text: string, separator: string): string[] {
  const tidy = separator === " " ? text.trim().replace(/ +/g, " ") : text;
  const [cells = []] = Papa.parse<string[]>(tidy, { delimiter: separator }).data;
  return cells.map((cell) => cell.trim());
}

/** Names, or the numbers from 0 or 1 that pandas and spreadsheets give to columns without any. */
function isHeader(cells: string[]): boolean {
  const middle = cells.slice(300, 310).map(numberIn);
  const counts = middle.every((value, i) => value > 255 && value === middle[0] + i);
  return counts || middle.every(Number.isNaN);
}

/**
 * The quick way, for a line whose pixels are whole numbers up to 255. It writes them into `image`,
 * and gives the other cells in their columns, or nothing if the line is of any other kind.
 */
function scan(text: string, separator: string, first: number, image: Uint8Array) {
  const before = text.split(separator, first);
  const stop = separator.charCodeAt(0);
  let at = before.join("").length + first;
  for (let pixel = 0; pixel < IMAGE_PIXELS; pixel++, at++) {
    const start = at;
    let value = 0;
    for (
      let code = text.charCodeAt(at);
      at < text.length && code !== stop;
      code = text.charCodeAt(++at)
    ) {
      if (code < 48 || code > 57) return undefined;
      value = 10 * value + code - 48;
    }
    if (at === start || value > 255) return undefined;
    image[pixel] = value;
  }
  const others = at > text.length ? before : [...before, ...text.slice(at).split(separator)];
  return others.some((cell) => cell.includes('"')) ? undefined : others.map((cell) => cell.trim());
}

/** Without titles, notes, empty rows and repeats of the header. */
function tableIn(text: string) {
  const all = splitLines(text, LONGEST_ROW);
  const top = all.slice(0, 100).find((line) => /\d/.test(line.text) && separatorOf(line.text));
  if (!top) throw new Problem("no-pixel-rows");
  const separator = separatorOf(top.text) as string;
  const isRow = ({ text }: Line) =>
    text.split(separator, FEWEST_CELLS).filter((cell) => /[^\s"]/.test(cell)).length >
      FEWEST_CELLS / 4 && text.split(separator, FEWEST_CELLS).length === FEWEST_CELLS;
  const isCut = ({ text }: Line) => /^[\d\s.,;|]+$/.test(text) && /\d/.test(text);
  const lines = all
    .slice(all.findIndex(isRow), all.findLastIndex((line) => isRow(line) || isCut(line)) + 1)
    .filter((line) => /[^\s",;|]/.test(line.text));
  if (lines.length === 0) throw new Problem("no-pixel-rows");
  const names = cellsOf(lines[0].text.replace(/^# */, ""), separator);
  if (!isHeader(names)) return { separator, rows: lines };
  return { separator, names, rows: lines.filter((line) => line.text !== lines[0].text) };
}

/** `target` is the labels' column, by name or by number from 1. */
export function imagesInRows(name: string, text: string, target?: string): Group {
  const { separator, names, rows } = tableIn(text);
  if (rows.length === 0) throw new Problem("no-pixel-rows");
  checkCount(rows.length);
  const width = cellsOf(rows[0].text, separator).findLastIndex(Boolean) + 1;
  if (width < IMAGE_PIXELS || !separatorOf(rows[0].text)) {
    throw new Problem("row-width", {
      line: rows[0].number,
      count: width,
      wanted: names?.length ?? IMAGE_PIXELS,
    });
  }
  const split = ({ text, number }: Line) => {
    const cells = cellsOf(text, separator);
    const count = cells.findLastIndex(Boolean) + 1;
    if (cells.length < width || count > width)
      throw new Problem("row-width", { line: number, count, wanted: width });
    return cells.slice(0, width);
  };
  // R leaves its column of row names out of the header.
  const named = (names?.findLastIndex(Boolean) ?? 0) + 1;
  const header = names && (named === width - 1 ? ["", ...names] : names).slice(0, width);
  if (header && (named > width || named < width - 1)) {
    throw new Problem("row-width", { line: rows[0].number, count: width, wanted: named });
  }
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, index) => index % stride === 0).map(split);
  const { first, label, id, order } = layoutOf(header, sample, target);

  const seen = Float64Array.from(
    sample.flatMap((row) => row.slice(first, first + IMAGE_PIXELS)),
    numberIn,
  )
    .filter(Number.isFinite)
    .sort();
  const [least, most] = [seen[0], seen[seen.length - 1]];
  const shadeOf = shading(most > 1 ? 0 : least, most);
  const slowly = (line: Line, image: Uint8Array) => {
    const cells = split(line);
    for (const [pixel, cell] of cells.splice(first, IMAGE_PIXELS).entries()) {
      const shade = shadeOf(numberIn(cell));
      if (Number.isNaN(shade))
        throw new Problem("bad-pixel", { line: line.number, column: first + pixel + 1, cell });
      image[pixel] = shade;
    }
    return cells;
  };

  const pixels = new Uint8Array(rows.length * IMAGE_PIXELS);
  const others = rows.map((line, row) => {
    const image = pixels.subarray(row * IMAGE_PIXELS, (row + 1) * IMAGE_PIXELS);
    const quick = most > 1 ? scan(line.text, separator, first, image) : undefined;
    return quick?.length === width - IMAGE_PIXELS ? quick : slowly(line, image);
  });
  const cellsIn = (column: number) =>
    others.map((cells) => cells[column < first ? column : column - IMAGE_PIXELS]);
  if (order) for (const image of splitImages(pixels)) image.set(shuffled(image, order));
  return {
    name,
    pixels,
    ...(label !== undefined && {
      labels: labelsIn(cellsIn(label), (row) => rows[row].number),
      target: header?.[label] ?? String(label + 1),
    }),
    ...(id !== undefined && { ids: { name: header?.[id] || "id", values: cellsIn(id) } }),
  };
}
