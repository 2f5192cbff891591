/** The address follows the experiment, and a new address opens its experiment. */

import { computed, effect } from "@preact/signals";
import { readLink, writeLink } from "../../experiment/link";
import { open, runCount } from "./editing";
import { complain } from "./notice";
import { currentWork, experiment, status, view } from "./store";
import { openSettings } from "./workspaces";

/** Browsers refuse more than about three changes of address a second. */
const WRITE_MS = 350;

let written = { link: "", run: 0 };
let timer: ReturnType<typeof setTimeout> | undefined;

function write(): void {
  timer = undefined;
  if (status.value?.phase === "replaying") return;
  const link = writeLink(currentWork());
  if (link === written.link) return;
  if (runCount.value === written.run) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  written = { link, run: runCount.value };
}

async function openAddress(): Promise<void> {
  let isOpen = false;
  try {
    isOpen = await open(readLink(location.hash));
  } catch (error) {
    complain(error);
  }
  if (!isOpen && !status.value) await openSettings({});
  // A link that failed stays in the address until there is something else to put there.
  written = { link: isOpen ? "" : writeLink(currentWork()), run: runCount.value };
}

export async function followAddress(): Promise<void> {
  addEventListener("hashchange", openAddress);
  await openAddress();
  const moment = computed(() => `${status.value?.position.epoch} ${status.value?.fingerprint}`);
  effect(() => {
    void [experiment.value, view.value, moment.value];
    if (timer === undefined) timer = setTimeout(write, WRITE_MS);
  });
}
