/** For each finding, the change of settings that is most likely to cure it. */

import { DATA_SETS } from "../experiment/data-sets";
import { adjust, difference, keysOf, type Patch, pick, rowOf } from "../experiment/resolve";
import { type Activation, hasImages, SETTINGS, type Settings } from "../experiment/settings";
import type { Finding } from "./core/core.mjs";

export type FindingCode = Finding["code"];

const times = (value: number, factor: number): number => Number((value * factor).toPrecision(6));
const usualRate = (s: Settings): number => SETTINGS.lr.default(s);
const calmRate = (s: Settings): number => Math.min(s.lr, usualRate(s));
const lowerRate = (s: Settings): number => Math.min(times(s.lr, 0.1), usualRate(s));

const replacing = (s: Settings, old: Activation[], fresh: Activation): Activation[] =>
  s.activation.map((each) => (old.includes(each) ? fresh : each));

/** Weights of the usual size for this activation, in place of whatever was chosen or given. */
const freshWeights = (s: Settings, activation = s.activation): Patch => ({
  activation,
  init: SETTINGS.init.default({ ...s, activation }),
  bias: 0,
});

function unsaturated({ layer }: Finding, s: Settings): Patch {
  const hasLargeStart = s.init === "normal" || s.init === "uniform" || Math.abs(s.bias) >= 1;
  if (hasLargeStart) return { ...freshWeights(s), lr: calmRate(s) };
  if (s.lr > usualRate(s)) return { lr: Math.min(times(s.lr, 0.1), 10 * usualRate(s)) };
  if (layer < s.hidden.length) return freshWeights(s, replacing(s, ["sigmoid", "tanh"], "relu"));
  return { output: "auto", loss: SETTINGS.loss.default({ ...s, output: "auto" }) };
}

function lessOverfitted(_: Finding, s: Settings): Patch {
  if (s.subset > 0) return { subset: 0 };
  const hasMore = DATA_SETS[s.data].origin === "generator" && s.data !== "noise" && s.count < 5000;
  if (hasMore) return { count: s.count < 200 ? 2000 : 5000 };
  if (s.patience === 0) return { patience: hasImages(s) ? 2 : 20 };
  return { penalty: "l2", lambda: s.penalty === "l2" ? Math.max(times(s.lambda, 3), 0.03) : 0.03 };
}

const REMEDIES: Record<FindingCode, (finding: Finding, settings: Settings) => Patch> = {
  diverged({ reference: penalty }, s) {
    if (penalty === 0) return { lr: lowerRate(s) };
    const key = s.optimizer === "adamw" ? "decay" : "lambda";
    return { lr: calmRate(s), [key]: Math.min(penalty, SETTINGS[key].default(s)) };
  },
  "unscaled-inputs": () => ({ scaling: "standard" }),
  symmetric: (_, s) => freshWeights(s),
  "dead-units": (_, s) => ({
    ...freshWeights(s, replacing(s, ["relu"], "leaky")),
    lr: calmRate(s),
  }),
  saturated: unsaturated,
  // Each skip connection adds to the signal, so smaller weights and clipping keep the start calm.
  "vanishing-gradients": (_, s) => ({
    ...freshWeights(s, ["relu"]),
    lr: Math.min(calmRate(s), s.optimizer === "momentum" ? 0.003 : 0.01),
    ...(!rowOf("skip").blockedBy?.(s) && { skip: true, init: "xavier" }),
    ...(s.clip === 0 && (s.optimizer === "sgd" || s.optimizer === "momentum") && { clip: 1 }),
  }),
  oscillating: (_, s) => ({ lr: lowerRate(s) }),
  "rate-too-low": (_, s) => ({ lr: usualRate(s) }),
  "linear-model": (_, s) => ({
    hidden: s.hidden.some((units) => units > 3) ? s.hidden : SETTINGS.hidden.default(s),
    activation: SETTINGS.activation.default(s),
    lr: calmRate(s),
  }),
  overfitting: lessOverfitted,
};

/** Only what differs from the present settings. The run starts again with it. */
export function remedyFor(finding: Finding, settings: Settings): Patch {
  const patch = REMEDIES[finding.code](finding, settings);
  const changed = keysOf(difference(settings, adjust(settings, patch)));
  const replacesWeights = "init" in patch && (settings.weights.length > 0 || settings.from !== "");
  return pick(
    patch,
    keysOf(patch).filter((key) => changed.includes(key) || (key === "init" && replacesWeights)),
  );
}
