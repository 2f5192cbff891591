/** What the run's network makes of drawings that it has not seen. */

import { hasImages } from "../../experiment/settings";
import { answerFor, imageOf, readerFor, type Stroke } from "../digits/reading";
import { ALL_ROWS, evaluate } from "../evaluation";
import { imageModelOf } from "../pixel-order";
import { IGNORES_WEIGHTS, query } from "./query";

export const drawnImage = query(
  ({ core }, strokes: readonly Stroke[]) => imageOf(core, strokes),
  IGNORES_WEIGHTS,
);

/** The probability of each class, unless the pad is blank. */
export const readDrawing = query((session, strokes: readonly Stroke[]) => {
  const { core, settings } = session;
  if (!hasImages(settings) || settings.task !== "classification") return undefined;
  const reader = readerFor(core, imageModelOf(session));
  const answer = answerFor(reader, imageOf(core, strokes));
  reader.delete();
  return answer?.probabilities;
});

/** For each test row, the class that it is read as. */
export const testAnswers = query(function* (session, _: null) {
  const rows = session.run.rowsOf("test");
  const predicted = yield* evaluate(session, rows, ALL_ROWS, (done) => done.predicted());
  return { source: session.settings.source, rows, predicted };
});
