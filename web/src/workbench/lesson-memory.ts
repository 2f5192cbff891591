/**
 * What this browser keeps: a learner's progress and name, and a teacher's own lessons. Each step and
 * each lesson has an entry of its own, so that two tabs never overwrite each other's.
 */

import * as v from "valibot";
import { hashOfText } from "../experiment/hash";
import { freshId, type Lesson, readDraft, writeLesson } from "../lessons/format";
import type { Store } from "./store";

const PREFIX = "lessons.";
const OWN = "own-";
/** A lesson that came as a file, with data that would not fit the address. It is no draft. */
const RECEIVED = "file-";

/** A run's link, and the sign of the rules under which it was made. */
const Kept = v.object({
  link: v.string(),
  sign: v.optional(v.string()),
  /** Of what the goal wants few of. */
  count: v.optional(v.number()),
});

const Progress = v.partial(
  v.object({
    /** The answer to the step's question: a choice and what was on offer, or what was typed. */
    prediction: v.number(),
    offered: v.array(v.string()),
    typed: v.string(),
    hints: v.number(),
    hasReadWhy: v.boolean(),
    codeChoice: v.number(),
    /** The latest run that met the goal with the fewest. Once it was a bare link. */
    solution: v.union([
      Kept,
      v.pipe(
        v.string(),
        v.transform((link): Kept => ({ link })),
      ),
    ]),
    /** The latest run that was trained within the budget. */
    attempt: Kept,
    /** Where the learner left the step. */
    left: Kept,
  }),
);

export type Kept = v.InferOutput<typeof Kept>;
export type Progress = v.InferOutput<typeof Progress>;

export const isOwn = (name: string): boolean => name.startsWith(OWN);

export function lessonMemory({ texts, setText }: Store) {
  const textOf = (key: string): string => texts.value[PREFIX + key] ?? "";
  const keep = (key: string, text: string): void => setText(PREFIX + key, text);
  const keysFrom = (start: string): string[] =>
    Object.keys(texts.value)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));

  function read<Value>(key: string, parse: (text: string) => Value): Value | undefined {
    try {
      return parse(textOf(key));
    } catch {
      return undefined;
    }
  }

  const progressOf = (lesson: string, step: string): Progress =>
    read(`progress.${lesson}.${step}`, (text) => v.parse(Progress, JSON.parse(text))) ?? {};
  const ownLesson = (name: string) => (isOwn(name) ? read(name, readDraft) : undefined);

  function keepOwn(name: string, lesson: Lesson | undefined): void {
    const text = lesson ? writeLesson(lesson) : "";
    if (text) readDraft(text); // what could not be read back must not replace what can
    keep(name, text);
  }

  return {
    textOf,
    studentName: (): string => textOf("name"),
    setStudentName: (name: string): void => keep("name", name),
    /** Tells this student's hand-ins from a namesake's. */
    sender(): string {
      if (!textOf("sender")) keep("sender", freshId());
      return textOf("sender");
    },
    /** The lesson that last came in a link, which the student may have closed. */
    latestShared: (): string => textOf("latest"),
    noteShared: (text: string): void => keep("latest", text),
    progressOf,
    noteProgress(lesson: string, step: string, patch: Progress): void {
      const before = progressOf(lesson, step);
      const after = JSON.stringify({ ...before, ...patch });
      if (after !== JSON.stringify(before)) keep(`progress.${lesson}.${step}`, after);
    },
    /** Of every lesson, shared ones too. */
    forgetStudent(): void {
      for (const key of ["name", "sender", "latest", ...keysFrom("progress.")]) keep(key, "");
    },

    /** What a teacher has decided about the hand-ins to a lesson. */
    decisionsOn: (lesson: string) => ({
      markOf: (key: string) => read(`mark.${lesson}.${key}`, (text): number => JSON.parse(text)),
      setMark: (key: string, points?: number) =>
        keep(`mark.${lesson}.${key}`, String(points ?? "")),
      isOneStudent: (name: string) => textOf(`one.${lesson}.${name}`) !== "",
      setOneStudent: (name: string, isOne: boolean) =>
        keep(`one.${lesson}.${name}`, isOne ? "1" : ""),
    }),

    ownLesson,
    /** Oldest first. */
    ownNames: (): string[] => keysFrom(OWN).filter(ownLesson).sort(),
    keepOwn,
    /** One that is here already is not added again. */
    addOwn(lesson: Lesson): string {
      const text = writeLesson(readDraft(writeLesson(lesson)));
      const isSame = (name: string) => read(name, (own) => writeLesson(readDraft(own))) === text;
      const name = keysFrom(OWN).find(isSame) ?? OWN + Date.now().toString(36) + freshId();
      keepOwn(name, lesson);
      return name;
    },
    receivedNames: (): string[] => keysFrom(RECEIVED),
    /** Only the latest is kept, since its owner has the file. */
    keepReceived(lesson: Lesson): string {
      const text = writeLesson(lesson);
      const name = RECEIVED + hashOfText(text);
      for (const old of keysFrom(RECEIVED)) keep(old, "");
      keep(name, text);
      return name;
    },
  };
}
