/** One run of a comparison, played to its end and boiled down to what the comparison shows. */

import type { Work } from "../experiment/work";
import { finish, metricsOf, type Split } from "./evaluation";
import { type Miniature, miniatureOf } from "./miniature";
import { type Curves, curvesOf } from "./queries/history";
import { type Engine, Session } from "./session";

export type Trial = Pick<Work, "experiment" | "assets"> & Required<Pick<Work, "moment">>;

interface Figures {
  loss: number;
  /** The accuracy, or the RMSE. */
  quality: number;
}

/** Its own figures are on the test rows, or without any on the training rows. */
export interface TrialResult extends Figures {
  hasTest: boolean;
  train: Figures;
  trainCount: number;
  curves: Curves;
  miniature?: Miniature;
  parameters: number;
  /** Of training alone. */
  seconds: number;
  epoch: number;
  hasDiverged: boolean;
  fingerprint: string;
}

const REPORT_MS = 200;

/** `onProgress` is told the share that is done, a few times a second. */
export async function runTrial(
  engine: Engine,
  trial: Trial,
  onProgress?: (share: number) => void,
): Promise<TrialResult> {
  const session = await Session.open(engine, trial);
  try {
    session.run.keepSparseHistory();
    let reportedAt = performance.now();
    const outcome = session.playTo(trial.moment, () => {
      if (performance.now() < reportedAt + REPORT_MS) return;
      reportedAt = performance.now();
      onProgress?.(session.position.epoch / (trial.moment.epoch + 1));
    });
    const { run, settings } = session;
    const figuresOn = (split: Split): Figures => {
      const { loss, accuracy, rmse } = finish(metricsOf(session, split));
      return { loss, quality: settings.task === "classification" ? accuracy : rmse };
    };
    const [train, hasTest] = [figuresOn("train"), run.countOf("test") > 0];
    return {
      ...(hasTest ? figuresOn("test") : train),
      hasTest,
      train,
      trainCount: run.countOf("train"),
      curves: curvesOf(session),
      miniature: miniatureOf(session),
      parameters: run.parameterCount(),
      seconds: run.trainSeconds(),
      epoch: session.position.epoch,
      hasDiverged: outcome === "diverged",
      fingerprint: session.fingerprint,
    };
  } finally {
    session.close();
  }
}
