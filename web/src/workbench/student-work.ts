/** A learner's runs are kept step by step, to come back to and to hand in. */

import { untracked } from "@preact/signals-core";
import { START } from "../experiment/experiment";
import { readLink, writeLink } from "../experiment/link";
import { DEFAULT_VIEW } from "../experiment/view";
import type { Work } from "../experiment/work";
import { codeOf } from "../i18n/problems";
import type { Lesson } from "../lessons/format";
import { type Entry, lookOf } from "../lessons/hand-in";
import { type Answer, isAnswered } from "../lessons/questions";
import { epochsTo, type Rules } from "../lessons/rules";
import { scheduled } from "../runtime/scheduler";
import type { Workbench } from ".";
import { type Document, workOf } from "./document";
import { lessonMemory, type Progress } from "./lesson-memory";
import type { Playing } from "./lessons";

const KEEP_MS = 500;

export const answerIn = ({ prediction, offered, typed }: Progress): Answer => ({
  choice: prediction,
  offered,
  typed,
});

/** The run alone. The step supplies its view and its data. */
export const linkOfRun = ({ experiment, moment = START, fingerprint }: Work, pad = ""): string =>
  writeLink({ experiment, moment, fingerprint, assets: new Map(), view: { ...DEFAULT_VIEW, pad } });

function progressIn(doc: Document, { start, sign, step }: Rules): Progress {
  const work = workOf(doc);
  const [link, whole] = [linkOfRun(work), linkOfRun(work, work.view.pad)];
  if (whole === linkOfRun(start, start.view.pad)) return { left: undefined };
  const epochs = epochsTo(work.moment);
  const budget = step.goal?.epochs ?? Infinity;
  const isAttempt = epochs <= budget && (epochs > 0 || budget === 0) && link !== linkOfRun(start);
  return { left: { link: whole, sign }, ...(isAttempt && { attempt: { link, sign } }) };
}

/** Follows the learner for as long as the workbench is open. It gives a way to catch up at once. */
export function keepRuns({ store, doc, playing, phase, watch }: Workbench): () => void {
  const { noteProgress } = lessonMemory(store);
  let latest: { now: Playing; doc: Document } | undefined;
  const keeper = scheduled(() => {
    if (!latest) return;
    const { lesson, rules } = latest.now;
    try {
      noteProgress(lesson.id, rules.step.id, progressIn(latest.doc, rules));
    } catch (error) {
      if (!codeOf(error).startsWith("link-")) throw error; // too many points for a link
    }
  }, KEEP_MS);
  watch(() => {
    const [now, shown, isReplaying] = [playing.value, doc.value, phase.value === "replaying"];
    if (now !== latest?.now) untracked(keeper.flush);
    if (!now || isReplaying || String(shown.view.step) !== now.rules.step.id) return;
    latest = { now, doc: shown };
    keeper.request();
  });
  return keeper.flush;
}

/** For each step, its answer, and the run that met its goal or else the last one tried. */
export const entriesOf = (lesson: Lesson, progressOf: (step: string) => Progress): Entry[] =>
  lesson.steps.flatMap((step) => {
    const progress = progressOf(step.id);
    const kept = progress.solution ?? progress.attempt ?? progress.left;
    const answer =
      step.question && isAnswered(step.question, answerIn(progress)) && answerIn(progress);
    if (!kept && !answer) return [];
    const run = kept && { run: linkOfRun(readLink(kept.link)), sign: kept.sign };
    return { step: step.id, look: lookOf(step), ...answer, ...run };
  });
