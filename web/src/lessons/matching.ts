/** Which lesson a hand-in answers, and which step of it each of its entries does. */

import type { Version } from "./checker";
import { versionsOf } from "./copies";
import type { Lesson } from "./format";
import { type Entry, type HandIn, lookOf } from "./hand-in";
import type { Rules } from "./rules";

/** What is in doubt is `guessed`, and a run that fails there is not held to have broken a rule. */
export interface Match {
  entry: Entry;
  step?: number;
  versions: Version[];
  guessed?: "terms" | "step";
}

export class Matcher {
  private readonly rules: Rules[][];
  private readonly looks: string[];

  constructor(readonly lesson: Lesson) {
    this.rules = lesson.steps.map((step) => versionsOf(lesson, step));
    this.looks = lesson.steps.map(lookOf);
  }

  /** How sure it is that the hand-in is for this lesson, from 0, where it is not. */
  fit({ lesson, title, entries }: HandIn): number {
    if (lesson === this.lesson.id) return 3;
    if (lesson !== undefined) {
      // A file without ids is named by its hash, and so becomes another lesson with each edit.
      const isUnnamed = /^[0-9a-f]{16}$/.test(lesson);
      if (isUnnamed && title && Object.values(this.lesson.title).includes(title)) return 1;
      const isKnown = ({ look = "", sign }: Entry) =>
        this.looks.includes(look) ||
        (isUnnamed && this.where((rules) => rules.sign === sign).length > 0);
      return entries.filter(isKnown).length * 2 >= Math.max(entries.length, 1) ? 1 : 0;
    }
    const { step, guessed } = this.byStart(entries[0]);
    return step === undefined ? 0 : guessed ? 1 : 2;
  }

  match({ lesson, entries }: HandIn): Match[] {
    if (lesson === undefined) return entries.map((entry) => this.byStart(entry));
    const { steps } = this.lesson;
    const places = new Map<Entry, number>();
    const hasId = (entry: Entry, i: number) => steps[i].id === entry.step;
    const looksSo = (entry: Entry, i: number) => this.looks[i] === entry.look;
    const hasSign = (entry: Entry, i: number) =>
      this.rules[i].some(({ sign }) => sign === entry.sign);
    // A number may be no more than the step's place in a file that has no ids.
    const isLasting = (entry: Entry) => !/^\d+$/.test(entry.step);
    for (const isIt of [
      (entry: Entry, i: number) => hasId(entry, i) && (isLasting(entry) || looksSo(entry, i)),
      looksSo,
      (entry: Entry, i: number) => hasId(entry, i) && hasSign(entry, i),
      (entry: Entry, i: number) => !isLasting(entry) && hasSign(entry, i),
      hasId,
    ]) {
      for (const entry of entries.filter((each) => !places.has(each))) {
        const taken = new Set(places.values());
        const place = steps.findIndex((_, i) => !taken.has(i) && isIt(entry, i));
        if (place >= 0) places.set(entry, place);
      }
    }
    return entries.map((entry) => {
      const step = places.get(entry);
      if (step === undefined) return { entry, versions: [], guessed: "step" };
      const versions = this.where((rules, i) => i === step && rules.sign === entry.sign);
      if (versions.length > 0) return { entry, step, versions: versions.slice(0, 1) };
      const guessed = entry.sign ? "terms" : undefined;
      return { entry, step, versions: this.where((_, i) => i === step), guessed };
    });
  }

  /** Several steps may have one start. The one that it names comes first, if it is still there. */
  private byStart(entry: Entry): Match {
    const all = this.where(({ id, step }) => id === entry.start && !!step.goal);
    const isNamed = ([step]: Version) => this.lesson.steps[step].id === entry.step;
    const versions = [...all.filter(isNamed), ...all.filter((each) => !isNamed(each))];
    return {
      entry,
      step: versions[0]?.[0],
      versions,
      guessed: all.some(isNamed) || all.length === 0 ? undefined : "step",
    };
  }

  private where(holds: (rules: Rules, step: number) => boolean): Version[] {
    return this.rules.flatMap((versions, step) =>
      versions.flatMap((rules, version): Version[] =>
        holds(rules, step) ? [[step, version]] : [],
      ),
    );
  }
}
