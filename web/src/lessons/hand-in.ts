/** A hand-in is one link that holds a student's whole lesson: every answer and every run. */

import * as v from "valibot";
import { hashOfText } from "../experiment/hash";
import { checkVersion } from "../experiment/keys";
import { pairsIn } from "../experiment/link";
import { packText, unpackText } from "../experiment/packing";
import { linkFrom } from "../experiment/writing";
import { Problem } from "../i18n/problems";
import { LESSON_LIMITS, type Step } from "./format";
import { Rules } from "./rules";

export const NAME_LIMIT = 80;
export const HAND_IN_EXTENSION = ".hand-in.txt";

/** One line, with no invisible characters that could reorder the cells beside it. */
export const tidyName = (name: string): string =>
  name
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, NAME_LIMIT)
    .replace(/\p{Surrogate}/gu, "");

/** What stays of a name however it is spaced, capitalised or punctuated. */
export const nameKey = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "") || name;

const short = v.pipe(v.string(), v.maxLength(LESSON_LIMITS.title));

const Entry = v.object({
  /** The step's id, and `lookOf` it. */
  step: short,
  look: v.optional(short),
  choice: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  offered: v.optional(v.pipe(v.array(short), v.maxLength(LESSON_LIMITS.items))),
  typed: v.optional(v.pipe(v.string(), v.maxLength(LESSON_LIMITS.answer))),
  /** A link, which never holds data, and the sign of the rules under which it was made. */
  run: v.optional(v.string()),
  sign: v.optional(short),
});

const Contents = v.object({
  /** The lesson's id and title. */
  lesson: short,
  title: short,
  name: v.pipe(short, v.transform(tidyName)),
  /** Random, and the same for all that one student sends from one browser. It tells namesakes apart. */
  sender: short,
  /** In seconds, by the student's own clock. */
  time: v.number(),
  entries: v.pipe(v.array(Entry), v.maxLength(LESSON_LIMITS.steps)),
});

type Contents = v.InferOutput<typeof Contents>;

/** One of version 1 has a single run, and in place of a lesson the id of that run's `start`. */
export type Entry = v.InferOutput<typeof Entry> & { start?: string };

export interface HandIn extends Partial<Contents> {
  name: string;
  entries: Entry[];
  /** The name that it was made under, where the link has been given another. */
  madeBy?: string;
}

/** Knows a step in a file that has no ids, where its number changes as it is moved. */
export const lookOf = (step: Step): string =>
  hashOfText(JSON.stringify([new Rules(step).sign, step.title, step.question?.ask])).slice(0, 8);

/** The name is in the open as well, so that a link that was cut short still says whose it is. */
export function writeHandIn(contents: Contents): string {
  const name = tidyName(contents.name);
  const packed = packText(new TextEncoder().encode(JSON.stringify({ ...contents, name })));
  return linkFrom([
    ["student", name],
    ["answers", packed],
  ]);
}

/** The name in a link that may be broken further on. */
export function nameIn(link: string): string {
  try {
    const pairs = pairsIn(link);
    return [...pairs.keys()].at(-1) === "student" ? "" : tidyName(pairs.get("student") ?? "");
  } catch {
    return "";
  }
}

function unpack(packed: string): Contents {
  try {
    return v.parse(Contents, JSON.parse(new TextDecoder().decode(unpackText(packed))));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("link-damaged");
  }
}

/** Gives nothing for a link of another kind, and throws a Problem for a broken one. */
export function readHandIn(link: string): HandIn | undefined {
  const pairs = pairsIn(link);
  const name = tidyName(pairs.get("student") ?? "");
  const [, step, start] = /^(.*)-(\w*)$/.exec(pairs.get("handIn") ?? "") ?? [];
  if (pairs.get("v")) checkVersion(pairs.get("v") ?? "");
  if (pairs.has("v") && !pairs.get("end")) throw new Problem("link-cut");
  if (step) return { name, entries: [{ step, start, run: link }] };
  if (!pairs.has("answers")) return undefined;
  const contents = unpack(pairs.get("answers") ?? "");
  const isRenamed = name !== "" && nameKey(name) !== nameKey(contents.name);
  return isRenamed ? { ...contents, name, madeBy: contents.name } : contents;
}
