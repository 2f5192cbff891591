/** A large worksheet as several small ones, since the library holds all of a sheet's XML, twice. */

import { Problem } from "../../i18n/problems/io";
import type { Member } from "../zip";

/** Far more than one row, or all that Excel writes around the rows. */
const LONGEST_STRETCH = 2 ** 26;

const ROW_START = /<(\w+:)?row[\s/>]/;
const ROW_NUMBER = /(<(?:\w+:)?row\s(?:[^<>]*?\s)?r\s*=\s*["'])(\d+)/g;

/**
 * Each part has about `length` characters of whole rows. The library makes room for the rows above
 * the first, so they are numbered from 1, and `above` is what was taken off.
 */
export async function inParts(
  sheet: Pick<Member, "pour">,
  length: number,
  take: (xml: string, above: number) => Promise<void>,
): Promise<void> {
  const decoder = new TextDecoder();
  let [head, text, due] = ["", "", length];

  function give(xml: string): Promise<void> {
    let above: number | undefined;
    const renumbered = xml.replace(ROW_NUMBER, (_, start: string, number: string) => {
      above ??= Number(number) - 1;
      return start + (Number(number) - above);
    });
    return take(renumbered, above ?? 0);
  }

  await sheet.pour(async (piece) => {
    text += decoder.decode(piece, { stream: true });
    if (text.length < due) return;
    const prefix = ROW_START.exec(text)?.[1] ?? "";
    const end = text.lastIndexOf(`</${prefix}row>`);
    if (end < 0 && text.length > LONGEST_STRETCH) throw new Problem("workbook-damaged");
    // With no row to cut after, searching again at every piece would take quadratic time.
    due = end < 0 ? 2 * due : length;
    if (end < 0) return;
    const cut = text.indexOf(">", end) + 1;
    const part = head + text.slice(0, cut);
    head ||= text.slice(0, text.search(ROW_START));
    text = text.slice(cut);
    await give(`${part}</${prefix}sheetData></${prefix}worksheet>`);
  });
  await give(head + text + decoder.decode());
}
