/** Judges hand-ins by replaying them against the teacher's own lesson and its own data. */

import { finish } from "../engine/evaluation";
import { type Figures, figuresOf } from "../engine/queries/figures";
import { type Engine, Session } from "../engine/session";
import { START } from "../experiment/experiment";
import { ENGINE, type Work } from "../experiment/work";
import { codeOf } from "../i18n/problems";
import { type Goal, indexOfStep, type Lesson } from "./format";
import { meets } from "./goal";
import { type FoundLink, isBulky, nameIn, readHandIn, tidyName } from "./hand-in";
import { type Breach, Rules } from "./rules";

export type Reason =
  | Breach
  | { code: "met" | "not-met" | "altered" | "other-version" | "other-lesson" | "not-a-hand-in" }
  | { code: "unreadable"; error: { name: string; message: string } };

export interface Verdict extends FoundLink {
  name: string;
  /** From 1. */
  step?: number;
  passes: boolean;
  reason: Reason;
  replay?: Replay;
}

interface Replay {
  epoch: number;
  figures: Figures;
  fingerprint: string;
}

export class Checker {
  private readonly steps: Rules[];

  constructor(
    private readonly engine: Engine,
    private readonly lesson: Lesson,
  ) {
    this.steps = lesson.steps.flatMap((step) =>
      [step, ...(step.earlier ?? [])].map(
        ({ experiment, controls, goal }) => new Rules({ ...step, experiment, controls, goal }),
      ),
    );
  }

  /** A bad link gets a verdict like any other. It throws only where the fault is on this side. */
  async check(found: FoundLink): Promise<Verdict> {
    const verdict = { ...found, name: nameIn(found.link), passes: false };
    try {
      return { ...verdict, ...(await this.judge(found.link, verdict)) };
    } catch (thrown) {
      if (codeOf(thrown) === "download-failed") throw thrown;
      const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
      return { ...verdict, reason: { code: "unreadable", error: { name, message } } };
    }
  }

  private async judge(link: string, known: Partial<Verdict>) {
    const fail = (reason: Reason) => ({ ...known, reason });
    if (isBulky(link)) return fail({ code: "too-heavy" });
    const { run, step, startId } = readHandIn(link);
    if (!run.view.handIn) return fail({ code: "not-a-hand-in" });
    // Steps may have been moved since the lesson was handed out.
    const candidates = this.steps.filter(({ id, step }) => step.goal && id === startId);
    const rules = candidates.find((each) => each.step.id === step) ?? candidates[0];
    if (!rules) return fail({ code: "other-lesson" });
    known = { name: tidyName(run.view.student), step: indexOfStep(this.lesson, rules.step.id) + 1 };

    const breach = rules.breachBy(run);
    if (breach) return fail(breach);
    const replay = await this.replay(run, rules.start);
    const isMet = meets(rules.step.goal as Goal, replay.figures);
    const result = (code: "met" | "not-met" | "altered" | "other-version", passes: boolean) => ({
      ...fail({ code }),
      passes,
      replay,
    });
    if ((run.engine ?? ENGINE) !== ENGINE) return result("other-version", isMet);
    if (!isMet) return result("not-met", false);
    return run.fingerprint === replay.fingerprint ? result("met", true) : result("altered", false);
  }

  private async replay({ experiment, moment }: Work, { assets }: Work): Promise<Replay> {
    const session = await Session.open(this.engine, { experiment, assets });
    try {
      session.run.keepSparseHistory(); // nobody will look at its curves
      session.playTo(moment ?? START);
      const figures = finish(figuresOf(session));
      return { epoch: session.position.epoch, figures, fingerprint: session.fingerprint };
    } finally {
      session.close();
    }
  }
}
