/** The link key `symbols`: what the diagram labels, as in `w,b,delta2,?gradient1`. */

import type { Field } from "./fields";

/** "x" asks for nothing but one example's numbers on the units, which come with any of the others. */
export const SYMBOL_NAMES = [
  ...(["x", "w", "W", "b", "z", "a", "output", "y", "loss", "delta", "gradient"] as const),
];
export type SymbolName = (typeof SYMBOL_NAMES)[number];

/** A ? to cover the value until it is pressed; a name; and a layer, from 1, if not all are meant. */
const ENTRY = new RegExp(`^(\\??)(${SYMBOL_NAMES.join("|")})(\\d*)$`);

export const symbolField: Field<string> = {
  expected: { kind: "choice", options: SYMBOL_NAMES },
  read: (given) => (ENTRY.test(given.trim()) ? given.trim() : undefined),
  write: String,
};

export function wantsSymbol(symbols: readonly string[], name: SymbolName, layer: number) {
  for (const entry of symbols) {
    const [, asks, letter, only] = ENTRY.exec(entry) ?? [];
    if (letter === name && Number(only || layer) === layer) return asks ? "asked" : "shown";
  }
  return false;
}
