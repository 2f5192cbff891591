/** The gradebook of a workbench. It outlives its dialog, so that nothing is replayed twice. */

import { computed, signal } from "@preact/signals";
import { greatest } from "d3-array";
import { readLink } from "../../experiment/link";
import { DEFAULT_VIEW, TEXT_LIMITS } from "../../experiment/view";
import { gradebookText } from "../../i18n/gradebook";
import { lessonText } from "../../i18n/lessons";
import type { Judgement } from "../../lessons/checker";
import { versionsOf } from "../../lessons/copies";
import { type FoundLink, plainForm } from "../../lessons/finding";
import { type Lesson, say } from "../../lessons/format";
import { gradebookOf } from "../../lessons/gradebook";
import { mark, type Verdict } from "../../lessons/marking";
import { loadChunk } from "../../runtime/chunks";
import { perWorkbench, type Workbench } from "../../workbench";
import { createInbox, type Pile } from "../../workbench/inbox";
import { dialogsOf } from "../context";
import { poolUntil } from "../lessons/checking";
import { memoryOf } from "../lessons/navigation";
import { fullLink } from "../share/full-link";

/** The whole class, one step by its id, or one student by their key. */
export type Page = { step?: string; student?: string };

export const gradebookStateOf = perWorkbench((workbench) => {
  const onScreen = computed(() => workbench.view.value.lessonText);
  const inbox = createInbox(workbench.store, () => onScreen.value);
  const wanted = signal("");
  const page = signal<Page>({});
  const pile = computed(() => {
    const piles = inbox.piles.value;
    return piles.find(({ key }) => key === wanted.value) ?? piles.at(0);
  });
  const marked = signal<{ pile: Pile; verdicts: Verdict[] } | undefined>(undefined);
  const progress = signal<{ done: number; total: number } | undefined>(undefined);
  const judged = new Map<string, Map<string, Judgement>>();
  const decisions = computed(() => memoryOf(workbench).decisionsOn(pile.value?.lesson.id ?? ""));

  async function add(read: () => Promise<{ text: string; file?: string }[]>): Promise<void> {
    try {
      const [texts] = await Promise.all([read(), inbox.load()]);
      const { links, fresh, ownKey } = inbox.add(texts);
      const added = new Set(links.map(({ link }) => plainForm(link)));
      const share = ({ received }: Pile) =>
        received.filter(({ link }) => added.has(plainForm(link))).length;
      const fullest = greatest(inbox.piles.value, share);
      if (ownKey) choose(ownKey);
      else if (fullest && pile.value && share(pile.value) < share(fullest)) choose(fullest.key);
      workbench.announce(() =>
        links.length > 0
          ? gradebookText().added(fresh, links.length - fresh)
          : gradebookText().lessonAdded,
      );
    } catch (error) {
      workbench.complain(error);
    }
  }

  function choose(key: string): void {
    wanted.value = key;
    page.value = {};
  }

  return {
    inbox,
    pile,
    page,
    progress,
    decisions,
    choose,
    /** Never of other hand-ins than those that are there now. */
    verdicts: computed(() =>
      marked.value?.pile === pile.value ? marked.value?.verdicts : undefined,
    ),
    book: computed(() => {
      const now = marked.value;
      if (!now || now.pile !== pile.value) return undefined;
      return gradebookOf(now.pile.lesson, now.verdicts, decisions.value);
    }),
    addText: (text: string) => add(async () => [{ text }]),
    addFiles: (files: File[] | Promise<File[]>) =>
      add(async () =>
        (await loadChunk(() => import("../../lessons/hand-in-files"))).textsIn(await files),
      ),
    remove(links: readonly FoundLink[]): void {
      workbench.offerUndo(() => gradebookText().removed(links.length), inbox.remove(links));
    },

    /** Replays what has not been replayed, until the signal ends that. */
    async markAll(given: Pile, signal: AbortSignal): Promise<void> {
      const known = judged.get(given.key) ?? new Map();
      judged.set(given.key, known);
      progress.value = { done: 0, total: 0 };
      try {
        const verdicts = await mark(given.lesson, given.received, poolUntil(signal), {
          known,
          wantsPictures: true,
          onProgress(done, total) {
            progress.value = { done, total };
          },
        });
        if (!signal.aborted) marked.value = { pile: given, verdicts };
      } catch (error) {
        workbench.complain(error);
      }
      if (!signal.aborted) progress.value = undefined;
    },
  };
});

/** In a tab of its own, with the teacher's data, so that the gradebook stays as it is. */
export function openerOf(
  workbench: Workbench,
  lesson: Lesson,
  { run, step = -1, from, reason }: Verdict,
) {
  if (!run || reason.code === "unreadable" || reason.code === "too-heavy") return undefined;
  return () => {
    const starts = versionsOf(lesson, lesson.steps[step]).map(({ start }) => start);
    const title =
      `${from.name} · ${lessonText().stepName(step + 1, say(lesson.steps[step].title), false)}`.slice(
        0,
        TEXT_LIMITS.title,
      );
    const { panel, across, up } = starts[0].view;
    const view = { ...DEFAULT_VIEW, title, panel, across, up };
    const work = {
      ...readLink(run),
      view,
      assets: new Map(starts.flatMap(({ assets }) => [...assets])),
    };
    const link = fullLink(work, true);
    if (link) window.open(link, "_blank", "noopener");
    else void workbench.open(work).then(dialogsOf(workbench).closeDialog); // its data is too large for a link
  };
}
