/** Verdicts in words, one to a row, as `glassnet check` prints them. */

import { goalText } from "../i18n/goals";
import { asText, csvOf } from "../io/csv";
import type { Lesson } from "./format";
import { showFigure } from "./goal";
import type { Verdict } from "./marking";
import { showAnswer } from "./questions";
import { describeReason, isPass } from "./reasons";

/** ["Test accuracy 97%", "Hidden units 3"]: the figures that the step's goal is about. */
export function describeResult({ step = -1, replay }: Verdict, lesson: Lesson): string[] {
  const { conditions = [], fewest } = lesson.steps[step]?.goal ?? {};
  if (!replay) return [];
  const named = [...conditions.map(({ figure }) => figure), ...(fewest ? [fewest] : [])];
  const usual = (["testAccuracy", "testRmse", "trainLoss", "output"] as const).filter((figure) =>
    Number.isFinite(replay.figures[figure]),
  );
  return [...new Set(named.length > 0 ? named : usual.slice(0, 1))].map(
    (figure) => `${goalText().figures[figure]} ${showFigure(figure, replay.figures[figure])}`,
  );
}

const COLUMNS = "name line step verdict reason detail result epoch fingerprint sameAsLine".split(
  " ",
);

/** Predictions, and runs of steps without a goal, have no verdict to give. */
export function verdictsCsv(verdicts: readonly Verdict[], lesson: Lesson): string {
  const firstLines = new Map<string, number>();
  const rows = verdicts.flatMap((verdict) => {
    const { from, step, reason, replay, answer } = verdict;
    const question = lesson.steps[step ?? -1]?.question;
    if (reason.code === "no-goal" || (answer && !question?.marked)) return [];
    const run = `${step} ${replay?.fingerprint}`;
    const sameAsLine = replay && firstLines.get(run);
    if (replay && !sameAsLine) firstLines.set(run, from.line);
    const isOpen = reason.code === "written" || reason.code === "no-key";
    const result =
      answer && question
        ? showAnswer(question, answer)
        : describeResult(verdict, lesson).join("; ");
    return [
      [
        ...[asText(from.name), from.line, step === undefined ? "" : step + 1],
        ...[isOpen ? "unmarked" : isPass(reason) ? "pass" : "fail", reason.code],
        ...[describeReason(reason), asText(result), replay?.epoch, replay?.fingerprint, sameAsLine],
      ],
    ];
  });
  return csvOf([COLUMNS, ...rows]);
}
