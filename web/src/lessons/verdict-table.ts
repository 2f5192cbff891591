/** Verdicts in words: the rows of the teacher's table, and of its CSV. */

import { goalText } from "../i18n/goals";
import { explain } from "../i18n/problems";
import { csvOf } from "../io/csv";
import type { Verdict } from "./checker";
import type { Lesson } from "./format";
import { showFigure } from "./goal";
import { describeReason } from "./reasons";

function resultOf({ step = 0, replay }: Verdict, lesson: Lesson): string {
  const conditions = lesson.steps[step - 1]?.goal?.conditions ?? [];
  if (!replay) return "";
  return [...new Set(conditions.map(({ figure }) => figure))]
    .map((figure) => `${goalText().figures[figure]} ${showFigure(figure, replay.figures[figure])}`)
    .join("; ");
}

export function rowsFor(verdicts: readonly Verdict[], lesson: Lesson) {
  const firstLines = new Map<string, number>();
  return verdicts.map((verdict) => {
    const { name, line, step, passes, reason, replay } = verdict;
    const run = `${step} ${replay?.fingerprint}`;
    const sameAsLine = replay && firstLines.get(run);
    if (replay && !sameAsLine) firstLines.set(run, line);
    const detail =
      reason.code === "unreadable"
        ? explain(Object.assign(new Error(), reason.error))
        : describeReason(reason);
    return {
      name,
      line,
      step,
      verdict: passes ? ("pass" as const) : ("fail" as const),
      reason: reason.code,
      detail,
      result: resultOf(verdict, lesson),
      epoch: replay?.epoch,
      fingerprint: replay?.fingerprint,
      sameAsLine,
    };
  });
}

export type Row = ReturnType<typeof rowsFor>[number];

const COLUMNS: (keyof Row)[] = [
  ...(["name", "line", "step", "verdict", "reason", "detail"] as const),
  ...(["result", "epoch", "fingerprint", "sameAsLine"] as const),
];

export const toCsv = (rows: readonly Row[]): string =>
  csvOf([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column]))]);
