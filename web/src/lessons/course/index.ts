/** The built-in lessons, in order. tests/web/course-keys.ts has each step's solution and claims. */

import { autoencoder } from "./autoencoder";
import { backpropagation } from "./backpropagation";
import { confusion } from "./confusion";
import { curve } from "./curve";
import { debugging } from "./debugging";
import { depth } from "./depth";
import { descent } from "./descent";
import { digits } from "./digits";
import { layer } from "./layer";
import { moons } from "./moons";
import { neuron } from "./neuron";
import { normalisation } from "./normalisation";
import { optimisers } from "./optimisers";
import { overfitting } from "./overfitting";
import { seeing } from "./seeing";
import { xor } from "./xor";

export const COURSE = {
  neuron,
  layer,
  xor,
  descent,
  backpropagation,
  moons,
  optimisers,
  curve,
  depth,
  normalisation,
  overfitting,
  confusion,
  digits,
  seeing,
  autoencoder,
  debugging,
};

export type LessonName = keyof typeof COURSE;
export const LESSON_NAMES = Object.keys(COURSE) as LessonName[];
export const isBuiltIn = (name: string): name is LessonName => Object.hasOwn(COURSE, name);
