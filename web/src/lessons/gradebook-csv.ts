/** The gradebook as a spreadsheet. */

import { goalText } from "../i18n/goals";
import { asText, csvOf } from "../io/csv";
import { describeChosen } from "./chosen";
import { say } from "./format";
import type { Cell, Gradebook } from "./gradebook";
import { showAnswer } from "./questions";
import { describeReason } from "./reasons";
import { describeResult } from "./verdict-table";

/** `name`, each step's points and `total`; and `withWork`, after those, each step's answer and run. */
export function gradebookCsv({ lesson, students }: Gradebook, withWork = false): string {
  const { columns } = goalText();
  const describeRun = ({ run }: Cell): string => {
    if (!run) return "";
    const { reason, chosen } = run.verdict;
    const parts = [
      ...(chosen ? describeChosen(chosen) : []),
      ...describeResult(run.verdict, lesson),
    ];
    return `${describeReason(reason)} ${parts.join("; ")}`.trim();
  };
  const work = (withWork ? lesson.steps : []).flatMap(({ question, goal }, step) => {
    const answerIn = ({ answer }: Cell) =>
      question && answer?.verdict.answer ? asText(showAnswer(question, answer.verdict.answer)) : "";
    return [
      ...(question ? [{ step, head: columns.answer, read: answerIn }] : []),
      ...(goal ? [{ step, head: columns.run, read: describeRun }] : []),
    ];
  });
  const header = [
    "name",
    ...lesson.steps.map(({ title }, i) => `${i + 1}. ${say(title) || columns.step}`),
    "total",
    ...(withWork ? [columns.unmarked] : []),
    ...work.map(({ step, head }) => `${step + 1}. ${head}`),
  ];
  const rows = students.map(({ name, cells, total, waiting }) => [
    asText(name),
    ...cells.map(({ points }) => points),
    total,
    ...(withWork ? [waiting] : []),
    ...work.map(({ step, read }) => read(cells[step])),
  ]);
  return csvOf([header, ...rows]);
}
