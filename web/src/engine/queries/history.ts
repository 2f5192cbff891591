import type { HistoryRecord } from "../../experiment/work";
import { SPLITS, type Split } from "../evaluation";
import type { Session } from "../session";
import { FOLLOWS_HISTORY, query } from "./query";

/** The history up to the current step, as columns. NaN where a split has no figure. */
export interface Curves {
  steps: Float64Array;
  epochs: Float64Array;
  loss: Record<Split, Float64Array>;
  quality: Record<Split, Float64Array>;
}

export function curvesOf(session: Session): Curves {
  const records = session.history.slice(0, session.recordsSoFar);
  const column = (read: (record: HistoryRecord) => number) => new Float64Array(records.map(read));
  const bySplit = (figure: "loss" | "quality") => {
    const [train, validation, test] = SPLITS.map((split) => column((each) => each[split][figure]));
    return { train, validation, test };
  };
  return {
    steps: column((record) => record.position.step),
    epochs: column((record) => record.epochs),
    loss: bySplit("loss"),
    quality: bySplit("quality"),
  };
}

export const history = query((session, _: null) => curvesOf(session), FOLLOWS_HISTORY);
