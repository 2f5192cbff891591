/**
 * Fine-tuning: a short run that starts from the built-in weights. MNIST's first images and some
 * generated marks are mixed with the user's examples, so that the old answers stay.
 */

import type { OwnExample } from "../../experiment/own-examples";
import type { Patch } from "../../experiment/resolve";
import type { Engine } from "../session";
import type { Model } from "./model";
import { trainReader } from "./reader-run";

const RECIPE: Patch = {
  subset: 10_000,
  affine: 0.4,
  elastic: 0.4,
  thickness: 0.4,
  optimizer: "adam",
  lr: 0.0001,
  schedule: "exponential",
  gamma: 0.25,
  stop: 2,
};
const MARKS = 4000;

/** Between slices it waits for `rest`, and gives up, with no model, if that says false. */
export const teach = (
  engine: Engine,
  from: Model,
  examples: readonly OwnExample[],
  rest: () => Promise<boolean>,
): Promise<Model | undefined> =>
  trainReader(engine, { settings: RECIPE, marks: MARKS, from, examples }, rest);
