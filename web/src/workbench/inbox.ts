/** All that a teacher has collected, kept in this browser, and sorted by the lesson that it answers. */

import { computed, signal } from "@preact/signals-core";
import { group, max, min, sort, sum } from "d3-array";
import { hashOfText } from "../experiment/hash";
import { readLink } from "../experiment/link";
import { Problem } from "../i18n/problems/lesson";
import { COURSE } from "../lessons/course";
import { type FoundLink, findLinks, isLessonLink, plainForm } from "../lessons/finding";
import { type Lesson, readDraft, writeLesson } from "../lessons/format";
import { type Received, receive } from "../lessons/marking";
import { Matcher } from "../lessons/matching";
import { readLesson } from "../lessons/sharing";
import { lessonMemory } from "./lesson-memory";
import type { Store } from "./store";

/** A link, or a lesson that came among links. Each has a row of its own, so that two tabs can both add. */
type Item = { order: number } & (FoundLink | { lesson: string; file?: string });

/** A lesson, and the hand-ins that answer it. */
export interface Pile {
  key: string;
  lesson: Lesson;
  /** A lesson that was `found` among the hand-ins may be anybody's. */
  origin: "own" | "course" | "opened" | "found";
  file?: string;
  received: Received[];
}

export const keyOfLink = ({ link }: FoundLink): string => `link:${hashOfText(plainForm(link))}`;

function playable(read: () => string): Lesson[] {
  try {
    return [readLesson(read())];
  } catch {
    return [];
  }
}

const ORIGINS: Pile["origin"][] = ["own", "course", "opened", "found"];

/** Where the teacher has a lesson with its answers, no other copy of it is offered. */
function pilesOf(candidates: Omit<Pile, "received">[], received: Received[]): Pile[] {
  const trustOf = ({ origin, lesson }: Omit<Pile, "received">) =>
    lesson.copy === "student" ? ORIGINS.length : ORIGINS.indexOf(origin);
  const copies = [...group(candidates, ({ lesson }) => lesson.id).values()].flatMap((all) =>
    all.filter((copy) => trustOf(copy) === min(all, trustOf)),
  );
  const matchers = copies.map(({ lesson }) => new Matcher(lesson));
  const piles = copies.map((copy): Pile => ({ ...copy, received: [] }));
  for (const each of received) {
    const fits = matchers.map((matcher) => (each.handIn ? matcher.fit(each.handIn) : 0));
    const best = max(fits);
    for (const [i, fit] of fits.entries())
      if (fit > 0 && (fit === best || piles[i].origin === "own")) piles[i].received.push(each);
  }
  // Hand-ins can fit several lessons: a copy does, and for version 1 so does any with the same start.
  const weightOf = (pile: Pile) =>
    sum(pile.received, ({ handIn }) => handIn && matchers[piles.indexOf(pile)].fit(handIn));
  const full = sort(
    piles.filter((pile) => pile.received.length > 0),
    (pile) => -weightOf(pile),
    ({ origin }) => ORIGINS.indexOf(origin),
  );
  const isWithin = (small: Pile, large: Pile) =>
    small.origin === "course" && small.received.every((each) => large.received.includes(each));
  return full.filter((pile, i) => !full.slice(0, i).some((other) => isWithin(pile, other)));
}

