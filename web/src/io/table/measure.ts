/** Training keeps about seven digits, so values that share their first ones are counted from there. */

import { extent } from "d3-array";
import { tableText } from "../../i18n/table";
import { float32Text } from "../float32";
import type { Column } from "./columns";
import { momentText } from "./dates";

export interface Measure {
  /** The column's name, with what its values are counted from. */
  name: string;
  /** Subtracted from each value. */
  origin: number;
}

/** Values this close together, beside their size, spend three digits on what they have in common. */
const NARROW = 1e-3;

export function measureOf({ name, kind, values, since }: Column, rows: number[]): Measure {
  if (since !== undefined)
    return { name: tableText().daysSince(name, momentText(since)), origin: 0 };
  const [low = 0, high = 0] = kind === "number" ? extent(rows, (row) => values[row]) : [];
  const isNarrow = low < high && high - low < NARROW * Math.abs(low);
  const isKept = (row: number) =>
    Number(float32Text(Math.fround(values[row]))) === values[row] || Number.isNaN(values[row]);
  if (!isNarrow || rows.every(isKept)) return { name, origin: 0 };
  const round = 10 ** Math.ceil(Math.log10(high - low));
  const origin = Number((Math.trunc(low / round) * round).toPrecision(15));
  return { name: `${name} ${origin < 0 ? "+" : "−"} ${Math.abs(origin)}`, origin };
}
