/** Where a step starts, and what a learner may make of that. The guide and the checker share it. */

import { sum } from "d3-array";
import { DATA_SETS } from "../experiment/data-sets";
import {
  type Change,
  FRAME_MAKERS,
  isEdit,
  isPoint,
  ROW_MAKERS,
  restarted,
  START,
} from "../experiment/experiment";
import { hashOfText } from "../experiment/hash";
import { readLink } from "../experiment/link";
import { CONTROL_PARTS, type PartName } from "../experiment/parts";
import {
  adjust,
  applies,
  choicesIn,
  difference,
  isSettingKey,
  keysOf,
  pick,
  resolve,
  writePatch,
} from "../experiment/resolve";
import {
  hasImages,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from "../experiment/settings";
import { showsTraining } from "../experiment/view";
import type { Work } from "../experiment/work";
import { LESSON_LIMITS, type Step } from "./format";

export type Breach =
  | { code: "locked-setting"; key: SettingKey; isAtStart: boolean }
  | { code: "locked-points" | "locked-weights" | "too-heavy" }
  | { code: "too-many-epochs"; limit: number };

/** The multiply-adds of forward passes that any hand-in may ask for: some seconds' work. */
const USUAL_WORK = 1e10;
/** And for a step that is heavy itself, this many times its own. */
const WORK_FACTOR = 20;

/** Changes as text that does not depend on the order of their fields. */
const spell = (changes: readonly Change[]): string =>
  JSON.stringify(changes.map((change) => Object.entries(change).sort()));

function rowCount(s: Settings, { assets }: Work): number {
  const { origin } = DATA_SETS[s.data];
  if (origin === "images") return (s.subset || 60_000) + s.generated;
  if (origin === "table") return (assets.get(s.source)?.length ?? 0) / 4 / (s.dimensions + 1);
  return origin === "typed" ? s.rows.length : s.count;
}

/** A rough cost of a replay, from settings alone, so that it is known before anything is built. */
function costOf(work: Work, teacher: Work, epochs: number): number {
  const { settings, changes } = work.experiment;
  // Most pixels are blank, and cost nothing.
  const columns = settings.dimensions / (hasImages(settings) ? 4 : 1);
  const inputs = Math.max(columns, settings.features.length);
  const widths = [inputs, ...settings.hidden, Math.max(settings.classes, settings.outputs)];
  const LAYER_OVERHEAD = 50;
  const perExample = sum(widths.slice(1), (units, i) => units * widths[i] + LAYER_OVERHEAD);
  const rows = rowCount(settings, teacher) + sum(changes, (change) => Number(isPoint(change)));
  const batches = changes.flatMap((c) => (c.kind === "settings" ? (c.patch.batch ?? []) : []));
  const smallest = batches.reduce((a, b) => Math.min(a, b || rows), settings.batch || rows);
  // An update costs about as much as four examples, and the figures at the end one more epoch.
  return perExample * (rows + (4 * rows) / smallest) * (epochs + 1);
}

/** A step's link can hold megabytes of data, and the editor asks about every step at each keystroke. */
const recent = new Map<string, Work>();

function readRecent(link: string): Work {
  const work = recent.get(link) ?? readLink(link);
  recent.delete(link);
  recent.set(link, work);
  if (recent.size > LESSON_LIMITS.steps) recent.delete(recent.keys().next().value as string);
  return work;
}

/** An epoch that is begun counts. */
export const epochsTo = ({ epoch, batch } = START): number => epoch + Math.sign(batch);

export class Rules {
  readonly start: Work;
  /** Names the start. A hand-in of version 1 has only this and the step's number. */
  readonly id: string;
  /** Names all that a run is judged by, and nothing of the step's words or looks. */
  readonly sign: string;
  /** The parts of the screen that would lead out of the rules. */
  readonly locked: PartName[];
  readonly controls: readonly PartName[];
  private readonly free: SettingKey[];

  /** Throws a Problem if the step's link is bad. */
  constructor(readonly step: Step) {
    const { experiment, view, assets, moment = START } = readRecent(step.experiment);
    this.controls = step.controls ?? [];
    this.free = this.controls.filter(isSettingKey);
    // Restart must lead back to a goal's start, so what its author changed on the way counts as
    // made before training.
    const flat = step.goal ? restarted(experiment, Number.POSITIVE_INFINITY) : experiment;
    const { settings, changes } = flat;
    const named = JSON.stringify(writePatch({ ...choicesIn(settings), stop: 0 })) + spell(changes);
    this.id = hashOfText(named).slice(0, 8);
    const bounds = step.goal?.conditions.map((c) => [c.figure, c.atLeast, c.atMost].join()).sort();
    const terms = [this.id, this.controls.toSorted(), bounds, step.goal?.epochs, step.goal?.fewest];
    this.sign = hashOfText(JSON.stringify(terms)).slice(0, 8);

    const notInPlay = (parts: readonly string[]) =>
      parts.filter((part) => !this.controls.includes(part as PartName));
    const stop = step.goal?.epochs ?? settings.stop;
    const canTrain = view.show.length === 0 || showsTraining(view);
    this.start = {
      experiment: { settings: adjust(settings, { stop }), changes },
      view: { ...view, hide: notInPlay(view.hide), lock: notInPlay(view.lock) },
      assets,
      moment: step.goal && canTrain && moment.epoch >= stop ? START : moment,
    };
    this.locked = this.lockedParts();
  }

  private lockedParts(): PartName[] {
    const { weights, from } = this.start.experiment.settings;
    const drawsWeights = this.free.includes("seed") && weights.length === 0 && from === "";
    const guarded = CONTROL_PARTS.filter(
      (part) => part === "points" || part === "edits" || (part === "newWeights" && !drawsWeights),
    );
    return [...SETTING_KEYS, ...guarded].filter((part) => !this.controls.includes(part));
  }

  /** The learner's choices, and for all else the teacher's values, wherever those still fit. */
  permitted(settings: Settings): Settings {
    const start = this.start.experiment.settings;
    const chosen = this.free.filter((key) => applies(key, settings));
    try {
      return resolve(pick(settings, chosen), start);
    } catch {
      return start; // the choices make sense only with a locked setting changed
    }
  }

  private settingBreach(settings: Settings, isAtStart: boolean): Breach | undefined {
    const keys = keysOf(difference(this.permitted(settings), settings));
    const key = keys.find((each) => !this.free.includes(each)) ?? keys[0];
    return key && { code: "locked-setting", key, isAtStart };
  }

  /** Whether these are the teacher's own changes, less those that a permitted restart drops. */
  private keeps(changes: readonly Change[], isOfKind: typeof isPoint): boolean {
    const own = this.start.experiment.changes.filter(isOfKind);
    const frees = (keys: SettingKey[]) => this.free.some((key) => keys.includes(key));
    const restarts = this.free.some((key) => !SETTINGS[key].isLive);
    const versions = [own];
    if (isOfKind === isEdit ? restarts : frees(FRAME_MAKERS)) versions.push([]);
    if (frees(ROW_MAKERS)) versions.push(own.filter((c) => c.kind !== "erase" || c.added));
    return versions.map(spell).includes(spell(changes.filter(isOfKind)));
  }

  /** The first rule that a run breaks, over all of its changes, past and future. It runs nothing. */
  breachBy(work: Work): Breach | undefined {
    const { settings, changes } = work.experiment;
    const current = { ...settings };
    let breach = this.settingBreach(current, true);
    for (const change of changes) {
      if (change.kind !== "settings") continue;
      breach ??= this.settingBreach(Object.assign(current, change.patch), false);
    }
    if (breach) return breach;
    const allows = (part: PartName) => this.controls.includes(part);
    if (!allows("points") && !this.keeps(changes, isPoint)) return { code: "locked-points" };
    if (!allows("edits") && !this.keeps(changes, isEdit)) return { code: "locked-weights" };

    const limit = this.step.goal?.epochs ?? settings.stop;
    if (epochsTo(work.moment) > limit) return { code: "too-many-epochs", limit };
    return this.isHeavy(work) ? { code: "too-heavy" } : undefined;
  }

  isHeavy(work: Work): boolean {
    const own = costOf(this.start, this.start, this.start.experiment.settings.stop);
    const most = Math.max(USUAL_WORK, WORK_FACTOR * own);
    return costOf(work, this.start, epochsTo(work.moment)) > most;
  }
}
