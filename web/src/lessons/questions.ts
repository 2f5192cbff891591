/** A student's answer to a question, and whether it is right. */

import { anyNumber } from "../experiment/fields";
import { hashOfText } from "../experiment/hash";
import { readTyped } from "../experiment/typing";
import { goalText } from "../i18n/goals";
import { type Question, say } from "./format";

export interface Answer {
  choice?: number;
  /** The choices as they were then, since a teacher may move, remove or reword them. */
  offered?: string[];
  /** A number or a written answer. */
  typed?: string;
}

export const kindOf = ({ kind }: Question) => kind ?? "choice";

export const offeredBy = ({ choices = [] }: Question): string[] =>
  choices.map(({ en, zh }) => hashOfText(JSON.stringify([en, zh])).slice(0, 5));

/** Where the chosen one is now. If its words are gone and new ones have its place, it was reworded. */
export function choiceIn(question: Question, { choice, offered }: Answer): number | undefined {
  if (choice === undefined) return undefined;
  const now = offeredBy(question);
  if (!offered || now[choice] === offered[choice]) return choice < now.length ? choice : undefined;
  if (now.includes(offered[choice])) return now.indexOf(offered[choice]);
  const gone = offered.filter((words) => !now.includes(words));
  const added = now.filter((words) => !offered.includes(words));
  // As many came as went: they pair off in order.
  const place =
    gone.length === added.length ? now.indexOf(added[gone.indexOf(offered[choice])]) : choice;
  return added.includes(now[place]) ? place : undefined;
}

/** A decimal, a percentage or a fraction. Throws a Problem for anything else. */
export function readNumber(typed: string): number {
  const read = (text: string) => readTyped(goalText().answer, anyNumber, text);
  const parts = typed.split(/[/／]/);
  return parts.length === 2 ? read(parts[0]) / read(parts[1]) : read(typed);
}

function isNear({ answer = Number.NaN, tolerance = 0 }: Question, typed: string): boolean {
  // 0.3 − 0.2 is a hair less than 0.1, and 0.4 − 0.3 a hair more.
  const slack = 1e-9 * (Math.abs(answer) + tolerance);
  // The question may have asked for a share or for a percentage.
  return [typed, typed.replace(/[%％]\s*$/, "")].some((text) => {
    try {
      return Math.abs(readNumber(text) - answer) <= tolerance + slack;
    } catch {
      return false;
    }
  });
}

export const isAnswered = (question: Question, { choice, typed = "" }: Answer): boolean =>
  kindOf(question) === "choice" ? choice !== undefined : typed.trim() !== "";

/** Whether a number was asked for, and something else was typed. */
export function isMistyped(question: Question, { typed = "" }: Answer): boolean {
  if (kindOf(question) !== "number" || !typed.trim()) return false;
  try {
    return !Number.isFinite(readNumber(typed));
  } catch {
    return true;
  }
}

/** Only a teacher can mark what is `written`, and a student's copy has `no-key`. */
export function judgeAnswer(question: Question, given: Answer) {
  if (kindOf(question) === "text") return "written";
  if (question.answer === undefined) return "no-key";
  const isRight =
    kindOf(question) === "choice"
      ? choiceIn(question, given) === question.answer
      : isNear(question, given.typed ?? "");
  return isRight ? "right" : "wrong";
}

/** In words. */
export function showAnswer(question: Question, given: Answer): string {
  if (kindOf(question) !== "choice") return given.typed?.trim() ?? "";
  const choice = choiceIn(question, given);
  return choice === undefined ? goalText().removedChoice : say(question.choices?.[choice]);
}
