/** The address follows the experiment, and a new address opens its experiment. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { PACKED_KEYS } from "../../experiment/view";
import { atStart, type Work } from "../../experiment/work";
import { needsPacking, writePlainLink } from "../../experiment/writing";
import { codeOf } from "../../i18n/problems";
import { opened, runCount, undoable } from "./editing";
import { complain } from "./notice";
import { isEmbedded } from "./parts";
import { preference, withStorage } from "./storage";
import { currentWork, experiment, phase, status, statusPart, view } from "./store";
import { throttled } from "./throttle";
import { openSettings } from "./workspaces";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_MS = 350;

/** Some 25,000 characters. Beyond that the address names this tab's autosave instead. */
const MOST_CHANGES = 5000;

/** Marks the history entries that this page wrote, as against links that were followed. */
const OWN = "own";

const dataName = computed(() => {
  const { data, source } = experiment.value.settings;
  return `${data} ${source}`;
});

/** Where this tab autosaves. No other tab has it, and opening other work or data makes a new one. */
export const slot = computed(() => {
  void [opened.value, dataName.value];
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
});

/** The slot that the address names, if it has had to name one. */
export const namedSlot = signal("");

export const hasAutosaves = preference("autosaves", ["none", "some"]);

export interface Draft {
  work: Work;
  slot: string;
}

const moment = statusPart(({ position, fingerprint }) => [position.epoch, fingerprint]);

/** The work on screen, unless that is on its way to some other moment. */
export const draft = computed((): Draft | undefined => {
  void [experiment.value, view.value, moment.value];
  const isOnItsWay = !phase.value || phase.value === "replaying";
  if (isOnItsWay || isEmbedded.value) return undefined;
  return { work: untracked(currentWork), slot: slot.value };
});

/** It is loaded after the first screen. An address that needs packing asks again, and waits. */
let links: typeof import("../../experiment/link") | undefined;

function loadLinks(): void {
  import("../../experiment/link").then((loaded) => {
    links = loaded;
    writer.request();
  }, complain);
}

function addressOf({ work, slot }: Draft): string {
  const hasMoved = work.moment?.epoch || work.moment?.batch;
  try {
    if (work.experiment.changes.length <= MOST_CHANGES) {
      return (links?.writeLink ?? writePlainLink)(hasMoved ? work : atStart(work));
    }
  } catch (error) {
    if (!codeOf(error).startsWith("link-")) throw error;
  }
  namedSlot.value = slot;
  return `#saved=${slot}`;
}

/** What the current history entry has yet to be told, and then what a new entry is to hold. */
let unwritten: { here?: Draft; next?: Draft } = {};
let addressesOpening = 0;

const writer = throttled(() => {
  const { here, next } = unwritten;
  if (!links && [here, next].some((each) => each && needsPacking(each.work))) return loadLinks();
  unwritten = {};
  const last = here && addressOf(here);
  if (last && (last !== location.hash || !history.state)) history.replaceState(OWN, "", last);
  const link = next && addressOf(next);
  if (!link || link === location.hash) return;
  // A frame shares its Back button with the page around it.
  if (top === self) history.pushState(OWN, "", link);
  else history.replaceState(OWN, "", link);
}, WRITE_MS);

/** What the last entry was made for. One drag or one held key makes one entry, however long. */
const entered = { run: 0, undo: undefined as unknown, press: undefined as unknown };
let press: Event | undefined;

function needsEntry(): boolean {
  if (entered.run === runCount.peek()) return false;
  const undo = undoable.peek().at(-1);
  const continues = (undo && undo === entered.undo) || (press && press === entered.press);
  Object.assign(entered, { run: runCount.peek(), undo, press });
  return !continues;
}

function watchPresses(): void {
  addEventListener("pointerdown", (event) => {
    press = (event.target as Element).matches("[type=range]") ? event : undefined;
  });
  addEventListener("keydown", (event) => {
    press = event.repeat ? (press ?? event) : undefined;
  });
}

function note(now: Draft | undefined): void {
  if (!now || addressesOpening > 0) return;
  unwritten[needsEntry() || unwritten.next ? "next" : "here"] = now;
  writer.request();
}

const opening = () => import("../files/opening");

async function openAddress(): Promise<void> {
  addressesOpening++;
  unwritten = {};
  const { hash } = location;
  const isOpen = await (hash
    ? opening()
        .then(({ openLink }) => openLink(hash, history.state === OWN))
        .catch(complain)
    : openSettings({}));
  if (!isOpen && !status.value) await openSettings({});
  addressesOpening--;
  Object.assign(entered, { run: runCount.value, undo: undefined, press: undefined });
  // A link that failed stays in the address until there is something else to put there.
  if (isOpen) note(draft.value);
}

const isWorthSaving = computed(() => {
  const { work } = draft.value ?? {};
  if (!work) return false;
  const hasText = PACKED_KEYS.some((key) => work.view[key]);
  const isMade = work.experiment.changes.length > 0 || work.assets.size > 0 || hasText;
  return Boolean(isMade || work.moment?.epoch || undoable.value.length || namedSlot.value);
});

/** A reload may pick its address before the last change is written, so that change is passed on. */
function surviveReloads(): void {
  const key = "glassnet.reloading";
  const forget = () => withStorage(() => sessionStorage.removeItem(key));
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = arrival?.type === "reload" && withStorage(() => sessionStorage.getItem(key));
  if (last && last !== location.hash && top === self) history.replaceState(OWN, "", last);
  forget();
  addEventListener("pageshow", forget);
  addEventListener("beforeunload", () => {
    writer.flush();
    if (top === self) withStorage(() => sessionStorage.setItem(key, location.hash));
  });
}

export async function followAddress(): Promise<void> {
  addEventListener("popstate", openAddress);
  surviveReloads();
  watchPresses();
  effect(() => note(draft.value));
  effect(() => {
    if (isWorthSaving.value) import("../files/autosave").catch(complain);
  });
  const offersLast = !location.hash && hasAutosaves.value === "some";
  await openAddress();
  loadLinks();
  if (offersLast) await (await opening()).offerLastWork();
}
