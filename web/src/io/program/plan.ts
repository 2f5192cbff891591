/** What a program has to contain, worked out once for both of its forms. */

import { range } from "d3-array";
import { type Place, placeOf } from "../../engine/network";
import type { Blueprint } from "../../engine/queries/exports";
import type { Change } from "../../experiment/experiment";
import { perLayer, type Settings } from "../../experiment/settings";
import type { Position } from "../../experiment/work";
import { ownPrefix } from "../idx-files";
import type { Names } from "../names";
import { list } from "./python";

export type Output = Blueprint["architecture"]["head"]["output"];

/** Something done to the run, at the step where it happens. Points are part of the data. */
export type Event = { step: number } & (
  | { kind: "settings"; before: Settings; after: Settings }
  | { kind: "classes"; count: number }
  | ({ kind: "weight"; value: number } & Place)
  | Extract<Change, { kind: "unit" }>
);

export interface Source extends Blueprint {
  names: Names;
  /** Where training ends. The step counts only in the middle of an epoch. */
  end: Position;
}

export interface Plan extends Source {
  settings: Settings;
  /** The settings at the start, and after each change to them. */
  phases: Settings[];
  events: Event[];
  /** The layers' widths before any class is added, and at the end. */
  firstSizes: number[];
  sizes: number[];
  /** The last layer's function, and the sigmoid that it was while there were two classes. */
  output: Output;
  startsAsSigmoid: boolean;
  /** Whether anything changes once training has begun; and whether points or classes do. */
  changesMidRun: boolean;
  movesRows: boolean;
  growsMidRun: boolean;
  stopsEarly: boolean;
}

function eventsOf({ experiment, firstArchitecture }: Source): Event[] {
  const events: Event[] = [];
  let { settings } = experiment;
  let { classes } = settings;
  let outputs = firstArchitecture.widths.at(-1) ?? 1;
  for (const change of experiment.changes) {
    const { step } = change;
    if (change.kind === "unit") events.push(change);
    else if (change.kind === "weight") {
      const place = placeOf(firstArchitecture, change.index, outputs);
      events.push({ step, kind: "weight", value: change.value, ...place });
    } else if (change.kind === "settings") {
      const before = settings;
      settings = { ...before, ...change.patch };
      events.push({ step, kind: "settings", before, after: settings });
    } else if (change.kind === "add" && settings.task === "classification") {
      if (change.label < classes) continue;
      classes = change.label + 1;
      outputs = classes;
      events.push({ step, kind: "classes", count: classes });
    }
  }
  return events;
}

/** MNIST's rows in each split, as cpp/data/splits.cpp gives them, known before it is downloaded. */
function mnistRows({ subset, testSubset, validation: percent }: Settings): Plan["rows"] {
  const count = Math.min(subset || 60_000, 60_000);
  const train = count - Math.min(Math.ceil((count * percent) / 100), count - 1);
  return {
    train: Int32Array.from(range(train)),
    validation: Int32Array.from(range(train, count)),
    test: Int32Array.from(range(Math.min(testSubset || 10_000, 10_000))),
  };
}

function rowsFor({ experiment: { settings }, count, rows }: Source): Source["rows"] {
  if (settings.data === "mnist") return mnistRows(settings);
  // With no targets nothing is tested, and the program shows the outputs for every row.
  const none = new Int32Array();
  const everyRow = { train: Int32Array.from(range(count)), validation: none, test: none };
  return settings.task === "none" ? everyRow : rows;
}

export function planFor(source: Source): Plan {
  const { settings, changes } = source.experiment;
  const { output } = source.architecture.head;
  const sizes = [...source.architecture.widths];
  const firstSizes = [...source.firstArchitecture.widths];
  const events = eventsOf(source);
  const later = changes.filter(({ step }) => step > 0);
  const growths = events.filter(({ kind }) => kind === "classes");
  const rows = rowsFor(source);
  return {
    ...source,
    rows,
    settings,
    phases: [
      settings,
      ...events.flatMap((event) => (event.kind === "settings" ? event.after : [])),
    ],
    events,
    firstSizes,
    sizes,
    output,
    startsAsSigmoid: output !== source.firstArchitecture.head.output && growths[0]?.step > 0,
    changesMidRun: later.length > 0 || events.some(({ kind }) => kind === "settings"),
    movesRows: later.some(({ kind }) => kind === "add" || kind === "erase"),
    growsMidRun: growths.some(({ step }) => step > 0),
    stopsEarly: settings.patience > 0 && rows.validation.length > 0,
  };
}

export const hasEvent = (plan: Plan, kind: Event["kind"]): boolean =>
  plan.events.some((event) => event.kind === kind);

export const hasNorm = ({ architecture: { norms } }: Plan, kind?: "batch"): boolean =>
  norms.some((each) => (kind ? each === kind : each !== "none"));

const strengthOf = (penalty: Settings["penalty"]) => (s: Settings) =>
  s.penalty === penalty ? s.lambda : 0;

/** Any number will do that is at least the number of training rows. */
const fullBatch = ({ settings, rows }: Plan): number =>
  settings.data === "mnist" && ownPrefix(settings) ? 1_000_000 : rows.train.length;

/** Settings that a program holds in one name each: as Python, and whether they do anything. */
const KNOBS = {
  batch_size: (s: Settings, plan: Plan) => [s.batch || fullBatch(plan), true],
  shuffle: (s: Settings) => [s.shuffle ? "True" : "False", s.shuffle],
  dropout: (s: Settings) => [list(perLayer(s.dropout, s)), perLayer(s.dropout, s).some(Boolean)],
  l1: (s: Settings) => [strengthOf("l1")(s), strengthOf("l1")(s) > 0],
  l2: (s: Settings) => [strengthOf("l2")(s), strengthOf("l2")(s) > 0],
  clip: (s: Settings) => [s.clip || "np.inf", s.clip > 0],
};

export type Knob = keyof typeof KNOBS;
export const KNOB_NAMES = Object.keys(KNOBS) as Knob[];

export const knobValue = (plan: Plan, knob: Knob, s: Settings): string =>
  String(KNOBS[knob](s, plan)[0]);

export const varies = (plan: Plan, knob: Knob): boolean =>
  new Set(plan.phases.map((s) => knobValue(plan, knob, s))).size > 1;

/** A constant's name, or a variable's if the run changes it, or false if the run never uses it. */
export const knob = (plan: Plan, name: Knob): string | false =>
  plan.phases.some((s) => KNOBS[name](s, plan)[1]) &&
  (varies(plan, name) ? name : name.toUpperCase());

/** The changing settings that one step of training has to be given. */
export const stepArguments = (plan: Plan): Knob[] =>
  (["dropout", "l1", "l2", "clip"] as const).filter((name) => varies(plan, name));

/** The seed of one of the run's random streams, as cpp/train/experiment.h numbers them. */
export function stream(plan: Plan, offset: string): string {
  const wraps = plan.settings.seed > 2 ** 31;
  return `np.random.RandomState(${wraps ? `(SEED + ${offset}) % 2**32` : `SEED + ${offset}`})`;
}
