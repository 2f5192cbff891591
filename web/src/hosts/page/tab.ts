/** Ties a workbench to the browser's tab: its address, its storage, and its coming and going. */

import { complainOfOpening, holdsHandIn, takeText } from "../../app/files/incoming";
import { isGuest } from "../../experiment/view";
import { shellText } from "../../i18n/shell";
import type { Workbench } from "../../workbench";
import { listEntries } from "../../workbench/autosaves";
import { followAddress } from "./address";
import { type Autosave, keepSaved } from "./autosave";
import { keepForOffline, recoverFromLoadFailures } from "./offline";
import { withStorage } from "./storage";

/** Safari clears the storage of a site that goes unvisited for a week, unless it grants this. */
async function askToPersist({ store, announce }: Workbench): Promise<void> {
  if (store.texts.value.persistence) return;
  store.setText("persistence", "asked");
  const isGranted = await navigator.storage?.persist?.();
  if (!isGranted && navigator.vendor.startsWith("Apple")) announce(() => shellText().mayBeCleared);
}

function watchPresses(): () => Event | undefined {
  let press: Event | undefined;
  addEventListener("pointerdown", (event) => {
    press = (event.target as Element).matches("[type=range]") ? event : undefined;
  });
  addEventListener("keydown", (event) => {
    press = event.repeat ? (press ?? event) : undefined;
  });
  return () => press;
}

/** A reload may pick its address before the last change is written, so that change is passed on. */
function surviveReloads(flush: () => void): void {
  const key = "glassnet.leaving";
  const forget = () => withStorage(() => sessionStorage.removeItem(key));
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = arrival?.type === "reload" && withStorage(() => sessionStorage.getItem(key));
  if (last && top === self)
    history.replaceState(...(JSON.parse(last) as [unknown, string, string]));
  forget();
  addEventListener("pageshow", forget);
  addEventListener("beforeunload", () => {
    flush();
    const entry = JSON.stringify([history.state, "", location.hash]);
    if (top === self) withStorage(() => sessionStorage.setItem(key, entry));
  });
}

/** After a crash or a closed tab, the bare address starts afresh, and offers the way back. */
async function offerLastWork(workbench: Workbench, autosave: Autosave): Promise<void> {
  const [last] = await listEntries(workbench.store.autosaves);
  const run = () => autosave.open(last.slot).catch(workbench.complain);
  if (last)
    workbench.announce(() => shellText().lastWork, { label: () => shellText().reopen, run });
}

export function occupyTab(workbench: Workbench): Autosave {
  const autosave = keepSaved(workbench, () => void askToPersist(workbench));
  const complain = (error: unknown) => complainOfOpening(workbench, error);
  const takes = (link: string): boolean => {
    if (holdsHandIn(link)) void takeText(workbench, link);
    return holdsHandIn(link);
  };
  const tab = { location, history, isFramed: top !== self, press: watchPresses(), complain, takes };
  const address = followAddress(workbench, autosave, tab);
  surviveReloads(() => {
    void autosave.saveNow();
    address.flush();
  });
  document.addEventListener("visibilitychange", autosave.saveNow);
  addEventListener("popstate", address.arrive);
  recoverFromLoadFailures(workbench, autosave);
  const isBare = !location.hash;
  void address.arrive().then(() => {
    keepForOffline(workbench);
    // Either read also makes the database: a reload would not wait for a first save that had to.
    if (isBare) void offerLastWork(workbench, autosave);
    else if (!isGuest(workbench.view.value)) void workbench.store.autosaves.keys();
  });
  return autosave;
}
