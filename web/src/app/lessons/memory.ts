/** What this browser keeps: a learner's progress and name, and a teacher's own lessons. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { lessonText } from "../../i18n/lessons";
import { type Lesson, readDraft, writeLesson } from "../../lessons/format";
import { notice } from "../state/notice";

const PREFIX = "glassnet.lessons.";

function load(): Record<string, string> {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** One entry for each step and each lesson, so that two tabs never overwrite each other's. */
const entries = signal(load());

addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX)) hold(key.slice(PREFIX.length), newValue ?? "");
});

function hold(key: string, text: string): void {
  entries.value = { ...entries.peek(), [key]: text };
}

/** Where storage is blocked or full, it lasts as long as the page. Empty text removes the entry. */
function keep(key: string, text: string): boolean {
  hold(key, text);
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

function read<Value>(key: string, parse: (text: string) => Value): Value | undefined {
  try {
    return parse(entries.value[key]);
  } catch {
    return undefined;
  }
}

export const studentName = (): string => entries.value.name ?? "";
export const setStudentName = (name: string): boolean => keep("name", name);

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

export const progressOf = (lesson: string, step: number): Progress =>
  read(`progress.${lesson}.${step}`, (text) => v.parse(Progress, JSON.parse(text))) ?? {};

export function noteProgress(lesson: string, step: number, patch: Progress): void {
  keep(`progress.${lesson}.${step}`, JSON.stringify({ ...progressOf(lesson, step), ...patch }));
}

export function forgetProgress(lesson: string): void {
  const keys = Object.keys(entries.value).filter((key) => key.startsWith(`progress.${lesson}.`));
  for (const key of keys) keep(key, "");
}

const OWN = "own-";

export const isOwn = (name: string): boolean => name.startsWith(OWN);
export const ownText = (name: string): string => (isOwn(name) && entries.value[name]) || "";
export const ownLesson = (name: string): Lesson | undefined =>
  isOwn(name) ? read(name, readDraft) : undefined;

/** Oldest first. */
export const ownNames = (): string[] => Object.keys(entries.value).filter(ownLesson).sort();

let hasWarned = false;

export function keepOwn(name: string, lesson: Lesson | undefined): void {
  const text = lesson ? writeLesson(lesson) : "";
  if (text) readDraft(text); // what could not be read back must not replace what can
  if (keep(name, text) || hasWarned) return;
  hasWarned = true;
  notice.value = { text: () => lessonText().notKept, tone: "problem" };
}

export function addOwn(lesson: Lesson): string {
  const name = OWN + Date.now().toString(36);
  keepOwn(name, lesson);
  return name;
}
