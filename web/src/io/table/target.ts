/** Which column a table is most likely meant to predict, and which others it might be. */

import { range } from "d3-array";
import type { Profile } from "./profile";
import type { Sheet } from "./sheet";

export const MOST_CLASSES = 64;

const TARGET_NAME =
  /^(target|labels?|class(es)?|outcome|response|output|result|species|variety|diagnosis|survived|标签|类别|目标|结果)$/i;
/** Tables made for regression often put such a column first, if not last. */
const AMOUNT_NAME =
  /^(price|salar|wage|sales|income|mpg|profit|revenue|charges|cost|价格|房价|工资)|price$/i;
/** Y1 and Y2 are both answers, so neither should be an input to the other. */
const NUMBERED_TARGET = /^(y|target|output)[\s_.-]?\d+$/i;

/** Text, or whole numbers that come again and again. */
export const holdsClasses = ({ kind, present, distinct, isWhole }: Profile): boolean =>
  kind === "text" || distinct <= 2 || (isWhole && distinct <= 10 && present >= 3 * distinct);

function formOf(profile: Profile): string {
  if (profile.kind === "text") return "text";
  return holdsClasses(profile) ? "code" : profile.isWhole ? "whole" : "fraction";
}

export function numberedTargets({ headings }: Sheet): number[] {
  const found = range(headings.length).filter((index) => NUMBERED_TARGET.test(headings[index]));
  // Beside as many x1 and x2, they are as a rule coordinates, unless they end the table.
  const isTogether = found.length > 1 && (found.at(-1) ?? 0) - found[0] === found.length - 1;
  const xs = headings.filter((name) => /^x[\s_.-]?\d+$/i.test(name)).length;
  const areCoordinates = xs === found.length && found.at(-1) !== headings.length - 1;
  return isTogether && !areCoordinates && (xs > 0 || found.length < headings.length - 1)
    ? found
    : [];
}

/** With no name to go by, it is the last column, unless the first is unlike all the others. */
function byPlace(usable: number[], profiles: Profile[]): number[] {
  const [first, last] = [usable[0], usable.at(-1) as number];
  const forms = usable.map((index) => formOf(profiles[index]));
  const standsOut = (index: number) =>
    forms.filter((form) => form === formOf(profiles[index])).length === 1;
  if (holdsClasses(profiles[last]) && standsOut(last)) return [last];
  const rivals = usable.filter(
    (index) => index !== last && holdsClasses(profiles[index]) && standsOut(index),
  );
  const isOneOfMany =
    !standsOut(last) && profiles[last].kind !== "text" && profiles[last].distinct > 2;
  if (usable.length > 3 && rivals[0] === first && isOneOfMany) return [first, last];
  // A column of text among many kinds is an ordinary input. At the front, it may be the answer.
  const isRival = (index: number) => index === first || !holdsClasses(profiles[last]);
  const others = usable.length > 2 ? rivals.filter(isRival) : [];
  const isTossUp =
    usable.length > 2 && holdsClasses(profiles[first]) && !holdsClasses(profiles[last]);
  return [...new Set([last, ...others, ...(isTossUp ? [first] : [])])];
}

/** The likeliest first. More than one means that the user should be asked. */
export function targetCandidates(
  sheet: Sheet,
  profiles: Profile[],
  inputs: number[] = [],
): number[] {
  const { columns } = sheet;
  const free = range(columns.length).filter((index) => !inputs.includes(index));
  const isUsable = (index: number) => {
    const { drawback, distinct, present } = profiles[index];
    const hasClasses = distinct <= MOST_CLASSES && distinct <= present / 2;
    return drawback === undefined || (drawback === "varied" && hasClasses);
  };
  const usable = free.filter(isUsable);
  // With two columns, the second is the target, and anything wrong with it is better said.
  if (columns.length === 2 && usable.length < 2 && free.includes(1)) return [1];
  // Rows to predict may stand among the others, with gaps where their targets would be.
  const nameable = free.filter((index) => isUsable(index) || profiles[index].drawback === "gaps");
  const named = (pattern: RegExp) =>
    nameable.filter((index) => pattern.test(columns[index].name)).reverse();
  const isCoordinate = columns.length > 2 && columns.some(({ name }) => /^x$/i.test(name));
  const last = usable.at(-1);
  const amounts = columns.length > 2 ? named(AMOUNT_NAME) : [];
  const guesses = [
    named(TARGET_NAME),
    isCoordinate ? [] : named(/^y$/i),
    numberedTargets(sheet).filter((index) => usable.includes(index)),
    amounts.filter((index) => index === last),
    amounts.includes(usable[0]) ? [usable[0], last as number] : [],
    last === undefined ? [] : byPlace(usable, profiles),
  ];
  const guess = guesses.find(({ length }) => length > 0) ?? [free.at(-1) ?? columns.length - 1];
  // A price among the columns is a likelier target than whichever amount happens to come last.
  const isByPlace = guess === guesses.at(-1) && !holdsClasses(profiles[guess[0]]);
  return [...new Set([...guess, ...(isByPlace ? amounts : [])])];
}
