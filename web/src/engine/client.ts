/** The page's end of a worker: calls that fail, and never hang, when it dies. */

import { type Remote, wrap } from "comlink";
import type { Player } from "./player";

export class WorkerDied extends Error {}

/** For a race with calls to the worker, which would otherwise never settle. */
export const deathOf = (worker: Worker, reason: Error = new WorkerDied()) =>
  new Promise<never>((_, reject) => {
    worker.onerror = () => reject(reason);
  });

interface Options {
  /** Hears of a worker that fails by itself. */
  onDeath?: (reason: WorkerDied) => void;
  /** A browser sends no word when it kills a worker, so this much silence counts as death. */
  patienceSeconds?: number;
}

/** The worker exposes `start(site)`, which gives a `Target`. */
export class Client<Target> {
  private readonly target: Promise<Remote<Target>>;
  private readonly waiting = new Set<(reason: WorkerDied) => void>();
  private death?: WorkerDied;
  private silentSeconds = 0;
  private watchdog?: ReturnType<typeof setInterval>;

  constructor(
    private readonly worker: Worker,
    site: string,
    { onDeath, patienceSeconds = Number.POSITIVE_INFINITY }: Options,
  ) {
    worker.onerror = () => {
      this.close();
      onDeath?.(new WorkerDied());
    };
    const api = wrap<{ start(site: string): unknown }>(worker);
    this.target = api.start(site) as Promise<Remote<Target>>;
    const checkPulse = () => {
      this.silentSeconds = this.waiting.size > 0 ? this.silentSeconds + 1 : 0;
      if (this.silentSeconds > patienceSeconds) this.close();
    };
    // Loading may take any time on a poor connection, so the watch starts after it.
    const watch = () => {
      if (!this.death) this.watchdog = setInterval(checkPulse, 1000);
    };
    this.target.then(watch, () => this.close());
  }

  /** Rejects with WorkerDied if the worker can no longer answer. */
  call<Result>(use: (target: Remote<Target>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      this.waiting.add(reject);
      this.target
        .then(use)
        .then(resolve, reject)
        .finally(() => {
          this.waiting.delete(reject);
          this.silentSeconds = 0;
        });
    });
  }

  close(): void {
    this.worker.terminate();
    clearInterval(this.watchdog);
    this.death = new WorkerDied();
    for (const reject of this.waiting) reject(this.death);
  }
}

export const startWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const startPlayer = (site: string, onDeath: Options["onDeath"]): Client<Player> =>
  new Client(startWorker(), site, { onDeath, patienceSeconds: 20 });
