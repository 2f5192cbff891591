/** The loss landscape, and the network at any point of it. Everything exported here is a query. */

import { finish, type Job } from "../evaluation";
import { heightOf, type Request, type Survey, survey } from "../landscape/survey";
import { retrace } from "../landscape/trail";
import type { Session } from "../session";
import { imageModel } from "./digits";
import { type Query, query, resting } from "./query";
import { examples, field, pieces } from "./results";

/** A small run's whole path is found in this time, so its first picture is already of that. */
const FIRST_RETRACE_MS = 50;
const RETRACE_MS = 8;

/** `retraced` is set while the path is only rough: the share of the run that has been played again. */
type Drawn = Survey & { retraced?: number };

export const landscape = query<Request, Drawn>(
  function* (session, request, isMoving) {
    let retraced = retrace(session, FIRST_RETRACE_MS);
    const rough = yield* survey(session, request, isMoving);
    if (retraced === undefined || isMoving) return { ...rough, retraced };
    for (let shown = -1; retraced !== undefined; retraced = retrace(session, RETRACE_MS)) {
      const isNews = retraced > shown + 0.05;
      if (isNews) shown = retraced;
      yield isNews ? structuredClone({ ...rough, retraced, isFinal: false }) : undefined;
    }
    return yield* survey(session, request, isMoving);
  },
  resting(40, 1000),
);

export type Spot = readonly [across: number, up: number];

/** Moves the landscape that was drawn last. Measuring it also settles any batch statistics there. */
function probeAt({ held: { landscape } }: Session, spot: Spot) {
  landscape?.moveTo(...spot);
  return landscape && { landscape, height: heightOf(landscape) };
}

export const heightAt = query((session, spot: Spot) => probeAt(session, spot)?.height);

export const parametersAt = query((session, spot: Spot) =>
  probeAt(session, spot)?.landscape.parameters(),
);

/** What the Result card asks, and so what can be asked of another network than the run's. */
const VISITS = { field, pieces, examples, imageModel };

export type VisitName = keyof typeof VISITS;

/** The answer that a question would have, were the run at this point of the landscape. */
export const visit = query(
  (session: Session, asked: { spot: Spot; name: VisitName; parameters: unknown }) => {
    const probe = probeAt(session, asked.spot)?.landscape;
    if (!probe) return undefined;
    probe.tradeWith(session.run);
    try {
      const { answer } = VISITS[asked.name] as Query<unknown, object>;
      const result = answer(session, asked.parameters, true);
      return result && "next" in result ? finish(result as Job<object>) : result;
    } finally {
      probe.tradeWith(session.run);
    }
  },
  resting(40, 1000),
);
