/**
 * Answers the page's standing questions, each only when its answer may have changed, and never so
 * often that it takes much time from training.
 */

import { Problem } from "../i18n/problems";
import { finish, type Job } from "./evaluation";
import { fromCore } from "./module";
import { QUERIES, type QueryName } from "./queries";
import type { Query } from "./queries/query";
import type { Session } from "./session";

/** New parameters make a new question, with a new id. */
export interface Question {
  id: number;
  name: QueryName;
  parameters: unknown;
  /** Set if the page has no time to draw a new answer about a moving run. */
  canWait?: boolean;
}

export type Answer = { id: number; result: unknown } | { id: number; error: unknown };

/** Each part changes whenever that side of the run does. */
export interface Revision {
  data: string;
  weights: string;
}

/** How the worker is spending its time. */
export type Load = "idle" | "paced" | "flat-out";

interface Slot {
  revision?: string;
  data?: string;
  wasMoving?: boolean;
  /** Whether the page is showing an answer. */
  isShown?: boolean;
  job?: Job<unknown>;
  dueAt: number;
}

/** After each answer, a question waits this many times as long as the answer took. */
const RESTS: Record<Load, number> = { idle: 0, paced: 2, "flat-out": 40 };
/** Long enough, as a rule, for MNIST's test set: its figures then come in one piece. */
const IDLE_SLICE_MS = 16;

const isJob = (value: unknown): value is Job<unknown> =>
  Object.prototype.toString.call(value) === "[object Generator]";

export class Answers {
  private slots = new Map<number, Slot>();

  /** Call before the run moves or closes: unfinished work would read the wrong weights. */
  abandonJobs(): void {
    for (const slot of this.slots.values()) {
      if (!slot.job) continue;
      slot.job.return(undefined);
      slot.job = slot.revision = undefined;
    }
  }

  get hasJobs(): boolean {
    return [...this.slots.values()].some((slot) => slot.job);
  }

  answer(session: Session, questions: Question[], revision: Revision, load: Load): Answer[] {
    const old = this.slots;
    this.slots = new Map(questions.map(({ id }) => [id, old.get(id) ?? { dueAt: 0 }]));
    for (const [id, slot] of old) if (!this.slots.has(id)) slot.job?.return(undefined);
    return questions.flatMap((question) => {
      try {
        return this.work(session, question, revision, load);
      } catch (thrown) {
        // A question can outlive its experiment by a frame, and then the core refuses it.
        const error = fromCore(session.core, thrown);
        return [
          { id: question.id, ...(error instanceof Problem ? { result: undefined } : { error }) },
        ];
      }
    });
  }

  private work(session: Session, question: Question, revision: Revision, load: Load): Answer[] {
    const { id, name, parameters } = question;
    const query = QUERIES[name] as Query<unknown, unknown>;
    const slot = this.slots.get(id) as Slot;
    const isMoving = load !== "idle";
    const current = query.version
      ? `${revision.data} ${query.version(session)}`
      : `${revision.weights} ${isMoving}`;
    const start = performance.now();
    const isEarly = question.canWait || start < slot.dueAt;
    const isResting = isMoving && slot.data === revision.data && isEarly;
    if (!slot.job && (slot.revision === current || isResting)) return [];

    const hasJustStopped = !isMoving && slot.wasMoving;
    slot.wasMoving = isMoving;
    slot.revision = current;
    slot.data = revision.data;
    let result = slot.job ?? query.answer(session, parameters, isMoving);
    slot.job = undefined;
    if (isJob(result)) {
      const job = result;
      let next = job.next();
      for (let draft: unknown; !next.done; next = job.next()) {
        draft = next.value ?? draft;
        if (isMoving || performance.now() < start + IDLE_SLICE_MS) continue;
        slot.job = job;
        if (draft) {
          slot.isShown = false;
          return [{ id, result: draft }];
        }
        // The answer on screen is of another step, so it goes. After training, a sample stands in.
        if (!slot.isShown) return [];
        slot.isShown = false;
        const sample = hasJustStopped && (query.answer(session, parameters, true) as Job<unknown>);
        return [{ id, result: sample ? finish(sample) : undefined }];
      }
      result = next.value;
    }
    const end = performance.now();
    slot.isShown = true;
    slot.dueAt = end + Math.max((end - start) * RESTS[load], query.restMs?.(session) ?? 0);
    return [{ id, result }];
  }
}
