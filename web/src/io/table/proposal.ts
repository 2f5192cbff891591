/** A first choice of inputs, targets and task, which the user can change. */

import { range } from "d3-array";
import { Problem } from "../../i18n/problems/io";
import type { Drawback, Profile } from "./profile";
import type { Sheet } from "./sheet";
import { holdsClasses, numberedTargets, targetCandidates } from "./target";

export type TableTask = "classification" | "regression";

/** What becomes of a row with a gap in an input. */
export type Missing = "fill" | "drop";

/** Columns go by their index. */
export interface Choice {
  inputs: number[];
  targets: number[];
  task: TableTask;
  missing: Missing;
}

function proposeInputs(sheet: Sheet, profiles: Profile[], targets: number[]): number[] {
  const numbered = numberedTargets(sheet);
  const answers = targets.some((index) => numbered.includes(index))
    ? [...targets, ...numbered]
    : targets;
  const having = (...drawbacks: (Drawback | undefined)[]) =>
    range(profiles.length).filter(
      (i) => !answers.includes(i) && drawbacks.includes(profiles[i].drawback),
    );
  // Where nothing else is left, 1, 2, 3 is the x of a series rather than an index.
  const choices = [having(undefined), having("date", "gaps", "mixed"), having("counter")];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** Fills in whatever the user has not chosen. */
export function propose(sheet: Sheet, profiles: Profile[], given: Partial<Choice> = {}): Choice {
  const targets = given.targets ?? targetCandidates(sheet, profiles, given.inputs).slice(0, 1);
  const classifies = targets.length === 1 && holdsClasses(profiles[targets[0]]);
  return {
    targets,
    inputs: given.inputs ?? proposeInputs(sheet, profiles, targets),
    task: given.task ?? (classifies ? "classification" : "regression"),
    missing: given.missing ?? "fill",
  };
}

const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[#%]\s|[\s_]/g, "");

/** In any case and with any spaces. −1 if it is not there. */
export const indexOfName = (names: string[], wanted: string): number =>
  names.includes(wanted) ? names.indexOf(wanted) : names.map(fold).indexOf(fold(wanted));

/** By its name, or by its number from 1. */
export function findColumn({ columns }: Sheet, wanted: string): number {
  const names = columns.map(({ name }) => name);
  const index = [
    indexOfName(names, wanted),
    /^\s*\d+\s*$/.test(wanted) ? Number(wanted) - 1 : -1,
  ].find((each) => each >= 0 && each < names.length);
  if (index === undefined) throw new Problem("column-unknown", { name: wanted, names });
  return index;
}
