/** A lesson is data. docs/teaching.md describes the format. */

import * as v from "valibot";
import type { Figures } from "../engine/queries/figures";
import { hash } from "../experiment/fields";
import { hashOfText } from "../experiment/hash";
import { PART_NAMES, type PartName } from "../experiment/parts";
import { LIMITS, SETTING_KEYS, SETTINGS } from "../experiment/settings";
import { language } from "../i18n/language";
import { Problem } from "../i18n/problems/lesson";

export const LESSON_EXTENSION = ".lesson.json";
const FORMAT = "glassnet-lesson";
const VERSION = 2;

export const LESSON_LIMITS = {
  characters: 4_000_000,
  steps: 40,
  title: 200,
  text: 5000,
  /** Of choices, hints or conditions. */
  items: 8,
  /** Characters of a student's written answer. */
  answer: 5000,
  points: 1000,
};

/** What a goal can ask to be as few as possible. */
export const COUNT_NAMES = ["units", "layers", "inputs", "parameters", "epoch"] as const;

export const QUESTION_KINDS = ["choice", "number", "text"] as const;

export const FIGURE_NAMES = [
  ...(["testAccuracy", "trainAccuracy", "lowestRecall", "testRmse", "trainRmse"] as const),
  ...(["testLoss", "trainLoss", "output", ...COUNT_NAMES] as const),
] satisfies (keyof Figures)[];

/** What a step can put in play. Files and given weights always stay the teacher's. */
export const CONTROL_NAMES: PartName[] = [
  ...SETTING_KEYS.filter((key) => key !== "weights" && SETTINGS[key].field !== hash),
  "points",
  "edits",
];

/** The gap in a step's code. */
export const BLANK = "___";

const plain = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const few = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.maxLength(LESSON_LIMITS.items));
const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const bound = v.optional(v.pipe(v.number(), v.finite()));
const points = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LESSON_LIMITS.points)));

/** A bare string serves every language. */
const text = (longest: number) =>
  v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? { en: given } : given)),
    v.strictObject({ en: v.optional(plain(longest)), zh: v.optional(plain(longest)) }),
  );
const Title = text(LESSON_LIMITS.title);
const Prose = text(LESSON_LIMITS.text);

const Goal = v.strictObject({
  conditions: few(
    v.strictObject({ figure: v.picklist(FIGURE_NAMES), atLeast: bound, atMost: bound }),
  ),
  epochs: count(LIMITS.epochs),
  fewest: v.optional(v.picklist(COUNT_NAMES)),
  /** With more of the fewest than this, a run that meets the goal gets half of its points. */
  fullPointsAt: bound,
  points,
});

const Question = v.strictObject({
  ask: Prose,
  choices: v.optional(few(Prose)),
  /** A choice, counted from 0, or a number. */
  answer: bound,
  kind: v.optional(v.picklist(QUESTION_KINDS)),
  tolerance: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** It counts, and a student's copy lacks its answer. Any other is a prediction. */
  marked: v.optional(v.boolean()),
  points,
});

const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** All that a run is judged by. */
const Terms = v.strictObject({
  /** A link. */
  experiment: v.string(),
  controls: v.optional(v.pipe(v.array(v.picklist(CONTROL_NAMES)), v.maxLength(PART_NAMES.length))),
  goal: v.optional(Goal),
});

const Step = v.strictObject({
  /** Links, progress and hand-ins know a step by this, wherever it is moved. */
  id: v.optional(Id),
  title: Title,
  text: v.optional(Prose),
  experiment: Terms.entries.experiment,
  controls: Terms.entries.controls,
  question: v.optional(Question),
  task: v.optional(Prose),
  goal: Terms.entries.goal,
  hints: v.optional(few(Prose)),
  why: v.optional(Prose),
  code: v.optional(
    v.strictObject({
      lines: plain(LESSON_LIMITS.text),
      choices: few(plain(LESSON_LIMITS.title)),
      answer: v.optional(count(99)),
      why: v.optional(Prose),
    }),
  ),
  /** Terms that were handed out before an edit. Work that was done under them is judged by them. */
  earlier: v.optional(v.array(Terms)),
  /** Its present terms have not been handed out, so an edit need not keep them. */
  draft: v.optional(v.boolean()),
});

