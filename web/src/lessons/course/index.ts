/** The built-in lessons, in order. tests/web/course-keys.ts has each step's solution and claims. */

import { neuron } from "./01-neuron";
import { layer } from "./02-layer";
import { xor } from "./03-xor";
import { descent } from "./04-descent";
import { backpropagation } from "./05-backpropagation";
import { moons } from "./06-moons";
import { curve } from "./07-curve";
import { depth } from "./08-depth";
import { overfitting } from "./09-overfitting";
import { confusion } from "./10-confusion";
import { digits } from "./11-digits";
import { debugging } from "./12-debugging";

export const COURSE = {
  neuron,
  layer,
  xor,
  descent,
  backpropagation,
  moons,
  curve,
  depth,
  overfitting,
  confusion,
  digits,
  debugging,
};

export type LessonName = keyof typeof COURSE;
export const LESSON_NAMES = Object.keys(COURSE) as LessonName[];
export const isBuiltIn = (name: string): name is LessonName => Object.hasOwn(COURSE, name);
