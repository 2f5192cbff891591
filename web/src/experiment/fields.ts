/** The kinds of value that a key can hold, each with its text form. */

import type { Expectation } from "../i18n/expectations";
import { Problem } from "../i18n/problems";

export interface Field<Value> {
  expected: Expectation;
  /** Gives undefined for text that is not a value of this field. */
  read(text: string): Value | undefined;
  write(value: Value): string;
  /** For a list, the field of its items. */
  item?: Field<unknown>;
  /** Whether it counts in hundredths already, so that a typed % sign changes nothing. */
  isPercent?: boolean;
}

export function readOrThrow<Value>(key: string, field: Field<Value>, text: string): Value {
  const value = field.read(text);
  if (value === undefined) throw new Problem("bad-value", { key, text, expected: field.expected });
  return value;
}

export function choice<const Option extends string>(options: readonly Option[]): Field<Option> {
  return {
    expected: { kind: "choice", options },
    read: (text) => options.find((option) => option.toLowerCase() === text.trim().toLowerCase()),
    write: String,
  };
}

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

function bounded(least: number, most: number, isWhole: boolean, zero?: string): Field<number> {
  return {
    expected: { kind: "number", least, most, isWhole, zero },
    read(text) {
      if (text.trim().toLowerCase() === zero) return 0;
      const value = DECIMAL.test(text) ? Number(text) + 0 : Number.NaN; // + 0 turns −0 into 0
      const fits = value >= least && value <= most && (!isWhole || Number.isInteger(value));
      return fits ? value : undefined;
    },
    write: (value) => (value === 0 && zero ? zero : String(value).replace("+", "")),
  };
}

/** With a word for `zero`, such as "full", that word stands for 0. */
export const number = (least: number, most: number, zero?: string): Field<number> =>
  bounded(least, most, false, zero);
export const integer = (least: number, most: number, zero?: string): Field<number> =>
  bounded(least, most, true, zero);

export const inPercent = (field: Field<number>): Field<number> => ({ ...field, isPercent: true });

const FLAGS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

export const flag: Field<boolean> = {
  expected: { kind: "flag" },
  read: (text) => FLAGS.get(text.trim().toLowerCase()),
  write: String,
};

export function list<Item>(
  item: Field<Item>,
  shortest: number,
  longest: number,
  separator = ",",
): Field<readonly Item[]> {
  return {
    expected: { kind: "list", item: item.expected, shortest, longest },
    item,
    read(text) {
      const parts = text.trim() === "" ? [] : text.split(separator, longest + 1);
      if (parts.length < shortest || parts.length > longest) return undefined;
      const items = parts.map((part) => item.read(part));
      return items.includes(undefined) ? undefined : (items as Item[]);
    },
    write: (items) => items.map((each) => item.write(each)).join(separator),
  };
}

/** Small enough to stay finite in float32. */
export const anyNumber = number(-1e9, 1e9);

const rowLists = list(list(anyNumber, 1, 257), 1, 1000, ";");

export const numberRows: Field<readonly (readonly number[])[]> = {
  expected: { kind: "rows" },
  read(text) {
    const rows = rowLists.read(text);
    return rows?.every((row) => row.length === rows[0].length) ? rows : undefined;
  },
  write: rowLists.write,
};

export function text(longest: number): Field<string> {
  return {
    expected: { kind: "text", longest },
    read: (given) => (given.length <= longest ? given : undefined),
    write: String,
  };
}

/** Names an asset, or is empty. */
export const hash: Field<string> = {
  expected: { kind: "hash" },
  read: (given) => (/^([0-9a-f]{16})?$/.test(given) ? given : undefined),
  write: String,
};
