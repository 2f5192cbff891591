/** What each column holds, and what speaks against training on it. */

import { median } from "d3-array";
import type { Column } from "./columns";
import type { Sheet } from "./sheet";

/** Why a column is not proposed as an input. */
export type Drawback =
  "empty" | "constant" | "id" | "counter" | "varied" | "mixed" | "date" | "gaps";

export interface Profile {
  kind: Column["kind"];
  present: number;
  distinct: number;
  isWhole: boolean;
  drawback?: Drawback;
}

/** More categories than this make many inputs and teach little. */
const FEW_CATEGORIES = 20;

const ID_NAME =
  /(^|[\s_.-])(id|uuid|guid)$|^id[\s_.-]|^(index|idx|#|row[\s_.]?(names?|number|num|no)?|(sl|sr|s)[\s_.]*no\.?)$|^unnamed|编号|序号|学号/i;
const CAMEL_ID = /[a-z](Id|ID)$/;
/** These mark an ID only if no value comes twice. */
const SERIAL_NAME = /(^|[\s_.-])(no|nr|num|number|key|code|serial|index|rank)\.?$|id$/i;

/** A first column with no name is pandas' index. */
export const namesAnId = (heading: string, index: number, isUnique: boolean): boolean =>
  ID_NAME.test(heading) ||
  CAMEL_ID.test(heading) ||
  (isUnique && (heading ? SERIAL_NAME.test(heading) : index === 0));

function isIdentifier(
  { headings, reading }: Sheet,
  index: number,
  column: Column,
  isUnique: boolean,
) {
  if (reading.hasHeader !== false) return namesAnId(headings[index], index, isUnique);
  // With no name to go by: long whole numbers in the first of several columns.
  return isUnique && index === 0 && headings.length > 2 && (median(column.values) ?? 0) > 1e5;
}

/** Fractions are told apart only up to this many, which is more than any choice here depends on. */
const COUNTED_FRACTIONS = 1000;

function tally(values: Column["values"]) {
  const seen = new Set<number>();
  let [present, isWhole, low, high] = [0, true, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    present++;
    isWhole &&= Number.isInteger(value);
    low = Math.min(low, value);
    high = Math.max(high, value);
    if (isWhole || seen.size < COUNTED_FRACTIONS) seen.add(value);
  }
  return { present, distinct: seen.size, isWhole, low, high };
}

/** A few misprints, or one word for a gap, do not make a column text. Ticket numbers do. */
const isMixed = ({ words }: Column, present: number): boolean =>
  words.size > present / 20 && new Set(words.values()).size > 3;

function profileOf(sheet: Sheet, index: number): Profile {
  const column = sheet.columns[index];
  const { kind, values } = column;
  const { present, distinct, isWhole, low, high } = tally(values);
  const isUnique = isWhole && distinct >= 0.9 * present;
  const rises = () => values.every((value, row) => !(value <= values[row - 1]));
  const counts =
    kind === "number" &&
    isWhole &&
    distinct === present &&
    present > 3 &&
    (low === 0 || low === 1) &&
    (high - low < present || (index === 0 && high < 1.5 * present && rises()));

  const drawbacks: [Drawback, boolean][] = [
    ["empty", present === 0],
    ["constant", distinct === 1],
    ["id", isIdentifier(sheet, index, column, isUnique)],
    ["counter", counts],
    ["varied", kind === "text" && (distinct > FEW_CATEGORIES || (present > 5 && isUnique))],
    ["mixed", isMixed(column, present)],
    ["date", kind === "date"],
    ["gaps", present < 0.7 * values.length],
  ];
  return {
    kind,
    present,
    distinct,
    isWhole,
    drawback: drawbacks.find(([, applies]) => applies)?.[0],
  };
}

export const profilesOf = (sheet: Sheet): Profile[] =>
  sheet.columns.map((_, index) => profileOf(sheet, index));
