/** Whether a file holds images or drawings, judged by its beginning. */

import { contentsOf } from "../../engine/gunzip";
import { IMAGE_PIXELS } from "../../experiment/own-examples";

/** Of text, which takes three times as much while it is read. MNIST as CSV has 110. */
export const IMAGE_FILE_MEGABYTES = 250;

/** Room for a header and a few rows, even as `np.savetxt` writes them. */
const OPENING_BYTES = 2 ** 17;

/** The beginning of a file after any gzip, with one character for each byte. */
export async function openingOf(file: Blob): Promise<string> {
  const bytes = (await contentsOf(file, OPENING_BYTES)) ?? [];
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** Beside the pixels there may be an ID, a label, and more that a program added. */
const MOST_OTHER_COLUMNS = 4;

/** UTF-16 has a zero beside each letter. */
const plain = (opening: string): string => opening.replaceAll("\0", "");

export const holdsDrawings = (opening: string): boolean =>
  /^[\xbb-\xff]{0,3}[\s[]*\{.*?"(strokes|drawing)"\s*:\s*\[/s.test(plain(opening));

/** The one that splits a line into as many cells as an image has pixels, or a few more. */
export const separatorOf = (line: string): string | undefined =>
  ["\t", ";", "|", ",", " "].find((separator) => {
    const cells = line.trim().split(separator === " " ? / +/ : separator);
    const surplus = cells.length - IMAGE_PIXELS;
    return surplus >= 0 && surplus <= MOST_OTHER_COLUMNS;
  });

/** Whether it has a row of 784 shades. A table that merely has as many columns is left alone. */
export const holdsPixelRows = (opening: string): boolean =>
  plain(opening)
    .split(/[\r\n]+/, 40)
    .some((line) => {
      const separator = separatorOf(line);
      const cells = separator ? line.trim().split(separator === " " ? / +/ : separator) : [];
      const shades = cells
        .slice(MOST_OTHER_COLUMNS, -MOST_OTHER_COLUMNS)
        .map((cell) => Number.parseFloat(cell.replace(/["']/g, "").replace(",", ".")));
      const top = Math.min(...shades) < 0 ? 1 : 255;
      return shades.length > 0 && shades.every((shade) => shade >= -1 && shade <= top);
    });
