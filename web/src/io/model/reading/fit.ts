/** Opens a model on some data. Whatever its file leaves unsaid is tried on training examples. */

import { cross, least, max, range, sum } from "d3-array";
import type { Metrics } from "../../../engine/core/core.mjs";
import { finish, metricsOf } from "../../../engine/evaluation";
import type { Engine, Session } from "../../../engine/session";
import type { Activation } from "../../../experiment/activations";
import type { Assets } from "../../../experiment/assets";
import type { Experiment } from "../../../experiment/experiment";
import { hashOf } from "../../../experiment/hash";
import { pick } from "../../../experiment/resolve";
import { hasImages } from "../../../experiment/settings";
import { Problem } from "../../../i18n/problems/models";
import { type Host, hostFor, inSession, withFewImages } from "./host";
import { type Guess, type Network, networkFor } from "./network";
import { SCALE_NAMES, type ScaleName } from "./scales";
import { denseIn, MOST_PARAMETERS, type ModelFile, type Step, tooLarge, widthsOf } from "./steps";

const COMMON: Activation[] = ["relu", "tanh", "sigmoid"];
/** They give nearly ReLU's outputs, so they must beat its loss by this share and this amount. */
const RARE: Activation[] = ["leaky", "gelu"];
const CLEARLY = { share: 0.1, amount: 0.01 };

/** A try takes as many examples as these multiply-adds allow, within bounds. */
const TRY_WORK = 2e8;
const EXAMPLES = { least: 200, most: 2000, toOrder: 200 };

export type Choice = Partial<Pick<Guess, "activation" | "scale">>;

export interface Try extends Guess {
  loss: number;
  /** The accuracy, or the RMSE. */
  score: number;
  /** The lower, the likelier it is that the model was trained so. */
  misfit: number;
  /** Whether it is clearly better than the best constant answer. */
  fits: boolean;
}

export interface Fit extends Network {
  /** For each activation and scale, the try with the best of the rest. */
  tries: Try[];
  chosen: Try;
  /** How many training examples each had. */
  count: number;
  isSilentOn: { activation: boolean; scale: boolean };
}

function beatsConstant({ accuracy, confusion, count, r2 }: Metrics): boolean {
  if (confusion.length === 0) return r2 > 0.1;
  const classes = Math.sqrt(confusion.length);
  const commonest = max(range(classes), (row) =>
    sum(confusion.subarray(row * classes, (row + 1) * classes)),
  );
  return 1 - accuracy < 0.8 * (1 - (commonest ?? 0) / count);
}

/**
 * The loss alone would mislead: a network that was trained briefly is too unsure, and gains from
 * inputs that are too large. But even brief training settles the output biases, so their gradient is
 * near 0 under the true choice and seldom under another. Chance adds about a standard error to it.
 */
function misfitOf({ core, run }: Session, { loss, count }: Metrics): number {
  const { gradients, units } = core.weightMaps(run, 64, true)[run.architecture().widths.length - 2];
  const misfit = loss * (Math.hypot(...gradients.slice(-units)) + Math.sqrt(loss / count) / 2);
  return Number.isNaN(misfit) ? Number.POSITIVE_INFINITY : misfit;
}

/** The first is the usual one, and stands if none fits. */
function bestOf(tries: Try[]): Try {
  const isRare = ({ activation }: Try) => RARE.includes(activation);
  const fitting = tries.filter(({ fits }) => fits);
  const among = fitting.every(isRare) ? fitting : fitting.filter((each) => !isRare(each));
  const best = least(among, ({ misfit }) => misfit) ?? tries[0];
  const bar = best.loss * (1 - CLEARLY.share) - CLEARLY.amount;
  const rivals = fitting.filter(
    (each) => isRare(each) && each.scale === best.scale && each.loss < bar,
  );
  return (best.activation === "relu" && least(rivals, ({ loss }) => loss)) || best;
}

const weightsIn = (steps: Step[]): number => sum(denseIn(steps), ({ weights }) => weights.length);

/** An older file of ours names no settings. It is most likely of the open network, if it has its shape. */
function withOpenSettings(
  model: ModelFile,
  { experiment: { settings }, readings }: Host,
): ModelFile {
  const hasShape = String(widthsOf(readings[0]).slice(1, -1)) === String(settings.hidden);
  if (!model.dividesPixels || !hasShape) return model;
  return { ...model, own: { ...pick(settings, ["skip", "output", "loss"]), ...model.own } };
}

