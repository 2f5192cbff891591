/** The training loop: by epochs as a rule, and step by step for a run that was changed on the way. */

import { group } from "d3-array";
import { isDistorted, type Settings } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import type { Dialect } from "./dialect";
import {
  type Event,
  hasNorm,
  KNOB_NAMES,
  knob,
  knobValue,
  type Plan,
  stepArguments,
  stream,
  varies,
} from "./plan";
import { block, commas, def, indent, lines, noted, type Piece, sections } from "./python";

/** The rate in an epoch, from constants' names or from the numbers themselves. */
function rateIn(epoch: string, s: Settings, byName: boolean): string {
  const [rate, gamma, period] = byName ? ["RATE", "GAMMA", "PERIOD"] : [s.lr, s.gamma, s.period];
  return {
    constant: `${rate}`,
    step: `${rate} * ${gamma} ** (${epoch} // ${period})`,
    exponential: `${rate} * ${gamma}**${epoch}`,
    cosine: `${rate} * (1 + np.cos(np.pi * ${epoch} / ${period})) / 2`,
  }[s.schedule];
}

const rateVaries = ({ phases }: Plan): boolean =>
  new Set(phases.map((s) => rateIn("epoch", s, false))).size > 1;

const isScheduled = ({ phases }: Plan): boolean => phases.some((s) => s.schedule !== "constant");

const assignRate = (plan: Plan, s: Settings): string =>
  `${isScheduled(plan) ? "schedule = lambda epoch:" : "rate ="} ${rateIn("epoch", s, false)}`;

export function trainingConstants(plan: Plan): Piece {
  const text = programText();
  const { settings, end } = plan;
  const { schedule } = settings;
  const fixed = KNOB_NAMES.filter((name) => knob(plan, name) && !varies(plan, name));
  return [
    plan.changesMidRun && end.batch > 0 ? `STEPS = ${end.step}` : `EPOCHS = ${end.epoch}`,
    !rateVaries(plan) && [
      noted(`RATE = ${settings.lr}`, text.rate),
      (schedule === "step" || schedule === "exponential") &&
        noted(`GAMMA = ${settings.gamma}`, text.gamma),
      (schedule === "step" || schedule === "cosine") &&
        noted(`PERIOD = ${settings.period}`, text.period),
    ],
    fixed.map(
      (name) =>
        name !== "shuffle" &&
        noted(`${name.toUpperCase()} = ${knobValue(plan, name, settings)}`, text.knobs[name]),
    ),
    plan.stopsEarly && [
      noted(`PATIENCE = ${settings.patience}`, text.patience),
      `LAST_EPOCH = ${settings.stop}`,
    ],
  ];
}

function orderOf(plan: Plan, count: string): string {
  const [shuffled, plain] = [`shuffler.permutation(${count})`, `np.arange(${count})`];
  if (varies(plan, "shuffle")) return `${shuffled} if shuffle else ${plain}`;
  return plan.settings.shuffle ? shuffled : plain;
}

const modelAndOptimizer = (plan: Plan, dialect: Dialect): string =>
  commas(dialect.model, dialect.optimizer(plan.settings) && "optimizer");

function trainOnBatch(plan: Plan, dialect: Dialect, rate: string): Piece {
  const distorts = isDistorted(plan.settings);
  const batch = `${distorts ? "images" : "x[batch]"}, y[batch]`;
  const given = [batch, !dialect.setRate && rate, stepArguments(plan)];
  return [
    distorts && `images = ${dialect.distortedBatch}`,
    `train_step(${commas(modelAndOptimizer(plan, dialect), given)})`,
  ];
}

/** Each epoch's distortions come from a stream of their own. */
const newDistorter = (plan: Plan, epoch: string): string | false =>
  isDistorted(plan.settings) && `distorter = ${stream(plan, `1000 + ${epoch}`)}`;

const NO_BEST = "best, best_loss, best_epoch = None, np.inf, 0";

function statementsFor(event: Event, plan: Plan, dialect: Dialect): Piece {
  if (event.kind === "classes") {
    const call = `add_classes(${modelAndOptimizer(plan, dialect)}, ${event.count})`;
    return [call, plan.stopsEarly && event.step > 0 && NO_BEST];
  }
  if (event.kind !== "settings") return dialect.edit(event);
  const ifChanged = (write: (s: Settings) => Piece) =>
    lines(write(event.before)) !== lines(write(event.after)) && write(event.after);
  return [
    ifChanged((s) => assignRate(plan, s)),
    event.before.optimizer === event.after.optimizer
      ? ifChanged(dialect.tune)
      : dialect.optimizer(event.after),
    KNOB_NAMES.map((name) => ifChanged((s) => `${name} = ${knobValue(plan, name, s)}`)),
  ];
}

