import type { Lesson, Text } from "../format";

type Complete<Part> = Part extends string | number | undefined
  ? Part
  : keyof Part extends keyof Text
    ? Required<Text>
    : { [Key in keyof Part]: Complete<Part[Key]> };

/** A lesson of the course. The compiler rejects any text in it that lacks a language. */
export type CourseLesson = Complete<Lesson>;

export const both = (en: string, zh: string): Required<Text> => ({ en, zh });

/** For numbers and formulas, which read the same in every language. */
export const same = (...texts: string[]): Required<Text>[] => texts.map((text) => both(text, text));

/** Link keys that leave the weights to the learner's hands, and the screen to the network. */
export const NO_TRAINING =
  "hide=train,step,restart,newWeights,timeline,pace,card-training,card-data,card-panels";