/** The activations that a file of ours names go into its steps. */
function withOwnActivations(steps: Step[], names: readonly Activation[] = []): Step[] {
  let layer = 0;
  const next = () => names[Math.min(layer++, names.length - 1)];
  return steps.map((step) =>
    step.kind === "activation" && !step.name ? { ...step, name: next() } : step,
  );
}

export interface Request {
  /** The first that suits the model gets it. */
  experiments: Experiment[];
  assets: Assets;
  /** What the user says, in place of whatever fits best. */
  choice: Choice;
}

export async function fitModel(
  engine: Engine,
  file: ModelFile,
  { experiments, assets, choice }: Request,
): Promise<Fit> {
  const readings = file.readings.map((steps) => withOwnActivations(steps, file.own?.activation));
  if (weightsIn(readings[0]) > MOST_PARAMETERS) throw tooLarge();
  const host = await hostFor(engine, experiments, assets, { ...file, readings });
  const model = withOpenSettings(file, host);
  const { settings } = host.experiment;
  const [steps] = host.readings;
  const isSilentOn = {
    activation: steps.some((step) => step.kind === "activation" && !step.name),
    scale: !model.own,
  };
  if (choice.activation && !isSilentOn.activation) throw new Problem("model-has-activation");

  let count = 0;
  async function attempt(guess: Guess, examples: number): Promise<Try> {
    const { experiment, weights } = networkFor(host, model, guess, () => "trial");
    const work = {
      experiment: { ...experiment, settings: withFewImages(experiment.settings, examples) },
      assets: new Map([...assets, ...weights]),
    };
    return inSession(engine, work, (session) => {
      const metrics = finish(metricsOf(session, "train", examples));
      const { loss, accuracy, rmse } = metrics;
      const score = settings.task === "classification" ? accuracy : rmse;
      count = metrics.count;
      return {
        ...guess,
        loss,
        score,
        misfit: misfitOf(session, metrics),
        fits: beatsConstant(metrics),
      };
    });
  }
  const endsBare = steps.findLast(({ kind }) => kind !== "rescale")?.kind === "dense";
  const mayEndOtherwise =
    settings.task === "autoencoder" ? endsBare : settings.task === "regression" && !model.own;
  async function tryEach(
    readings: number[],
    activations: Activation[],
    scales: ScaleName[],
    examples: number,
  ) {
    const tries: Try[] = [];
    for (const reading of readings) {
      for (const [activation, scale] of cross(activations, scales)) {
        const ends = [await attempt({ reading, activation, scale, hasOtherEnd: false }, examples)];
        if (mayEndOtherwise) ends.push(await attempt({ ...ends[0], hasOtherEnd: true }, examples));
        tries.push(bestOf(ends));
      }
    }
    return tries;
  }

  const open = model.own ? settings.activation.slice(0, 1) : [];
  const given = choice.activation ? [choice.activation] : [];
  const activations = isSilentOn.activation
    ? [...new Set([...open, ...COMMON, ...RARE, ...given])]
    : COMMON.slice(0, 1);
  const usual: ScaleName = hasImages(settings) ? "unit" : "raw";
  const scales = isSilentOn.scale ? [...new Set([usual, ...SCALE_NAMES])] : [choice.scale ?? "raw"];
  const common = activations.filter((name) => !RARE.includes(name));
  const { reading } =
    host.readings.length > 1
      ? bestOf(await tryEach(range(host.readings.length), common, scales, EXAMPLES.toOrder))
      : { reading: 0 };
  const examples = Math.min(
    Math.max(Math.round(TRY_WORK / weightsIn(steps)), EXAMPLES.least),
    EXAMPLES.most,
  );
  const tries = await tryEach([reading], activations, scales, examples);
  const chosen = bestOf(
    tries.filter(
      ({ activation, scale }) =>
        activation === (choice.activation ?? activation) && scale === (choice.scale ?? scale),
    ),
  );
  return { ...networkFor(host, model, chosen, hashOf), tries, chosen, count, isSilentOn };
}