function preparations(plan: Plan, dialect: Dialect): Piece {
  const { settings } = plan;
  const first = plan.events.filter(({ step }) => step === 0);
  return [
    !plan.movesRows && "x, y = load(TRAIN)",
    plan.stopsEarly && [!plan.movesRows && "validation = load(VALIDATION)", NO_BEST],
    knob(plan, "shuffle") && `shuffler = ${stream(plan, "1")}`,
    dialect.optimizer(settings),
    rateVaries(plan) && assignRate(plan, settings),
    KNOB_NAMES.map((name) => varies(plan, name) && `${name} = ${knobValue(plan, name, settings)}`),
    first.map((event) => statementsFor(event, plan, dialect)),
  ];
}

/** Early stopping, once `epoch` epochs are done. */
function judge(plan: Plan, dialect: Dialect, epoch: string, stop: string): Piece {
  const rows = plan.movesRows ? "load(VALIDATION, step)" : "validation";
  const isOver = `${epoch} - best_epoch >= PATIENCE or ${epoch} == LAST_EPOCH`;
  return [
    `validation_loss = evaluate(${dialect.model}, *${rows})`,
    block(
      "if validation_loss < best_loss",
      `best_loss, best_epoch = validation_loss, ${epoch}`,
      dialect.keepBest,
    ),
    block(`if best is not None and (${isOver})`, dialect.restoreBest, stop),
  ];
}

function byEpochs(plan: Plan, dialect: Dialect): string {
  const text = programText();
  const batches = `batches(${orderOf(plan, "len(x)")})`;
  const setsRate = isScheduled(plan) && !dialect.scheduler;
  const rateLine = (epoch: string) => setsRate && `rate = ${rateIn(epoch, plan.settings, true)}`;
  const step = trainOnBatch(plan, dialect, setsRate ? "rate" : "RATE");
  return sections(
    def(
      "batches(order)",
      hasNorm(plan, "batch") && text.norms.lastOfOne,
      hasNorm(plan, "batch")
        ? "return np.split(order, range(BATCH_SIZE, len(order) - 1, BATCH_SIZE))"
        : "return [order[i : i + BATCH_SIZE] for i in range(0, len(order), BATCH_SIZE)]",
    ),
    def(
      `train(${dialect.model})`,
      false,
      preparations(plan, dialect),
      dialect.scheduler,
      block(
        "for epoch in range(EPOCHS)",
        rateLine("epoch"),
        newDistorter(plan, "epoch"),
        block(`for batch in ${batches}`, step),
        dialect.scheduler && "scheduler.step()",
        plan.stopsEarly && judge(plan, dialect, "epoch + 1", "return"),
      ),
      plan.end.batch > 0 && [
        `# ${text.pausedAt(plan.end.batch)}`,
        rateLine("EPOCHS"),
        newDistorter(plan, "EPOCHS"),
        block(`for batch in ${batches}[:${plan.end.batch}]`, step),
      ],
    ),
  );
}

function bySteps(plan: Plan, dialect: Dialect): string {
  const text = programText();
  const later = plan.events.filter(({ step }) => step > 0);
  const changes = [...group(later, ({ step }) => step)].flatMap(([step, events]) => {
    const statements = lines(events.map((event) => statementsFor(event, plan, dialect)));
    return statements ? block(`if step == ${step}`, statements) : [];
  });
  const changing = isScheduled(plan) ? "schedule(epoch)" : "rate";
  const rate = rateVaries(plan) ? changing : rateIn("epoch", plan.settings, true);
  const size = knob(plan, "batch_size");
  const isThere = plan.end.batch > 0 ? "step == STEPS" : "epoch == EPOCHS";
  return def(
    `train(${dialect.model})`,
    false,
    preparations(plan, dialect),
    plan.stopsEarly ? "epoch, order, stopped = 0, [], False" : "epoch, order = 0, []",
    block(
      "for step in itertools.count()",
      changes.length > 0 && [`# ${text.changes}`, changes],
      block(`if ${plan.stopsEarly ? "stopped or " : ""}${isThere}`, "return step"),
      "",
      noted("if len(order) == 0:", text.newEpoch),
      indent(
        plan.movesRows && "x, y = load(TRAIN, step)",
        `order = ${orderOf(plan, "len(x)")}`,
        newDistorter(plan, "epoch"),
      ),
      `batch, order = order[:${size}], order[${size}:]`,
      hasNorm(plan, "batch") && [
        noted("if len(order) == 1:", text.norms.lastOfOne),
        indent("batch, order = np.append(batch, order), []"),
      ],
      dialect.setRate?.(rate),
      trainOnBatch(plan, dialect, rate),
      block(
        "if len(order) == 0",
        "epoch += 1",
        plan.stopsEarly && judge(plan, dialect, "epoch", "stopped = True"),
      ),
    ),
  );
}

export const training = (plan: Plan, dialect: Dialect): string =>
  plan.changesMidRun ? bySteps(plan, dialect) : byEpochs(plan, dialect);
