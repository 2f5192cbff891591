/** How an experiment is presented. Nothing here can change a run. Each row is a link key. */

import { LANGUAGES } from "../i18n/language";
import { LONGEST_DRAWING } from "./drawing";
import * as field from "./fields";
import type { Settings } from "./settings";
import { OPTIMIZERS } from "./settings/values";
import { symbolField } from "./symbols";

interface Row<Value> {
  field: field.Field<Value>;
  default: Value;
  /** Whether links that the page writes keep it in their packed part: long text and free text. */
  isPacked?: boolean;
}

const row = <Value>(kind: field.Field<Value>, value: NoInfer<Value>): Row<Value> => ({
  field: kind,
  default: value,
});
const packed = (longest: number): Row<string> => ({
  ...row(field.text(longest), ""),
  isPacked: true,
});

export const PACES = ["slow", "normal", "fast", "fastest"] as const;
export type Pace = (typeof PACES)[number];

export const STAGES = ["inputs", "forward", "loss", "backward", "gradient", "update"] as const;
export type Stage = (typeof STAGES)[number];

/** What runs are compared by: the loss, or the accuracy or RMSE; on the test rows unless it says. */
export const MEASURES = ["loss", "trainLoss", "score", "trainScore"] as const;

export const LANDSCAPES = ["curve", "contours", "surface"] as const;
export const PLANES = ["parameters", "principal", "random"] as const;
export const RACES = ["none", "optimizers", "rates"] as const;
export const MOST_RACERS = 6;

export const READERS = ["both", "built-in", "yours"] as const;

/** The most that Fool it may change a pixel, in percent of the way from black to white. */
export const STRONGEST_FOOLING = 40;

/** Names of settings, panels and other parts of the screen. */
const parts = field.list(field.text(40), 0, 200);
const column = field.integer(0, 2047);

export const TEXT_LIMITS = { title: 200, note: 5000 };

export const VIEW = {
  /** Without one, the first that suits the run is open. */
  panel: row(field.text(40), ""),
  pace: row(field.choice(PACES), "normal"),
  lang: row(field.choice(["auto", ...LANGUAGES]), "auto"),
  /** The plot: whether it shows test points, flat colours and a curve's pieces; and its columns. */
  showTest: row(field.flag, true),
  solid: row(field.flag, false),
  pieces: row(field.flag, false),
  across: row(column, 0),
  up: row(column, 1),
  /** Which of several targets it shows. */
  target: row(column, 0),
  /** Whether the loss chart's axis is logarithmic. */
  log: row(field.flag, false),
  /** Whether the diagram's lines show gradients in place of weights. */
  gradients: row(field.flag, false),
  /** The symbols that the diagram is labelled with. */
  symbols: row(field.list(symbolField, 0, 40), []),
  /** What a figure reports under its pictures: accuracy or RMSE, the loss alone, or nothing. */
  score: row(field.choice(["quality", "loss", "none"]), "quality"),
  /** The map of an autoencoder's code: the place that is decoded, and whether all places are. */
  code: row(field.list(field.anyNumber, 0, 2), []),
  mosaic: row(field.flag, false),
  /** Step by step: its stage, and whether it shows matrices. */
  stage: row(field.choice(STAGES), "forward"),
  matrices: row(field.choice(["auto", "true", "false"]), "auto"),
  /** Landscape: its shape; its axes, with their parameters or their seed; and its edges. */
  landscape: row(field.choice(LANDSCAPES), "contours"),
  plane: row(field.choice(["auto", ...PLANES]), "auto"),
  parameters: row(field.list(field.integer(0, 1e7), 0, 2), []),
  directions: row(field.integer(0, 1e6), 0),
  frame: row(field.list(field.anyNumber, 0, 4), []),
  /** Whether its height is what training descends: with the penalty, and a batch's statistics. */
  withPenalty: row(field.flag, true),
  asBatch: row(field.flag, true),
  /** From where its surface is seen, in degrees. */
  turn: row(field.integer(0, 360), 30),
  tilt: row(field.integer(5, 85), 35),
  /** Its race: of what, with which optimisers and rates, and for how long. */
  race: row(field.choice(RACES), "none"),
  racers: row(field.list(field.choice(OPTIMIZERS), 1, MOST_RACERS), [
    "sgd",
    "momentum",
    "rmsprop",
    "adam",
  ]),
  raceRates: row(field.list(field.number(0, 1e9), 0, MOST_RACERS), []),
  raceSteps: row(field.integer(1, 5000), 100),
  /** Compare: the pinned runs' links; a sweep's settings, values, seeds and run; and which shows. */
  pins: packed(4_000_000),
  sweep: row(field.text(40), ""),
  values: row(field.text(500), ""),
  sweep2: row(field.text(40), ""),
  values2: row(field.text(500), ""),
  seeds: row(field.integer(1, 20), 5),
  sweepOf: packed(2_000_000),
  compared: row(field.choice(["auto", "pins", "sweep"]), "auto"),
  /** Compare's picture, and the figure that it shows. */
  chart: row(field.choice(["final", "curves", "boundaries"]), "final"),
  measure: row(field.choice(MEASURES), "loss"),
  /** Layers: all of it, or only the layers' outputs, or only the gradient's size by depth. */
  health: row(field.choice(["all", "outputs", "depth"]), "all"),
  /** What Check my backpropagation found, as JSON. */
  backprop: packed(60_000),
  /** Which program the Code panel shows. */
  library: row(field.choice(["numpy", "pytorch"]), "numpy"),
  /** The strokes on the pad, whether they are centred and scaled, and which network answers. */
  pad: packed(LONGEST_DRAWING),
  centred: row(field.flag, true),
  reader: row(field.choice(READERS), "both"),
  /** On images: what the Network card shows, and the layer and unit that Inside opens, from 1. */
  diagram: row(field.choice(["auto", "built-in", "yours", "weights"]), "auto"),
  unit: row(field.list(field.integer(1, 2048), 2, 2), [1, 1]),
  /** Fool it: the name of the class to aim at, and the strength. At 0 it is the least that works. */
  foolAs: row(field.text(200), ""),
  strength: row(field.integer(0, STRONGEST_FOOLING, "auto"), 0),
  hide: row(parts, []),
  lock: row(parts, []),
  /** The only parts of a figure. */
  show: row(parts, []),
  embed: row(field.flag, false),
  title: packed(TEXT_LIMITS.title),
  note: packed(TEXT_LIMITS.note),
  /** A lesson's name; the step's id or number; and whether to open it afresh, carry on with it or edit it. */
  lesson: row(field.text(40), ""),
  step: row(field.text(40), ""),
  guide: row(field.choice(["start", "doing", "editing"]), "start"),
  lessonText: packed(4_000_000),
  /** Who hands this run in, and for which step. */
  student: row(field.text(200), ""),
  handIn: row(field.text(60), ""),
};