/** `onScreen` gives the text of a lesson that is open from its link. */
export function createInbox(store: Store, onScreen = () => "") {
  const memory = lessonMemory(store);
  const items = signal(new Map<string, Item>());
  const inOrder = computed(() => [...items.value.values()].sort((a, b) => a.order - b.order));
  const read = new WeakMap<Item, Received>();
  const received = computed(() =>
    inOrder.value.flatMap((item) => {
      if (!("link" in item)) return [];
      if (!read.has(item)) read.set(item, receive(item));
      return read.get(item) as Received;
    }),
  );
  /** One text, so that nothing is sorted again when a mark is stored beside the lessons. */
  const kept = computed(() =>
    JSON.stringify(
      [memory.ownNames().reverse(), memory.receivedNames()].map((names) =>
        names.map(memory.textOf),
      ),
    ),
  );
  const piles = computed(() => {
    const [own, files]: string[][] = JSON.parse(kept.value);
    const opened = [...files, onScreen()];
    const copy = (origin: Pile["origin"], text: string, file?: string) =>
      playable(() => text).map((lesson) => ({ key: hashOfText(text), lesson, origin, file }));
    const candidates = [
      ...Object.values(COURSE).map((lesson) => ({
        key: lesson.id,
        lesson,
        origin: "course" as const,
      })),
      ...own.map((text) => ({
        key: hashOfText(text),
        lesson: readDraft(text),
        origin: "own" as const,
      })),
      ...inOrder.value.flatMap((item) =>
        "lesson" in item ? copy("found", item.lesson, item.file) : [],
      ),
      ...opened.flatMap((text) => copy("opened", text)),
    ];
    return pilesOf(candidates, received.value);
  });

  /** A failure to store is the store's to report, and the page goes on. */
  function keep(entries: [string, Item][]): void {
    items.value = new Map([...items.value, ...entries]);
    if (entries.length > 0) store.handIns.put(...entries).catch(() => undefined);
  }

  return {
    piles,
    /** Broken links, and hand-ins to lessons that are not here. */
    unplaced: computed(() => {
      const placed = new Set(piles.value.flatMap((pile) => pile.received));
      return received.value.filter((each) => !placed.has(each));
    }),

    /** Takes up what is stored, which another tab may have changed. */
    async load(): Promise<void> {
      const keys = (await store.handIns.keys()).filter((key) => !items.value.has(key));
      const stored = await store.handIns.get<Item>(...keys);
      const entries = keys.flatMap((key, i): [string, Item][] =>
        stored[i] ? [[key, stored[i]]] : [],
      );
      if (entries.length > 0) items.value = new Map([...entries, ...items.value]);
    },

    /** Gives all the links in the texts, how many are new, and the key of a lesson that came by itself. Throws a Problem if there is nothing. */
    add(texts: { text: string; file?: string }[]) {
      const isFile = ({ text }: { text: string }) =>
        /^\s*\{/.test(text) && text.includes('"glassnet-lesson"');
      const all = findLinks(texts.filter((each) => !isFile(each)));
      const links = all.filter(({ link }) => !isLessonLink(link));
      const isAlone = links.length === 0;
      const lessons = [
        ...texts.filter(isFile).flatMap(({ text, file }) =>
          (isAlone ? [readLesson(text)] : playable(() => text)).map((lesson) => ({
            lesson,
            file,
          })),
        ),
        ...all.flatMap(({ link, file }) =>
          isLessonLink(link)
            ? playable(() => readLink(link).view.lessonText).map((lesson) => ({ lesson, file }))
            : [],
        ),
      ];
      if (isAlone && lessons.length === 0) throw new Problem("no-hand-ins");
      // Only a lesson that the teacher brings by itself is trusted as theirs.
      const isOwn = ({ lesson }: { lesson: Lesson }) => isAlone && lesson.copy !== "student";
      const [own] = lessons
        .filter(isOwn)
        .map(({ lesson }) => memory.addOwn({ ...lesson, copy: undefined }));
      const found = lessons
        .filter((each) => !isOwn(each))
        .map(({ lesson, file }) => ({ lesson: writeLesson(lesson), file }));
      const fresh = links.filter((link) => !items.value.has(keyOfLink(link)));
      const first = (inOrder.value.at(-1)?.order ?? 0) + 1;
      keep([
        ...fresh.map((link, i): [string, Item] => [keyOfLink(link), { ...link, order: first + i }]),
        ...found.map((each): [string, Item] => [
          `lesson:${hashOfText(each.lesson)}`,
          { ...each, order: first },
        ]),
      ]);
      return { links, fresh: fresh.length, ownKey: own && hashOfText(memory.textOf(own)) };
    },

    /** Gives what brings them back. Their marks stay, and return with them. */
    remove(links: readonly FoundLink[]): () => void {
      const keys = new Set(links.map(keyOfLink));
      const gone = [...items.value].filter(([key]) => keys.has(key));
      items.value = new Map([...items.value].filter(([key]) => !keys.has(key)));
      store.handIns.remove(...keys).catch(() => undefined);
      return () => keep(gone);
    },
  };
}
