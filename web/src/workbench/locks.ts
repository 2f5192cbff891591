/** What a teacher or a lesson has locked, and whether going from one document to another breaks that. */

import { type Change, isEdit, isPoint, settingsAt } from "../experiment/experiment";
import type { PartName } from "../experiment/parts";
import {
  choicesIn,
  difference,
  isDormant,
  isSame,
  isSettingKey,
  keysOf,
  type Patch,
  pick,
} from "../experiment/resolve";
import { SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from "../experiment/settings";
import type { View, ViewKey } from "../experiment/view";
import { Problem } from "../i18n/problems/locks";
import type { Rules } from "../lessons/rules";
import { type Document, presentOf, type Version } from "./document";

const IN_RESULT: PartName[] = ["points", "showTest", "solid", "pad", "reader", "teach"];

const IN_HEADER: PartName[] = ["workspaces", "lessons", "presets", "export", "files"];

/** The card that holds a part's control. The seed has New weights too, outside any card. */
function cardOf(part: PartName): PartName | undefined {
  if (isSettingKey(part)) return part === "seed" ? undefined : `card-${SETTINGS[part].group}`;
  if (part === "edits" || part === "layers") return "card-network";
  if (part === "diagnosis" || part.startsWith("panel-")) return "card-panels";
  return IN_RESULT.includes(part) ? "card-result" : undefined;
}

/** The part that controls a key of the view. */
const VIEW_PARTS: Partial<Record<ViewKey, PartName>> = {
  pace: "pace",
  showTest: "showTest",
  solid: "solid",
  reader: "reader",
  pins: "panel-compare",
  title: "teaching",
  note: "teaching",
  hide: "teaching",
  lock: "teaching",
};

export const settingsOf = ({ experiment, moment }: Version): Settings =>
  settingsAt(experiment, moment.step ?? 0);

/** Whether `after` has a change of this kind that `before` has not, at whatever step. */
function adds(before: Version, after: Version, isOfKind: (change: Change) => boolean): boolean {
  const [old, fresh] = [before, after].map(({ experiment }) =>
    experiment.changes.filter(isOfKind).map((change) => JSON.stringify({ ...change, step: 0 })),
  );
  const known = new Set(old);
  return fresh.length > old.length || fresh.some((change) => !known.has(change));
}

const atEnd = (version: Version): Version => ({
  ...version,
  moment: { ...version.moment, step: Number.POSITIVE_INFINITY },
});

/** With those that were drawn. */
const classesIn = ({ experiment: { settings, changes } }: Version): number =>
  changes.reduce((most, c) => Math.max(most, c.kind === "add" ? c.label + 1 : 0), settings.classes);

export class Locks {
  readonly keys: SettingKey[];

  constructor(
    private readonly view: Pick<View, "hide" | "lock" | "show" | "lesson">,
    private readonly isAuthor: boolean,
    /** Set while a learner is on a step of a lesson. */
    readonly rules?: Rules,
  ) {
    this.keys = SETTING_KEYS.filter((key) => this.on(key));
  }

  /** Whether it is off the screen. What a figure merely leaves out is not locked by that. */
  hides(part: PartName): boolean {
    const { hide, show } = this.view;
    if (hide.includes(part) || (part === "diagnosis" && hide.includes("card-panels"))) return true;
    if (this.rules?.controls.includes(part)) return false;
    if (this.view.lesson && IN_HEADER.includes(part)) return false;
    const card = cardOf(part);
    const comesWithCard =
      part === "pad" || (part !== "diagnosis" && card !== "card-result" && card !== "card-network");
    return show.length > 0 && !show.includes(part) && !(comesWithCard && show.includes(card ?? ""));
  }

  /** The lock that covers a part, if any does. What is hidden cannot be changed another way either. */
  on(part: PartName): PartName | undefined {
    if (this.rules?.controls.includes(part) || (part === "teaching" && this.isAuthor)) return;
    const isNamed = (name?: PartName) =>
      name && (this.view.hide.includes(name) || this.view.lock.includes(name));
    return this.rules?.locked.includes(part) ? part : [part, cardOf(part)].find(isNamed);
  }

  /** Throws a Problem that names the lock, if there is one. */
  require(part: PartName | undefined): void {
    const lock = part && this.on(part);
    if (lock) throw new Problem("locked", { part: lock });
  }

  /** The values that a version's locked settings must keep. */
  valuesIn(version: Version): Patch {
    const settings = settingsOf(version);
    return pick(
      choicesIn(settings, { ...pick(settings, this.keys), ...version.chosen }),
      this.keys,
    );
  }

  /** Requires every part whose value differs, however the difference came about. */
  check(before: Document, after: Document, goesBack = false): void {
    for (const [key, part] of Object.entries(VIEW_PARTS) as [ViewKey, PartName][]) {
      if (before.view[key] !== after.view[key]) this.require(part);
    }
    if (before.workspace !== after.workspace) this.require("workspaces");
    // A workspace that opens for the first time answers to the one that was on screen.
    const old = before.workspaces[after.workspace]?.present ?? presentOf(before);
    const next = presentOf(after);
    const isPadEdit = old.pad !== next.pad || old.picture !== next.picture;
    if (isPadEdit && after.workspace === "digits") this.require("pad");
    if (old.experiment === next.experiment) return;
    const isSameWorkspace = before.workspaces[after.workspace] !== undefined;
    // A lesson lets its points go with its data. A restart sweeps edits away, and Undo brings them back.
    const guardsPoints = isSameWorkspace && !this.rules;
    if (
      this.on("points") &&
      (adds(old, next, isPoint) || (guardsPoints && adds(next, old, isPoint)))
    ) {
      this.require("points");
    }
    if (this.on("edits") && !goesBack && adds(old, next, isEdit)) this.require("edits");
    if (this.on("classes") === "classes" && !this.rules && classesIn(next) > classesIn(old)) {
      this.require("classes");
    }
    const settings = settingsOf(next);
    if (settingsOf(old).hidden.length !== settings.hidden.length && !this.rules) {
      this.require("layers");
    }
    for (const key of this.changedKeys(old, settings)) this.require(key);
    // Nor may an edit of the past drop what a locked setting was going to become.
    if (isSameWorkspace) {
      for (const key of this.changedKeys(atEnd(old), settingsOf(atEnd(next)))) this.require(key);
    }
  }

  /** A lesson lets a locked setting give way where it must. Its hand-ins are judged the same way. */
  private changedKeys(old: Version, settings: Settings): SettingKey[] {
    if (this.rules) return keysOf(difference(settings, this.rules.permitted(settings)));
    const held = this.valuesIn(old);
    const differs = (key: SettingKey) => !isSame(key, held[key], settings[key]);
    return this.keys.filter((key) => differs(key) && !isDormant(key, settings));
  }
}
