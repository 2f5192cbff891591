/** The experiment that a model goes into: the first whose data has its inputs and its outputs. */

import type { Encoder, Scale } from "../../../engine/core/core.mjs";
import { type Engine, Session } from "../../../engine/session";
import type { Assets } from "../../../experiment/assets";
import { type Experiment, isPoint, restarted } from "../../../experiment/experiment";
import { adjust, applies, type Patch } from "../../../experiment/resolve";
import { hasImages, type Settings } from "../../../experiment/settings";
import { unpackTableNames } from "../../../experiment/table";
import { Problem } from "../../../i18n/problems/models";
import { columnScales, encoding, pixelScales, type Scales } from "./scales";
import type { ModelFile, Rescaling, Step } from "./steps";
import { widthsOf } from "./steps";

export interface Host {
  /** With its points, and without its weights. */
  experiment: Experiment;
  /** Those of the file's that suit it. */
  readings: Step[][];
  classNames?: string[];
  /** Whether some class was only drawn by hand. Starting weights come before any such. */
  hasDrawnClasses: boolean;
  scales: Scales;
  /** What the core does to the inputs, and to a regression's targets; and what standardises those. */
  inputs: Rescaling[];
  targets: Rescaling[];
  standardTargets: Rescaling[];
  /** The scales behind `inputs` and `targets`, which the core has fitted to the training rows. */
  fitted: Scale[];
}

/** The settings with a patch, less whatever of it has no meaning there. */
export function patched(settings: Settings, patch: Patch): Settings {
  const shaped = adjust(settings, patch.hidden ? { hidden: patch.hidden } : {});
  const meant = Object.entries(patch).filter(([key]) => applies(key as keyof Settings, shaped));
  return adjust(shaped, Object.fromEntries(meant));
}

/** Few images, so that a try is quick and only the first part of MNIST is downloaded. */
export const withFewImages = (settings: Settings, count: number): Settings =>
  hasImages(settings)
    ? patched(settings, {
        subset: Math.min(settings.subset || count, count),
        testSubset: 1,
        generated: 0,
        own: "",
        patience: 0,
        validation: 0,
      })
    : settings;

export async function inSession<Result>(
  engine: Engine,
  work: Parameters<typeof Session.open>[1],
  use: (session: Session) => Result,
): Promise<Result> {
  const session = await Session.open(engine, work);
  try {
    return use(session);
  } finally {
    session.close();
  }
}

const inputsOf = ({ dimensions, features }: Settings): number =>
  dimensions === 2 ? features.length : dimensions;

/** As it is; then without its extra inputs; and with no shuffle of pixels that the model knows nothing of. */
function variantsOf(experiment: Experiment, { own }: ModelFile): Experiment[] {
  const { settings, changes } = restarted(experiment, Number.POSITIVE_INFINITY);
  const features = own?.features ? [own.features] : [settings.features, ["x", "y"] as const];
  const fresh = adjust(settings, { weights: [], from: "" });
  return features.map((each) => ({
    settings: patched(fresh, { features: each, permute: own?.permute ?? false }),
    changes: changes.filter(isPoint),
  }));
}

async function hostIn(engine: Engine, experiment: Experiment, assets: Assets, model: ModelFile) {
  const { settings, changes } = experiment;
  const look = <Result>(patch: Patch, use: (session: Session) => Result) => {
    const small = withFewImages(patched(settings, { hidden: [1], ...patch }), 1000);
    return inSession(engine, { experiment: { settings: small, changes }, assets }, use);
  };
  const encoderOf = ({ core, run }: Session): Encoder => core.encoderOf(run);
  const { encoder, outputs, classes, pixels } = await look({}, (session) => ({
    encoder: encoderOf(session),
    outputs: session.network.widths[2],
    classes: session.run.classes(),
    pixels: hasImages(settings) ? pixelScales(session) : undefined,
  }));
  const readings = model.readings.filter((steps) => {
    const widths = widthsOf(steps);
    const given = widths[widths.length - 1];
    const suits = classes === 2 ? given <= 2 : given === outputs;
    return widths[0] === inputsOf(settings) && (suits || settings.task === "none");
  });
  if (readings.length === 0) return { outputs: classes || outputs };

  const scaled = (scaling: Settings["scaling"]) => look({ scaling }, encoderOf);
  const standard = pixels ? encoder : await scaled("standard");
  const table = settings.data === "table" && assets.get(settings.source);
  const host: Host = {
    experiment,
    readings,
    classNames: table ? unpackTableNames(table).classes : undefined,
    hasDrawnClasses: classes > settings.classes,
    scales: pixels ?? columnScales((await scaled("range")).scales, standard.scales),
    inputs: pixels ? pixels.unit : encoding(encoder.scales),
    targets: encoder.targets.length > 0 ? encoding(encoder.targets) : [],
    standardTargets: standard.targets.length > 0 ? encoding(standard.targets) : [],
    fitted: [...encoder.scales, ...encoder.targets],
  };
  return { host };
}

/** A refusal compares the model with the first experiment that takes its inputs, or else the very first. */
export async function hostFor(
  engine: Engine,
  experiments: Experiment[],
  assets: Assets,
  model: ModelFile,
): Promise<Host> {
  const takes = ({ settings }: Experiment) =>
    model.readings.some((steps) => widthsOf(steps)[0] === inputsOf(settings));
  let mismatch: Problem | undefined;
  for (const experiment of experiments.flatMap((each) => variantsOf(each, model)).filter(takes)) {
    const { host, outputs } = await hostIn(engine, experiment, assets, model);
    if (host) return host;
    const inputs = inputsOf(experiment.settings);
    const shape =
      model.readings
        .map(widthsOf)
        .find(([width]) => width === inputs)
        ?.join("-") ?? "";
    mismatch ??= new Problem("model-outputs", {
      shape,
      outputs,
      classifies: experiment.settings.task === "classification",
    });
  }
  const shape = widthsOf(model.readings[0]).join("-");
  throw (
    mismatch ?? new Problem("model-inputs", { shape, inputs: inputsOf(experiments[0].settings) })
  );
}
