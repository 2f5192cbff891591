/** For each finding, the changes of settings that may cure it, the likeliest first. */

import { DATA_SETS } from "../experiment/data-sets";
import { adjust, applies, difference, keysOf, type Patch, pick } from "../experiment/resolve";
import {
  type Activation,
  hasImages,
  SETTINGS,
  type SettingKey,
  type Settings,
} from "../experiment/settings";
import { codeOf } from "../i18n/problems";
import type { Finding } from "./core/core.mjs";

export type FindingCode = Finding["code"];

const times = (value: number, factor: number): number => Number((value * factor).toPrecision(6));
const usualRate = (s: Settings): number => SETTINGS.lr.default(s);
const calmRate = (s: Settings): number => Math.min(s.lr, usualRate(s));
const lowerRate = (s: Settings): number => Math.min(times(s.lr, 0.1), usualRate(s));
const followsGradient = (s: Settings) => s.optimizer === "sgd" || s.optimizer === "momentum";

const replacing = (s: Settings, old: Activation[], fresh: Activation): Activation[] =>
  s.activation.map((each) => (old.includes(each) ? fresh : each));

/** Weights of the usual size for this activation, in place of whatever was chosen or given. */
const freshWeights = (s: Settings, activation = s.activation): Patch => ({
  activation,
  init: SETTINGS.init.default({ ...s, activation }),
  bias: 0,
});

const adam = (s: Settings): Patch => ({
  optimizer: "adam",
  lr: usualRate({ ...s, optimizer: "adam" }),
});

/** The patch, and then the same with Adam, which is what most often gets a slow cure going. */
const thenWithAdam = (s: Settings, patch: Patch): Patch[] => [patch, { ...patch, ...adam(s) }];

const widened = (s: Settings, units: number): Patch => ({
  hidden: s.hidden.map((each) => Math.max(each, units)),
});

const calmer = (s: Settings): Patch[] => [
  { lr: lowerRate(s) },
  { lr: times(lowerRate(s), 0.1) },
  adam(s),
  ...(followsGradient(s) && s.clip === 0 ? [{ clip: 1 }] : []),
];

function weakerPenalty(s: Settings, key: "lambda" | "decay"): Patch[] {
  const weaker = Math.min(times(s[key], 0.1), SETTINGS[key].default(s));
  const patches = [weaker, times(weaker, 0.1)].map((value) => ({ [key]: value, lr: calmRate(s) }));
  return [...patches, key === "decay" ? { decay: 0 } : { penalty: "none" }];
}

function unsaturated({ layer }: Finding, s: Settings): Patch[] {
  const hasLargeStart = s.init === "normal" || s.init === "uniform" || Math.abs(s.bias) >= 1;
  const fresh = thenWithAdam(s, { ...freshWeights(s), lr: calmRate(s) });
  const unbounded: Patch =
    layer < s.hidden.length
      ? freshWeights(s, replacing(s, ["sigmoid", "tanh"], "relu"))
      : { output: "auto", loss: SETTINGS.loss.default({ ...s, output: "auto" }) };
  if (hasLargeStart) return [...fresh, unbounded];
  return s.lr > usualRate(s) ? [...calmer(s), unbounded] : [unbounded, ...fresh];
}

function lessOverfitted(_: Finding, s: Settings): Patch[] {
  const patches: Patch[] = [];
  // All of MNIST, for as many epochs as a small part of it was given, would take minutes.
  const isFewImages = hasImages(s) && s.subset <= 1000;
  if (s.subset > 0) patches.push({ subset: isFewImages ? 10 * s.subset : 0 });
  const hasMore = DATA_SETS[s.data].origin === "generator" && s.data !== "noise" && s.count < 5000;
  if (hasMore) patches.push({ count: s.count < 200 ? 2000 : 5000 });
  if (s.patience === 0) {
    patches.push({ patience: hasImages(s) ? 2 : 20, validation: s.validation || 20 });
  }
  const firm = times(SETTINGS.lambda.default(s), 30);
  const lambda = s.penalty === "l2" ? Math.max(times(s.lambda, 3), firm) : firm;
  return [...patches, { penalty: "l2", lambda }];
}

