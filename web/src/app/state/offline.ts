import { shellText } from "../../i18n/shell";
import { announce } from "./notice";

/** The rest of the site can wait until the class has what it needs to begin. */
const DELAY_MS = 3000;

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const tellIfWaiting = () => {
    if (registration.waiting && registration.active) announce(() => shellText().newVersion);
  };
  registration.onupdatefound = () =>
    registration.installing?.addEventListener("statechange", tellIfWaiting);
  tellIfWaiting();
}

/** On plain HTTP, or with storage blocked, there are no service workers, and the page needs none. */
export function keepForOffline(): void {
  setTimeout(() => register().catch(() => undefined), DELAY_MS);
}
