/** From the labels in a file to classes. */

import { LONGEST_NAME, tidyName } from "../../experiment/drawings";
import { MOST_CLASSES } from "../../experiment/idx";
import { Problem } from "../../i18n/problems/drawings";

export function nameOf(label: string): string {
  const name = tidyName(label);
  if (name.length > LONGEST_NAME) throw new Problem("name-too-long", { name, limit: LONGEST_NAME });
  return name;
}

/** 2 comes before 10. */
export const byNumbers = new Intl.Collator("en", { numeric: true }).compare;

/** Each once, and in order. */
export function classNames(labels: Iterable<string>): string[] {
  const names = [...new Set(labels)];
  if (names.length > MOST_CLASSES) {
    throw new Problem("too-many-classes-named", { count: names.length, limit: MOST_CLASSES });
  }
  return names.sort((a, b) => byNumbers(a, b) || (a < b ? -1 : 1));
}