export type ViewKey = keyof typeof VIEW;
export type View = { [Key in ViewKey]: (typeof VIEW)[Key]["default"] };

export const VIEW_KEYS = Object.keys(VIEW) as ViewKey[];
export const isViewKey = (key: string): key is ViewKey => Object.hasOwn(VIEW, key);
export const viewRowOf = (key: ViewKey): Row<unknown> => VIEW[key] as Row<unknown>;

/** Whether it is a figure on its own. A lesson's step can show one too, beside its guide. */
export const isFigure = (view: Pick<View, "show" | "lesson">): boolean =>
  view.show.length > 0 && !view.lesson;

export const showsTraining = ({ show }: Pick<View, "show">): boolean =>
  show.includes("train") || show.includes("step");

/** Whether an edit is shown by its outcome. In a lesson, that is only where the learner cannot train. */
export const retrains = (view: View): boolean =>
  isFigure(view) || (view.show.length > 0 && !showsTraining(view));

/** Whether it lies in someone else's page, and so leaves the address and the autosaves alone. */
export const isGuest = (view: View): boolean => view.embed || isFigure(view);

/** The keys that hold what someone wrote, drew or collected. */
export const PACKED_KEYS = VIEW_KEYS.filter((key) => VIEW[key].isPacked);

export const DEFAULT_VIEW = Object.fromEntries(
  VIEW_KEYS.map((key) => [key, VIEW[key].default]),
) as View;

/** The data's columns along the plot's two axes. With one column, it is on both. */
export function axesOf({ data, dimensions }: Settings, view: View): Pick<View, "across" | "up"> {
  const last = dimensions - 1;
  const { across, up } = data === "table" ? view : DEFAULT_VIEW;
  const [x, y] = [Math.min(across, last), Math.min(up, last)];
  return last <= 1 || x === y ? { across: 0, up: Math.min(last, 1) } : { across: x, up: y };
}
