import type { PartName } from "../../experiment/parts";
import type { Lesson, Text } from "../format";

type Complete<Part> = Part extends string | number | undefined
  ? Part
  : keyof Part extends keyof Text
    ? Required<Text>
    : { [Key in keyof Part]: Complete<Part[Key]> };

/** A lesson of the course. The compiler rejects any text in it that lacks a language. */
export type CourseLesson = Complete<Lesson>;

/** For numbers and formulas, which read the same in every language. */
export const same = (...texts: string[]): Required<Text>[] =>
  texts.map((text) => ({ en: text, zh: text }));

/** The keys of a step's figure, in which the weights are left to the learner's hands. */
export const showing = (...parts: PartName[]): string => `show=${parts.join()}`;

/** The same with the bar that trains. */
export const training = (...parts: PartName[]): string =>
  showing(...parts, "train", "restart", "timeline");
