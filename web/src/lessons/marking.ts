/** From the links that a class sent to a verdict on each run and each answer in them. */

import type { Client } from "../runtime/workers";
import type { CheckService, Job, Judgement } from "./checker";
import type { FoundLink } from "./finding";
import type { Lesson } from "./format";
import { type HandIn, nameIn, readHandIn } from "./hand-in";
import { type Match, Matcher } from "./matching";
import { type Answer, isAnswered, judgeAnswer } from "./questions";
import { type Reason, unreadable } from "./reasons";

/** A link that has been read. One that holds no hand-in has a `reason` instead. */
export interface Received extends FoundLink {
  name: string;
  handIn?: HandIn;
  reason?: Reason;
}

export function receive(found: FoundLink): Received {
  try {
    const handIn = readHandIn(found.link);
    if (handIn) return { ...found, name: handIn.name, handIn };
    return { ...found, name: nameIn(found.link), reason: { code: "not-a-hand-in" } };
  } catch (error) {
    return { ...found, name: nameIn(found.link), reason: unreadable(error) };
  }
}

/** On a run, on an answer, or with neither on a whole link. */
export interface Verdict extends Omit<Judgement, "version"> {
  from: Received;
  /** Its place in the lesson as it is now, from 0. */
  step?: number;
  run?: string;
  answer?: Answer;
}

/** Shares the jobs among workers, as `inWorkers` does, and gives them all to `work`. */
export type Pool = (
  jobs: Job[],
  work: (client: Client<CheckService>, job: Job) => Promise<void>,
) => Promise<void>;

/** Another worker has to load the module, and perhaps the digits, so it needs this much to do. */
export const workersFor = (jobs: readonly Job[]): number => Math.ceil(jobs.length / 10);

interface Options {
  wantsPictures?: boolean;
  onProgress?(done: number, total: number): void;
  /** Judgements against this very lesson, which are used and added to. */
  known?: Map<string, Judgement>;
}

const keyOf = ({ entry, versions }: Match): string => `${versions.join(" ")} ${entry.run}`;

function runVerdict(from: Received, match: Match, judgement: Judgement): Verdict {
  const { version, ...rest } = judgement;
  const { entry, guessed } = match;
  const isUnfair = guessed && /^(locked|too-many)/.test(rest.reason.code);
  if (!isUnfair) return { ...rest, from, step: version[0], run: entry.run };
  const reason = { code: "other-lesson", cause: guessed } as const;
  return guessed === "step"
    ? { from, reason }
    : { ...rest, from, step: version[0], run: entry.run, reason };
}

/** In the order of the links. Runs that a cancelled pool did not reach are left out. */
export async function mark(
  lesson: Lesson,
  received: readonly Received[],
  pool: Pool,
  { wantsPictures = false, onProgress, known = new Map() }: Options = {},
): Promise<Verdict[]> {
  const matcher = new Matcher(lesson);
  const matches = received.map(({ handIn }) =>
    handIn && matcher.fit(handIn) > 0 ? matcher.match(handIn) : undefined,
  );
  // Students who choose alike hand in the same run, which is replayed once.
  const wanted = new Map(
    matches.flatMap((each) => each ?? []).map((match) => [keyOf(match), match]),
  );
  const jobs = new Map<Job, string>();
  for (const [key, { entry, versions }] of wanted) {
    if (!entry.run || versions.length === 0 || known.has(key)) continue;
    jobs.set({ link: entry.run, versions, wantsPicture: wantsPictures }, key);
  }
  const briefed = new Set<Client<CheckService>>();
  let done = 0;
  await pool([...jobs.keys()], async (client, job) => {
    const brief = briefed.has(client) ? undefined : lesson;
    briefed.add(client);
    known.set(jobs.get(job) as string, await client.call((service) => service.check(job, brief)));
    onProgress?.(++done, jobs.size);
  });

  function verdictsOn(from: Received, match: Match): Verdict[] {
    const { entry, step, guessed } = match;
    const { choice, offered, typed } = entry;
    const answer = { choice, offered, typed };
    if (step === undefined) {
      const isBlank = !entry.run && choice === undefined && !typed;
      return isBlank ? [] : [{ from, reason: { code: "other-lesson", cause: guessed } }];
    }
    const { question } = lesson.steps[step];
    const judgement = known.get(keyOf(match));
    const verdicts = judgement ? [runVerdict(from, match, judgement)] : [];
    if (question && isAnswered(question, answer))
      verdicts.push({ from, step, answer, reason: { code: judgeAnswer(question, answer) } });
    const madeBy = from.handIn?.madeBy;
    if (madeBy === undefined) return verdicts;
    return verdicts.map((verdict) => ({ ...verdict, reason: { code: "altered", madeBy } }));
  }
  return received.flatMap((from, i): Verdict[] => {
    const verdicts = matches[i]?.flatMap((match) => verdictsOn(from, match));
    if (!verdicts) return [{ from, reason: from.reason ?? { code: "other-lesson" } }];
    return verdicts.length > 0 ? verdicts : [{ from, reason: { code: "blank" } }];
  });
}
