/** Verdicts by student: one row for each, with their points for each step. */

import { group, least, sum } from "d3-array";
import { hashOfText } from "../experiment/hash";
import type { Lesson, Step } from "./format";
import { nameKey } from "./hand-in";
import type { Received, Verdict } from "./marking";
import { isPass } from "./reasons";

/** A run or an answer, and what it earns. */
export interface Part {
  verdict: Verdict;
  /** A teacher's mark is filed under this. Other work has another, and so is marked afresh. */
  key: string;
  /** Undefined while it waits for the teacher. */
  points: number | undefined;
  most: number;
  isMarkedByHand: boolean;
}

export interface Cell {
  run?: Part;
  answer?: Part;
  /** Undefined if nothing that counts was handed in, or all of it waits. */
  points: number | undefined;
  /** The other students who wrote the same words. */
  twins: string[];
}

export interface Student {
  key: string;
  name: string;
  sent: Received[];
  cells: Cell[];
  total: number;
  /** How many answers wait for the teacher. */
  waiting: number;
  /** Whether the same name came from another browser too. */
  hasNamesake: boolean;
}

export interface Gradebook {
  lesson: Lesson;
  students: Student[];
  /** Links, and parts of hand-ins, that count for nobody. */
  strays: Verdict[];
}

/** What the teacher has decided. */
export interface Decisions {
  markOf(key: string): number | undefined;
  /** Whether all that came under this name is one student's, whichever browser sent it. */
  isOneStudent(name: string): boolean;
}

const UNDECIDED: Decisions = { markOf: () => undefined, isOneStudent: () => false };

const forGoal = ({ goal }: Step): number => (goal ? (goal.points ?? 1) : 0);
const forAnswer = ({ question }: Step): number => (question?.marked ? (question.points ?? 1) : 0);
export const mostFor = (step: Step): number => forGoal(step) + forAnswer(step);

/** How many of what the step wants few of. */
export const countIn = ({ replay }: Verdict, { goal }: Step): number | undefined =>
  goal?.fewest && replay?.figures[goal.fewest];

function earnedBy(verdict: Verdict, step: Step, most: number): number | undefined {
  const { reason, run } = verdict;
  if (most > 0 && (reason.code === "written" || reason.code === "no-key")) return undefined;
  if (!isPass(reason)) return 0;
  const isTooMany = run && (countIn(verdict, step) ?? 0) > (step.goal?.fullPointsAt ?? Infinity);
  return isTooMany ? most / 2 : most;
}

/** Without the dust that adding tenths leaves. */
const total = (points: (number | undefined)[]): number => Number(sum(points).toFixed(6));

/** Of several hand-ins, the best run counts, and the latest answer. */
function cellOf(student: string, step: Step, verdicts: Verdict[], { markOf }: Decisions): Cell {
  const latestFirst = verdicts
    .toReversed()
    .sort((a, b) => (b.from.handIn?.time ?? 0) - (a.from.handIn?.time ?? 0));
  const rank = (verdict: Verdict) =>
    isPass(verdict.reason) ? (countIn(verdict, step) ?? 0) : Number.MAX_VALUE;
  function partOf(verdict: Verdict | undefined, most: number): Part | undefined {
    if (!verdict) return undefined;
    const { run, answer } = verdict;
    const key = hashOfText(
      JSON.stringify([student, step.id, run, answer?.choice, answer?.typed?.trim()]),
    );
    const mark = markOf(key);
    const points = mark === undefined ? earnedBy(verdict, step, most) : Math.min(mark, most);
    return { verdict, key, points, most, isMarkedByHand: mark !== undefined };
  }
  const run = partOf(
    least(
      latestFirst.filter((each) => each.run),
      rank,
    ),
    forGoal(step),
  );
  const answer = partOf(
    latestFirst.find((each) => each.answer),
    forAnswer(step),
  );
  const earned = [run, answer].flatMap((part) => (part?.most ? (part.points ?? []) : []));
  return { run, answer, points: earned.length > 0 ? total(earned) : undefined, twins: [] };
}

/** One list for each browser that sent work under a name. Hand-ins of version 1 name none, and join the first. */
function bySender(verdicts: Verdict[]): Verdict[][] {
  const senderOf = ({ from }: Verdict) => from.handIn?.sender;
  const first = verdicts.map(senderOf).find(Boolean);
  return [...group(verdicts, (verdict) => senderOf(verdict) ?? first).values()];
}

/** Shorter answers are alike by chance. */
const TELLING_LETTERS = 20;

function noteTwins(students: Student[], step: number): void {
  const wordsOf = ({ cells }: Student) => nameKey(cells[step].answer?.verdict.answer?.typed ?? "");
  for (const [words, alike] of group(students, wordsOf)) {
    if (words.length < TELLING_LETTERS) continue;
    for (const student of alike)
      student.cells[step].twins = alike
        .filter((other) => other !== student)
        .map(({ name }) => name);
  }
}

export function gradebookOf(
  lesson: Lesson,
  verdicts: readonly Verdict[],
  decisions = UNDECIDED,
): Gradebook {
  const counts = ({ from, step, reason }: Verdict) =>
    from.name !== "" && (step !== undefined || reason.code === "blank");
  const byName = group(verdicts.filter(counts), ({ from }) => nameKey(from.name));
  const students = [...byName].flatMap(([name, all]) => {
    const senders = bySender(all);
    return (decisions.isOneStudent(name) ? [all] : senders).map((own, i): Student => {
      const cells = lesson.steps.map((step, place) =>
        cellOf(
          name,
          step,
          own.filter((verdict) => verdict.step === place),
          decisions,
        ),
      );
      return {
        key: `${name} ${i}`,
        name: own[0].from.name + (i > 0 ? ` (${i + 1})` : ""),
        sent: [...new Set(own.map(({ from }) => from))],
        cells,
        total: total(cells.map(({ points }) => points)),
        waiting: cells.filter(({ answer }) => answer && answer.points === undefined).length,
        hasNamesake: senders.length > 1,
      };
    });
  });
  // Pinyin order for Chinese names, and student numbers by their value.
  const { compare } = new Intl.Collator("zh", { numeric: true });
  students.sort((a, b) => compare(a.name, b.name));
  for (const step of lesson.steps.keys()) noteTwins(students, step);
  return { lesson, students, strays: verdicts.filter((each) => !counts(each)) };
}
