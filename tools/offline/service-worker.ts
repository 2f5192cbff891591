/**
 * Keeps one whole version of the site for use offline. A new version waits until every tab of the
 * old one has closed, so files never mix and no run is interrupted.
 */

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const SITE_FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// So that the first visit itself survives losing the network.
addEventListener("activate", () => clients.claim());
