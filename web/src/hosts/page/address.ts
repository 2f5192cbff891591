/** The address follows the document, and a new address opens its work. */

import { untracked } from "@preact/signals-core";
import { isGuest } from "../../experiment/view";
import { atStart, type Work } from "../../experiment/work";
import { needsPacking, writePlainLink } from "../../experiment/writing";
import { codeOf } from "../../i18n/problems";
import { loadChunk } from "../../runtime/chunks";
import { scheduled } from "../../runtime/scheduler";
import type { Workbench } from "../../workbench";
import { BLANK, type Bookmark } from "../../workbench/arrivals";
import { type Document, historyOf, presentOf, workOf } from "../../workbench/document";
import type { Autosave } from "./autosave";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_MS = 350;

/** Some 25,000 characters. Beyond that the address names this tab's autosave instead. */
const MOST_CHANGES = 5000;

/** The part of a browser that the address lives in. */
export interface Tab {
  location: Pick<Location, "hash">;
  history: Pick<History, "state" | "pushState" | "replaceState">;
  /** A frame shares its Back button with the page around it, and so adds no entries. */
  isFramed: boolean;
  /** The press of a button or key that is still down on a slider, if there is one. */
  press(): unknown;
  complain(error: unknown): void;
  /** Whether it has taken a link that is no work, such as a hand-in. */
  takes?(link: string): boolean;
}

interface Draft {
  doc: Document;
  fingerprint?: string;
  slot: string;
}

function markOf({ doc, slot }: Draft): Bookmark & { slot: string } {
  const { run, chosen } = presentOf(doc);
  return { id: doc.id, revision: doc.revision, run, chosen, slot };
}

export function followAddress(workbench: Workbench, autosave: Autosave, tab: Tab) {
  const { location, history } = tab;
  /** Packing takes three libraries, which load when an address first needs them. */
  let links: { writeLink(work: Work): string } | undefined;
  /** What the current entry has yet to be told, and then what a new entry is to hold. */
  let unwritten: { here?: Draft; next?: Draft } = {};
  /** What the last entry was made for. One drag or one held key makes one entry, however long. */
  let entered: { run: string; undo?: unknown; press?: unknown } = { run: "" };
  let arrivals = 0;

  function addressOf({ doc, fingerprint, slot }: Draft): string {
    const work = { ...workOf(doc), fingerprint };
    const hasMoved = work.moment?.epoch || work.moment?.batch;
    try {
      if (work.experiment.changes.length <= MOST_CHANGES && (links || !needsPacking(work))) {
        return (links?.writeLink ?? writePlainLink)(hasMoved ? work : atStart(work));
      }
    } catch (error) {
      if (!codeOf(error).startsWith("link-")) throw error;
    }
    autosave.insist();
    return `#saved=${slot}`;
  }

  function write(): void {
    const { here, next } = unwritten;
    unwritten = {};
    if (here) history.replaceState(markOf(here), "", addressOf(here));
    if (!next) return;
    const link = addressOf(next);
    if (tab.isFramed || link === location.hash) history.replaceState(markOf(next), "", link);
    else history.pushState(markOf(next), "", link);
  }

  const writer = scheduled(async () => {
    const lacksPacker = (draft?: Draft) => !links && draft && needsPacking(workOf(draft.doc));
    if (Object.values(unwritten).some(lacksPacker)) {
      // Without it the address names the autosave, and the next change asks again.
      links = await loadChunk(() => import("../../experiment/link")).catch(() => undefined);
    }
    write();
  }, WRITE_MS);

  function needsEntry(doc: Document): boolean {
    const now = { run: presentOf(doc).run, undo: historyOf(doc).past.at(-1), press: tab.press() };
    if (entered.run === now.run) return false;
    const continues =
      (now.undo && now.undo === entered.undo) || (now.press && now.press === entered.press);
    entered = now;
    return !continues;
  }

  function note(): void {
    const [doc, phase, fingerprint] = [
      workbench.doc.value,
      workbench.phase.value,
      workbench.fingerprint.value,
    ];
    const slot = autosave.slot.value;
    if (!phase || phase === "replaying" || isGuest(doc.view) || arrivals > 0) return;
    const isNew = untracked(() => needsEntry(doc));
    // The entry that is being left must not wait behind a second new one, which would replace it.
    if (isNew && unwritten.next) write();
    unwritten[isNew || unwritten.next ? "next" : "here"] = { doc, fingerprint, slot };
    writer.request();
  }
  workbench.watch(note);

  async function openAddress(): Promise<boolean> {
    const [{ hash }, { state }] = [location, history];
    if (!hash) return workbench.open(workOf(BLANK));
    if (tab.takes?.(hash)) return false;
    const [{ openEntry, openLink }, packer] = await loadChunk(() =>
      Promise.all([import("../../workbench/opening"), import("../../experiment/link")]),
    );
    links = packer;
    if (!state?.slot) return openLink(workbench, hash, Boolean(state));
    if (state.id !== workbench.doc.value.id) await autosave.expect(state.slot);
    return openEntry(workbench, hash, state);
  }

  return {
    flush: write,
    /** Opens what the address says now. */
    async arrive(): Promise<void> {
      arrivals++;
      unwritten = {};
      const wasOpen = workbench.status.value !== undefined;
      const isOpen = await openAddress().catch(tab.complain);
      if (!isOpen && !workbench.status.value) {
        const why = workbench.notice.value;
        if (await workbench.open(workOf(BLANK))) workbench.notice.value = why;
      }
      arrivals--;
      entered = { run: workbench.run.value };
      // A link that failed stays in the address until there is something else to put there.
      if (isOpen || (wasOpen && history.state?.slot)) note();
    },
  };
}
