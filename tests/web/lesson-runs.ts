// Plays a lesson's step as a learner would, through the functions that the page uses.

import { finish, metricsOf } from "../../web/src/engine/evaluation";
import { figuresOf } from "../../web/src/engine/queries/figures";
import { workOf } from "../../web/src/engine/report";
import { restarted, withActions } from "../../web/src/experiment/experiment";
import { adjust } from "../../web/src/experiment/resolve";
import { checkService } from "../../web/src/lessons/checker";
import { findLinks } from "../../web/src/lessons/finding";
import { lookOf, writeHandIn } from "../../web/src/lessons/hand-in";
import { mark, receive } from "../../web/src/lessons/marking";
import { Rules } from "../../web/src/lessons/rules";
import { shareAmong } from "../../web/src/runtime/workers";
import { linkOfRun } from "../../web/src/workbench/student-work";
import { engine, play } from "./engine";

/** `weights` maps a parameter's index to its value, and `points` are added. The rest are settings. */
export async function attempt(
  step,
  { epoch = undefined, weights = {}, points = [], ...patch } = {},
) {
  const rules = new Rules(step);
  const { experiment: start, assets, view } = rules.start;
  const edits = Object.entries(weights).map(([i, value]) => ({ kind: "weight", index: +i, value }));
  const added = points.map((point) => ({ kind: "add", ...point }));
  const changed = restarted(start, 0, patch, rules.permitted(adjust(start.settings, patch)));
  const experiment = withActions(changed, 0, [...added, ...edits]);
  const session = await play({ experiment, assets }, epoch ?? start.settings.stop);
  try {
    return {
      ...finish(figuresOf(session)),
      work: workOf(session, view),
      step: session.position.step,
      diverged: session.run.hasDiverged(),
      test: finish(metricsOf(session, "test")),
      train: finish(metricsOf(session, "train")),
      targets: [...session.core.targetsOf(session.run)],
      trainCount: session.run.countOf("train"),
      values: [...session.save().parameters],
      history: session.history,
      outputs: session.settings.task === "none" && [
        ...session.core.predictRows(session.run, session.core.valuesOf(session.run)),
      ],
    };
  } finally {
    session.close();
  }
}

/** What a hand-in holds for one step. */
export const entryFor = (step, work = undefined, answer = {}) => ({
  step: step.id,
  look: lookOf(step),
  ...(work && { run: linkOfRun(work), sign: new Rules(step).sign }),
  ...answer,
});

export const handInOf = (lesson, name, entries, more = {}) =>
  writeHandIn({ lesson: lesson.id, title: "", name, sender: name, time: 1, entries, ...more });

/** The verdicts on all that a text holds, with this thread as the one worker. */
export function verdictsOn(lesson, text) {
  const service = checkService(engine);
  const client = { call: (use) => use(service), close() {} };
  const pool = (jobs, work) => shareAmong([client], jobs, work);
  return mark(lesson, findLinks([{ text }]).map(receive), pool);
}
