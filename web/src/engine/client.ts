/** The page's end of a training worker. */

import { type Remote, wrap } from "comlink";
import type { Player } from "./player";
import type { WorkerApi } from "./worker";

export class WorkerDied extends Error {}

/** A browser sends no word when it kills a worker, so this much silence counts as death. */
const PATIENCE_SECONDS = 20;

export const startWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export class Client {
  private readonly worker = startWorker();
  private readonly player: Promise<Remote<Player>>;
  private readonly waiting = new Set<(reason: WorkerDied) => void>();
  private death?: WorkerDied;
  private silentSeconds = 0;
  private watchdog?: ReturnType<typeof setInterval>;

  /** `onDeath` hears of a worker that fails by itself. */
  constructor(site: string, onDeath?: (reason: WorkerDied) => void) {
    this.worker.onerror = () => {
      this.close();
      onDeath?.(new WorkerDied());
    };
    this.player = wrap<WorkerApi>(this.worker).start(site) as Promise<Remote<Player>>;
    // Loading may take any time on a poor connection, so the watch starts after it.
    const watch = () => {
      if (!this.death) this.watchdog = setInterval(() => this.checkPulse(), 1000);
    };
    this.player.then(watch, () => this.close());
  }

  private checkPulse(): void {
    this.silentSeconds = this.waiting.size > 0 ? this.silentSeconds + 1 : 0;
    if (this.silentSeconds > PATIENCE_SECONDS) this.close();
  }

  /** Calls the player. Rejects with WorkerDied if the worker can no longer answer. */
  call<Result>(use: (player: Remote<Player>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      this.waiting.add(reject);
      this.player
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
