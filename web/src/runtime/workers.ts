/** Starts, replaces and ends every worker. A call fails, and never hangs, when its worker dies. */

import { expose, proxy, type Remote, wrap } from "comlink";
import { type Language, language } from "../i18n/language";
import { Problem } from "../i18n/problems";
import { notLoaded } from "./chunks";

/** The worker's end. `start` is given the site's address, and makes what the page will call. */
export function serveWithoutWords(
  start: (site: string, spoken: Language) => Promise<object>,
): void {
  expose(async (site: string, spoken: Language) => proxy(await start(site, spoken)));
}

/** The same, in the page's language. That brings in the code of signals. */
export function serve(start: (site: string) => Promise<object>): void {
  serveWithoutWords((site, spoken) => {
    language.value = spoken;
    return start(site);
  });
}

export interface Client<Service> {
  /** Starts a worker if there is none: at first, and after one has died or been closed. */
  call<Result>(use: (service: Remote<Service>) => Promise<Result>): Promise<Result>;
  close(): void;
}

export interface ClientOptions {
  /** Hears of a worker that had started, and has now failed by itself. */
  onDeath?(): void;
  /** A browser sends no word when it kills a worker, so this much silence counts as death. */
  patienceSeconds?: number;
  /** Where the site's files are, if not around the script. */
  site?: string;
}

/** A worker's script lies in assets/, just below the site's root. */
export const siteOf = (script: string): string =>
  new URL("..", new URL(script, import.meta.url)).href;

/** A script from another origin can only be imported, as when a figure lies in someone else's page. */
function createWorker(script: string): Worker {
  const { href, origin } = new URL(script, import.meta.url);
  if (origin === self.origin) return new Worker(href, { type: "module" });
  const source = `import ${JSON.stringify(href)}`;
  // In a page without an origin, such as a local file, Chromium starts no module from a blob.
  if (self.origin === "null")
    return new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  const loader = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(loader, { type: "module" });
  URL.revokeObjectURL(loader);
  return worker;
}

export function clientOf<Service>(
  script: string,
  { onDeath, patienceSeconds = Number.POSITIVE_INFINITY, site }: ClientOptions = {},
): Client<Service> {
  const waiting = new Set<(reason: Problem) => void>();
  let current: { worker: Worker; service: Promise<Remote<Service>> } | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let silentSeconds = 0;

  function end(reason: Problem): void {
    current?.worker.terminate();
    clearInterval(watchdog);
    current = watchdog = undefined;
    for (const reject of waiting) reject(reason);
    waiting.clear();
  }
  const close = (): void => end(new Problem("worker-stopped"));

  function die(): void {
    const hadStarted = watchdog !== undefined;
    end(hadStarted ? new Problem("worker-stopped") : notLoaded());
    if (hadStarted) onDeath?.();
  }

  function start(): NonNullable<typeof current> {
    const worker = createWorker(script);
    worker.onerror = die;
    const connect = wrap<(site: string, spoken: Language) => unknown>(worker);
    const service = connect(site ?? siteOf(script), language.peek()) as Promise<Remote<Service>>;
    // Loading may take any time on a poor connection, so the watch starts after it.
    service.then(() => {
      watchdog = setInterval(() => {
        silentSeconds = waiting.size > 0 ? silentSeconds + 1 : 0;
        if (silentSeconds > patienceSeconds) die();
      }, 1000);
    }, die);
    return { worker, service };
  }

  return {
    close,
    call: (use) =>
      new Promise((resolve, reject) => {
        current ??= start();
        waiting.add(reject);
        current.service
          .then(use)
          .then(resolve, reject)
          .finally(() => {
            waiting.delete(reject);
            silentSeconds = 0;
          });
      }),
  };
}

/** Shares the items among up to `most` workers, and ends them when done, failed or aborted. */
export function inWorkers<Service, Item>(
  script: string,
  most: number,
  items: readonly Item[],
  work: (client: Client<Service>, item: Item, index: number) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  const length = Math.min(most, items.length, navigator.hardwareConcurrency);
  const clients = Array.from({ length }, () => clientOf<Service>(script));
  return shareAmong(clients, items, work, signal);
}

/** The same, with the workers given: under Node they are threads. */
export async function shareAmong<Service, Item>(
  clients: Client<Service>[],
  items: readonly Item[],
  work: (client: Client<Service>, item: Item, index: number) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  const queue = [...items.entries()];
  const stop = (): void => {
    queue.length = 0;
    for (const client of clients) client.close();
  };
  signal?.addEventListener("abort", stop);
  const drain = async (client: Client<Service>) => {
    for (let next = queue.shift(); next; next = queue.shift()) await work(client, next[1], next[0]);
  };
  try {
    await Promise.all(clients.map(drain));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    stop();
  }
}
