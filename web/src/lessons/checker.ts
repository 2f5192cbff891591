/** Judges a handed-in run by replaying it against the teacher's own lesson and its own data. */

import { finish } from "../engine/evaluation";
import { type Miniature, miniatureOf } from "../engine/miniature";
import { type Figures, figuresOf } from "../engine/queries/figures";
import { type Engine, Session } from "../engine/session";
import { START } from "../experiment/experiment";
import { pairsIn, readLink } from "../experiment/link";
import { unpackText } from "../experiment/packing";
import { ENGINE, type Work } from "../experiment/work";
import { codeOf } from "../i18n/problems";
import { type Chosen, chosenIn } from "./chosen";
import { versionsOf } from "./copies";
import type { Lesson } from "./format";
import { meets } from "./goal";
import { type Reason, unreadable } from "./reasons";
import type { Rules } from "./rules";

/** A step's place, and the place of its terms among `versionsOf` it. */
export type Version = [step: number, version: number];

export interface Job {
  link: string;
  /** What it may have been made under, likeliest first. Mostly there is just one. */
  versions: Version[];
  wantsPicture: boolean;
}

export interface Judgement {
  version: Version;
  reason: Reason;
  chosen?: Chosen;
  replay?: Replay;
}

interface Replay {
  epoch: number;
  figures: Figures;
  fingerprint: string;
  miniature?: Miniature;
}

/** Some 50,000 points, or 5,000 changes of setting. More would only keep the checker busy. */
const PAYLOAD_LIMIT = 2 ** 18;

/** Whether a link is too bulky to be worth reading. A damaged one is left for `readLink` to name. */
function isBulky(link: string): boolean {
  try {
    return unpackText(pairsIn(link).get("z") ?? "").length > PAYLOAD_LIMIT;
  } catch (error) {
    return codeOf(error) === "link-inflates";
  }
}

/** Only the replay's own fingerprint passes, whichever engine the link names. */
function outcomeOf(run: Work, { figures, fingerprint }: Replay, { step }: Rules): Reason {
  if (!step.goal) return { code: "no-goal" };
  const isSame = run.fingerprint === fingerprint;
  if (!isSame && (run.engine ?? ENGINE) > ENGINE) return { code: "other-version" };
  if (!meets(step.goal, figures)) return { code: "not-met" };
  return { code: isSame ? "met" : "altered" };
}

export class Checker {
  private readonly rules: Rules[][];

  constructor(
    private readonly engine: Engine,
    lesson: Lesson,
  ) {
    this.rules = lesson.steps.map((step) => versionsOf(lesson, step));
  }

  /** A bad link gets a judgement like any other. It throws only where the fault is on this side. */
  async check(job: Job): Promise<Judgement> {
    const [version] = job.versions;
    try {
      if (isBulky(job.link)) return { version, reason: { code: "too-heavy" } };
      const run = readLink(job.link);
      const all: Judgement[] = [];
      for (const each of job.versions) {
        const judgement = await this.judge(run, each, job.wantsPicture);
        if (judgement.reason.code === "met") return judgement;
        all.push(judgement);
      }
      return all.find((each) => each.replay && each.version[0] === version[0]) ?? all[0];
    } catch (error) {
      if (codeOf(error) === "download-failed") throw error;
      return { version, reason: unreadable(error) };
    }
  }

  private async judge(run: Work, version: Version, wantsPicture: boolean): Promise<Judgement> {
    const rules = this.rules[version[0]][version[1]];
    const known = { version, chosen: chosenIn(run, rules) };
    const breach = rules.step.goal
      ? rules.breachBy(run)
      : rules.isHeavy(run) && ({ code: "too-heavy" } as const);
    if (breach) return { ...known, reason: breach };
    const replay = await this.replay(run, rules.start, wantsPicture);
    return { ...known, replay, reason: outcomeOf(run, replay, rules) };
  }

  private async replay(run: Work, { assets, view }: Work, wantsPicture: boolean): Promise<Replay> {
    const session = await Session.open(this.engine, { experiment: run.experiment, assets });
    try {
      session.run.keepSparseHistory(); // nobody will look at its curves
      session.playTo(run.moment ?? START);
      return {
        epoch: session.position.epoch,
        figures: finish(figuresOf(session)),
        fingerprint: session.fingerprint,
        miniature: wantsPicture ? miniatureOf(session, view) : undefined,
      };
    } finally {
      session.close();
    }
  }
}

/** What a worker offers, in a browser or under Node. The lesson comes with its first job. */
export function checkService(engine: Engine) {
  let checker: Checker;
  return {
    check(job: Job, lesson?: Lesson) {
      if (lesson) checker = new Checker(engine, lesson);
      return checker.check(job);
    },
  };
}

export type CheckService = ReturnType<typeof checkService>;
