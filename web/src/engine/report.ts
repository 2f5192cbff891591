/** What `glassnet run` prints. Outside scripts rely on these fields. */

import { writeLink } from "../experiment/link";
import { isSameMoment, judgeReplay } from "../experiment/replay-check";
import { hasImages } from "../experiment/settings";
import { hasBaseline } from "../experiment/table";
import type { View } from "../experiment/view";
import { ENGINE, type Work } from "../experiment/work";
import { codeOf } from "../i18n/problems";
import type { Metrics } from "./core/core.mjs";
import { finish, metricsOf, type Split } from "./evaluation";
import { importanceOf } from "./queries/table";
import type { Session } from "./session";

const LISTED_OUTPUTS = 16;

/** The session where it stands. */
export function workOf(session: Session, view: View): Work {
  const { experiment, assets, fingerprint } = session;
  const { epoch, batch } = session.position;
  return { experiment, view, assets, moment: { epoch, batch }, fingerprint, engine: ENGINE };
}

function linkTo(work: Work): string | null {
  try {
    return writeLink(work);
  } catch (error) {
    if (codeOf(error).startsWith("link-")) return null; // only a file can hold it
    throw error;
  }
}

/** Float32 has about seven digits, and printing more would only show its rounding. */
const tidy = (value: number): number => Number(value.toPrecision(7));

const inRows = (values: ArrayLike<number>, width: number): number[][] =>
  Array.from({ length: values.length / width }, (_, row) =>
    Array.from({ length: width }, (_, column) => values[row * width + column]),
  );

function outputsOf({ core, run, settings }: Session): number[][] | undefined {
  if (hasImages(settings) || core.rowCount(run) > LISTED_OUTPUTS) return undefined;
  const outputs = Array.from(core.predictRows(run, core.valuesOf(run)), tidy);
  return inRows(outputs, run.architecture().widths.at(-1) ?? 1);
}

const perTargetOf = ({ perTarget: { rmse, mae, r2 } }: Metrics) =>
  rmse.length > 1
    ? Array.from(rmse, (_, i) => ({ rmse: rmse[i], mae: mae[i], r2: r2[i] }))
    : undefined;

function yardsticksOf(session: Session, split: Split) {
  if (!hasBaseline(session.settings)) return undefined;
  const { accuracy, rmse, mae, r2 } = session.core.baseline(session.run, split);
  return {
    baseline: session.settings.task === "classification" ? { accuracy } : { rmse, mae, r2 },
    importance: finish(importanceOf(session, split)),
  };
}

/** A figure that does not exist, such as the loss of no examples, is NaN, which JSON writes as null. */
export function reportOn(session: Session, view: View) {
  const { run, settings } = session;
  const classifies = settings.task === "classification";
  const summary = ({ count, loss, accuracy, rmse, mae, r2 }: Metrics) =>
    classifies ? { count, loss, accuracy } : { count, loss, rmse, mae, r2 };
  const train = finish(metricsOf(session, "train"));
  const validation = finish(metricsOf(session, "validation"));
  const test = finish(metricsOf(session, "test"));
  const judged = test.count > 0 ? test : train;
  return {
    epoch: session.position.epoch,
    train: summary(train),
    validation: validation.count > 0 ? summary(validation) : undefined,
    test: summary(test),
    fingerprint: session.fingerprint,
    parameters: run.parameterCount(),
    trainSeconds: run.trainSeconds(),
    findings: session.core.diagnose(run).map(({ code }) => code),
    link: linkTo(workOf(session, view)),
    ...(classifies && {
      confusion: inRows(judged.confusion, run.classes()),
      perClass: judged.perClass,
      macro: judged.macro,
    }),
    perTarget: perTargetOf(judged),
    ...yardsticksOf(session, judged === test ? "test" : "train"),
    outputs: outputsOf(session),
  };
}

/** What a link or a file says of its run. */
export type Claim = Pick<Work, "view" | "moment" | "fingerprint" | "engine">;

/** With `replay`, if the session is at the moment that the claim is about. */
export function checkedReport(session: Session, claim: Claim) {
  const isAtItsMoment = claim.moment && isSameMoment(claim.moment, session.position);
  const replay = isAtItsMoment ? judgeReplay(claim, session.fingerprint) : undefined;
  return { ...reportOn(session, claim.view), replay };
}

/** As the command prints it: with null for NaN, and no keys without a value. */
export const asPrinted = <Printed>(report: Printed): Printed => JSON.parse(JSON.stringify(report));
