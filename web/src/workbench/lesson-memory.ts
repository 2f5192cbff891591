/**
 * What this browser keeps: a learner's progress and name, and a teacher's own lessons. Each step and
 * each lesson has an entry of its own, so that two tabs never overwrite each other's.
 */

import * as v from "valibot";
import { hashOf } from "../experiment/hash";
import { type Lesson, readDraft, writeLesson } from "../lessons/format";
import type { Store } from "./store";

const PREFIX = "lessons.";
const OWN = "own-";
/** A lesson that came as a file, with data that would not fit the address. It is no draft. */
const RECEIVED = "file-";

const Progress = v.partial(
  v.object({
    prediction: v.number(),
    hints: v.number(),
    hasReadWhy: v.boolean(),
    codeChoice: v.number(),
    /** The link of the latest run that met the goal. */
    solution: v.string(),
  }),
);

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
    progressOf,
    noteProgress: (lesson: string, step: string, patch: Progress): void =>
      keep(`progress.${lesson}.${step}`, JSON.stringify({ ...progressOf(lesson, step), ...patch })),
    /** Of every lesson, shared ones too. */
    forgetStudent(): void {
      for (const key of ["name", ...keysFrom("progress.")]) keep(key, "");
    },

    ownLesson,
    /** Oldest first. */
    ownNames: (): string[] => keysFrom(OWN).filter(ownLesson).sort(),
    keepOwn,
    addOwn(lesson: Lesson): string {
      const name = OWN + Date.now().toString(36);
      keepOwn(name, lesson);
      return name;
    },
    /** Only the latest is kept, since its owner has the file. */
    keepReceived(lesson: Lesson): string {
      const text = writeLesson(lesson);
      const name = RECEIVED + hashOf(new TextEncoder().encode(text));
      for (const old of keysFrom(RECEIVED)) keep(old, "");
      keep(name, text);
      return name;
    },
  };
}
