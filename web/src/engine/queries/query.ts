import { hasImages } from "../../experiment/settings";
import type { Session } from "../session";

/** Work that yields now and then. What it yields with is a draft, which stands in until the result. */
// biome-ignore lint/suspicious/noConfusingVoidType: a plain Job yields void
export type Drafting<Result> = Generator<NoInfer<Result> | void, Result>;

/** A question that the page asks of the run. It must leave the run as it is. */
export interface Query<Parameters, Result> {
  /** `isMoving` while training or replaying, when a sample of large data will do. */
  answer(session: Session, parameters: Parameters, isMoving: boolean): Result | Drafting<Result>;
  /** Set if not every step of training changes the answer: only those that change this number do. */
  version?(session: Session): number;
  /** While the run moves, the least time between answers, so that figures can be read. */
  restMs?(session: Session): number;
}

/** Takes the types from the function. */
export const query = <Parameters, Result>(
  answer: (
    session: Session,
    parameters: Parameters,
    isMoving: boolean,
  ) => Drafting<Result> | Result,
  options?: Omit<Query<Parameters, Result>, "answer">,
): Query<Parameters, Result> => ({ answer, ...options });

export const IGNORES_WEIGHTS = { version: () => 0 };
export const FOLLOWS_HISTORY = { version: (session: Session) => session.recordsSoFar };

/** Options for a query that rests this long. Images leave less time to spare. */
export const resting = (usually: number, withImages: number) => ({
  restMs: ({ experiment }: Session) => (hasImages(experiment.settings) ? withImages : usually),
});

/** How many rows stand for a large split while the run is moving. */
export const MOVING_SAMPLE = 2000;
