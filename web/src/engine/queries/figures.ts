/** The figures on which a lesson can set a goal. */

import { sum } from "d3-array";
import { hasImages } from "../../experiment/settings";
import { ALL_ROWS, type Job, metricsOf } from "../evaluation";
import type { Session } from "../session";
import { MOVING_SAMPLE, query } from "./query";

function firstOutput({ core, run, settings }: Session): number {
  const [row] = run.rowsOf("train");
  if (hasImages(settings) || row === undefined) return Number.NaN;
  return core.predictRows(run, core.rowOf(run, row))[0];
}

/** A figure that does not exist, such as the accuracy of a regression, is NaN. */
export function* figuresOf(session: Session, limit = ALL_ROWS) {
  const { hidden } = session.settings;
  const train = yield* metricsOf(session, "train", limit);
  const test = yield* metricsOf(session, "test", limit);
  const recalls = test.perClass.filter(({ support }) => support > 0).map(({ recall }) => recall);
  return {
    testAccuracy: test.accuracy,
    trainAccuracy: train.accuracy,
    lowestRecall: recalls.length > 0 ? Math.min(...recalls) : Number.NaN,
    testRmse: test.rmse,
    trainRmse: train.rmse,
    testLoss: test.loss,
    trainLoss: train.loss,
    output: firstOutput(session),
    epoch: session.position.epoch,
    units: sum(hidden),
    layers: hidden.length,
    inputs: session.run.architecture().widths[0],
    parameters: session.run.parameterCount(),
  };
}

export type Figures = ReturnType<typeof figuresOf> extends Job<infer Result> ? Result : never;

/** With the fingerprint of the weights that they belong to, unless they are a moving sample. */
export const figures = query(function* (session, _: null, isMoving) {
  const values = yield* figuresOf(session, isMoving ? MOVING_SAMPLE : ALL_ROWS);
  return { values, fingerprint: isMoving ? undefined : session.fingerprint };
});
