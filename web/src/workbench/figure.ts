/** In a figure, an edit is shown by its outcome: the run starts again, and goes to the figure's epoch. */

import { restarted, START, settingsAt } from "../experiment/experiment";
import { showsTraining } from "../experiment/view";
import type { Work } from "../experiment/work";
import type { Command } from "./commands";
import { presentOf, withPresent } from "./document";

const END = Number.MAX_SAFE_INTEGER;

/** With no epoch and no way to train, a figure shows the end of its run, as the command line does. */
export function withFigureMoment(work: Work): Work {
  const epoch = showsTraining(work.view) ? 0 : settingsAt(work.experiment, END).stop;
  return { ...work, moment: work.moment ?? { epoch, batch: 0 } };
}

/** The figure's epoch is the end of its timeline, which a run that overflows leaves where it is. */
export const retraining = (command: Command): Command => ({
  ...command,
  pauses: true,
  travels: true,
  apply(doc, context) {
    const after = command.apply(doc, { ...context, here: { ...context.here, step: END } });
    const [old, next] = [presentOf(doc), presentOf(after)];
    if (old.experiment === next.experiment) return after;
    const experiment = restarted(next.experiment, END);
    const { stop } = experiment.settings;
    const followsStop = doc.view.show.includes("stop") && stop !== old.experiment.settings.stop;
    const furthest = followsStop ? { epoch: stop, batch: 0 } : old.furthest;
    const moment = command.part === "restart" ? START : furthest;
    return withPresent(after, { experiment, run: context.id, moment, furthest });
  },
});