const REMEDIES: Record<FindingCode, (finding: Finding, settings: Settings) => Patch[]> = {
  diverged: ({ reference: penalty }, s) =>
    penalty === 0 ? calmer(s) : weakerPenalty(s, s.optimizer === "adamw" ? "decay" : "lambda"),
  "unscaled-inputs": (_, s) => thenWithAdam(s, { scaling: "standard" }),
  symmetric: (_, s) => thenWithAdam(s, freshWeights(s)),
  "weights-too-large": (_, s) => [
    freshWeights(s),
    ...thenWithAdam(s, { init: "xavier", bias: 0 }),
    ...calmer(s),
  ],
  // With centred inputs and no bias, every kink starts in the middle of the data.
  "kinks-outside-data": (_, s) => {
    const centred: Patch = s.scaling === "none" && !hasImages(s) ? { scaling: "standard" } : {};
    return [
      ...thenWithAdam(s, { ...centred, ...freshWeights(s) }),
      { ...centred, ...freshWeights(s, ["tanh"]), ...adam(s) },
    ];
  },
  "dead-units": (_, s) => [
    ...thenWithAdam(s, { ...freshWeights(s, replacing(s, ["relu"], "leaky")), lr: calmRate(s) }),
    { ...freshWeights(s, replacing(s, ["relu"], "tanh")), lr: calmRate(s) },
    widened(s, 16),
  ],
  saturated: unsaturated,
  "vanishing-gradients": (_, s) => [
    // Each skip connection adds to the signal, so smaller weights and clipping keep the start calm.
    {
      ...freshWeights(s, ["relu"]),
      lr: Math.min(calmRate(s), s.optimizer === "momentum" ? 0.003 : 0.01),
      ...(applies("skip", s) && { skip: true, init: "xavier" }),
      ...(s.clip === 0 && followsGradient(s) && { clip: 1 }),
    },
    ...thenWithAdam(s, { ...freshWeights(s, ["tanh"]), lr: calmRate(s) }),
    ...(applies("skip", s) ? [{ skip: true }] : []),
  ],
  // Each is a step with its corners rounded.
  "no-gradient": (_, s) => [
    ...thenWithAdam(s, { activation: replacing(s, ["step"], "tanh"), lr: calmRate(s) }),
    { activation: replacing(s, ["step"], "sigmoid"), ...adam(s) },
  ],
  oscillating: (_, s) => calmer(s),
  "rate-too-high": ({ layer }, s) => {
    // An output that can saturate passes back so little gradient that it wants a brisk rate.
    const brisk = { lr: Math.min(times(s.lr, 0.1), 10 * usualRate(s)) };
    return layer === s.hidden.length ? [brisk, ...calmer(s)] : calmer(s);
  },
  "rate-too-low": (_, s) => [{ lr: usualRate(s) }, { lr: times(usualRate(s), 0.1) }, adam(s)],
  "penalty-too-strong": ({ layer }, s) => weakerPenalty(s, layer < 0 ? "decay" : "lambda"),
  "linear-model": (_, s) => {
    const bent = { ...freshWeights(s, SETTINGS.activation.default(s)), lr: calmRate(s) };
    const hidden = s.hidden.some((units) => units > 3) ? s.hidden : SETTINGS.hidden.default(s);
    return thenWithAdam(s, { hidden, ...bent });
  },
  "too-few-units": (_, s) => {
    const wider = widened(s, hasImages(s) ? 32 : 16);
    const deeper = s.hidden.length === 1 && !hasImages(s) ? { hidden: [16, 16] } : wider;
    return [wider, ...thenWithAdam(s, deeper)];
  },
  overfitting: lessOverfitted,
};

/** The keys that a patch changes: its own, and those whose defaults follow them. */
export function keysChangedBy(patch: Patch, settings: Settings): SettingKey[] {
  return keysOf(difference(settings, adjust(settings, patch)));
}

/** The patch with the locked settings held at their values, unless the rest cannot do without. */
function holding(patch: Patch, settings: Settings, locked: readonly SettingKey[]): Patch[] {
  const isLocked = (key: SettingKey) => locked.includes(key);
  const free = pick(
    patch,
    keysOf(patch).filter((key) => !isLocked(key)),
  );
  try {
    const held = { ...free, ...pick(settings, keysChangedBy(free, settings).filter(isLocked)) };
    const changed = keysChangedBy(held, settings);
    return changed.length > 0 && !changed.some(isLocked) ? [held] : [];
  } catch (error) {
    if (codeOf(error) === "conflict") return [];
    throw error;
  }
}

/**
 * Every remedy that is worth a try, each with a different outcome. A patch has all the keys that it
 * means, even those that it leaves as they are, which might otherwise follow the others.
 */
export function remediesFor(
  finding: Finding,
  settings: Settings,
  locked: readonly SettingKey[],
): Patch[] {
  const patches = REMEDIES[finding.code](finding, settings);
  const held = patches.flatMap((patch) => holding(patch, settings, locked));
  const outcomes = held.map((patch) => JSON.stringify(adjust(settings, patch)));
  return held.filter((_, index) => outcomes.indexOf(outcomes[index]) === index);
}

/** The best guess, or an empty patch. Untried, what a lock leaves of a remedy is not worth offering. */
export function remedyFor(
  finding: Finding,
  settings: Settings,
  locked: readonly SettingKey[] = [],
): Patch {
  const isWhole = (patch: Patch) =>
    !keysChangedBy(patch, settings).some((key) => key in patch && locked.includes(key));
  const whole = remediesFor(finding, settings, []).filter(isWhole);
  return whole.flatMap((patch) => holding(patch, settings, locked))[0] ?? {};
}
