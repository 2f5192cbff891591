/**
 * Keeps one whole version of the site for use offline. A new version waits until every tab of the
 * old one has closed, so files never mix and no run is interrupted. When something else has taken
 * the site's address, this worker removes itself.
 */

import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import ISOLATION from "../../web/src/runtime/isolation.json";

declare const SITE_FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };
declare const registration: ServiceWorkerRegistration;

type FetchEvent = Event & { request: Request; waitUntil(job: Promise<unknown>): void };

/** Every version of this script holds these words, and nobody else's does. */
const SIGNATURE = "Glassnet's service worker";

/** On this machine programs take turns at a port, and no network stands in between. */
const isLocal = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** How long a page waits to learn whose port it is. A later answer serves the next visit. */
const PATIENCE_MS = 1000;

/** Rejects without a network, and when sent to another origin, as by a Wi-Fi sign-in. */
async function isReplaced(): Promise<boolean> {
  const signal = AbortSignal.timeout(30 * PATIENCE_MS);
  const response = await fetch(location.href, { cache: "no-cache", mode: "same-origin", signal });
  // A sign-in page or a school's filter may answer anything else in a distant site's name.
  if (!isLocal) return response.status === 404 || response.status === 410;
  return response.status < 500 && !(await response.text()).includes(SIGNATURE);
}

async function leaveIfReplaced(): Promise<boolean> {
  const mustLeave = await isReplaced().catch(() => false);
  // The files stay in their cache, for any tab that is still open.
  if (mustLeave) await registration.unregister();
  return mustLeave;
}

const leavings = new WeakMap<Event, Promise<boolean>>();

// Before Workbox's listener, which lets no later one hear of the requests that it answers.
addEventListener("fetch", (given) => {
  const event = given as FetchEvent;
  if (event.request.mode !== "navigate") return;
  const leaving = leaveIfReplaced();
  event.waitUntil(leaving);
  if (isLocal) leavings.set(event, leaving);
});

addPlugins([
  {
    // Given nothing, Workbox asks the network.
    async cachedResponseWillBeUsed({ event, cachedResponse }) {
      const leaving = leavings.get(event);
      if (!leaving) return cachedResponse;
      const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
      return (await Promise.race([leaving, tooLate])) ? undefined : cachedResponse;
    },
    // A static host sends none of the headers that threads need. Frames are not affected by them.
    async handlerWillRespond({ response }) {
      if (!response.ok) return response;
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
      return new Response(response.body, { status: response.status, headers });
    },
  },
]);

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// So that the first visit itself survives losing the network.
addEventListener("activate", () => clients.claim());