/** The picture itself, since a lesson loads nothing. In an `<img>`, an SVG can neither run nor load. */
const Picture = v.pipe(
  v.string(),
  v.regex(/^data:image\/(png|jpeg|webp|gif|svg\+xml);base64,[\w+/=]*$/),
);

const Lesson = v.strictObject({
  id: v.optional(Id),
  copy: v.optional(v.picklist(["student", "teacher"])),
  title: Title,
  summary: v.optional(Prose),
  steps: v.pipe(v.array(Step), v.minLength(1), v.maxLength(LESSON_LIMITS.steps)),
  /** By the names that texts call them: `![a valley](valley)`. */
  pictures: v.optional(v.record(Id, Picture)),
});

export type Text = v.InferOutput<typeof Prose>;
export type Goal = v.InferOutput<typeof Goal>;
export type Condition = Goal["conditions"][number];
export type Question = v.InferOutput<typeof Question>;
export type Terms = v.InferOutput<typeof Terms>;
export type Step = v.InferOutput<typeof Step> & { id: string };
export type Lesson = Omit<v.InferOutput<typeof Lesson>, "steps"> & { id: string; steps: Step[] };

/** It begins with a letter, so that it is never taken for a step's number. */
export const freshId = (): string =>
  `s${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** The place of the step with this id, or else with this number; or else of the nearest step. */
export function indexOfStep({ steps }: Lesson, name: string): number {
  const index = steps.findIndex(({ id }) => id === name);
  return index >= 0
    ? index
    : Math.min(Math.max(Math.trunc(Number(name)) || 1, 1), steps.length) - 1;
}

/** In the reader's language, or else in the one that there is. */
export const say = (words: Text | undefined): string =>
  words?.[language.value] || words?.en || words?.zh || "";

export const writeLesson = (lesson: Lesson, indent = 0): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...lesson }, null, indent);

const Envelope = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (!text.includes(`"${FORMAT}"`)) throw new Problem("not-a-lesson");
    throw new Problem("lesson-json", { detail: (error as Error).message });
  }
}

function envelopeOf(json: string) {
  const result = v.safeParse(Envelope, jsonIn(json), { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw path === "version" ? new Problem("lesson-field", { path }) : new Problem("not-a-lesson");
}

/** Where ids are left out, as in version 1, a step's is its number, and a lesson's its text's hash. */
function identified(given: v.InferOutput<typeof Lesson>): Lesson {
  const text = () => JSON.stringify({ format: FORMAT, version: 1, ...given });
  const steps = given.steps.map((step, i) => ({ id: String(i + 1), ...step }));
  const ids = steps.map(({ id }) => id);
  const repeated = ids.find((id, i) => ids.indexOf(id) < i);
  if (repeated) throw new Problem("lesson-same-id", { id: repeated });
  return { id: given.id ?? hashOfText(text()), ...given, steps };
}

function problemOf(issue: v.GenericIssue): Error {
  const path = (v.getDotPath(issue) ?? "").slice(0, 80);
  const limit = Number(issue.requirement);
  if (issue.type === "max_length") {
    const { length } = issue.input as ArrayLike<unknown>;
    const unit = typeof issue.input === "string" ? "characters" : path === "steps" ? path : "items";
    return new Problem("lesson-too-long", { path, length, limit, unit });
  }
  if (issue.type === "max_value") return new Problem("lesson-too-high", { path, limit });
  if (issue.type !== "strict_object" || issue.path?.at(-1)?.origin !== "key")
    return new Problem("lesson-field", { path });
  return new Problem(issue.expected === "never" ? "lesson-unknown" : "lesson-lacks", { path });
}

/** Checks the shape alone, which a draft has too. `readLesson` checks that it can be played. */
export function readDraft(json: string): Lesson {
  if (json.length > LESSON_LIMITS.characters) throw new Problem("lesson-too-large");
  const { format: _, version, ...body } = envelopeOf(json);
  if (version > VERSION) throw new Problem("newer-version", { version: String(version) });
  const result = v.safeParse(Lesson, body, { abortEarly: true });
  if (result.success) return identified(result.output);
  throw problemOf(result.issues[0]);
}
