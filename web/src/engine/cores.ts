/** How a player uses the machine's other cores. Nothing here loads until a run is large enough. */

import { hasImages, type Settings } from "../experiment/settings";
import SCRIPT from "./core/threaded.js?url";
import BINARY from "./core/threaded.wasm?url";
import { Helper, unpacker } from "./helper";
import type { Core } from "./module";
import { createEngine, type Engine, type Session } from "./session";
import { siteReader } from "./site-reader";
import { loadThreadedCore, paysToShare, threadsFor } from "./threaded";

/** Opening a run waits no longer for the threads. Without them it goes on alone. */
const PATIENCE_MS = 1000;

export class Cores {
  /** Once the threaded engine is here, every run uses it, so that there is one copy of the images. */
  engine: Engine;
  private threads = 1;
  private loading?: Promise<void>;
  private readonly helper: Helper;

  constructor(
    plain: Core,
    private readonly site: string,
  ) {
    this.engine = this.engineOn(plain);
    this.helper = new Helper(site);
  }

  /** Only an isolated page has memory that threads can share. */
  async loadThreads(): Promise<void> {
    const threads = threadsFor(navigator.hardwareConcurrency);
    if (!self.crossOriginIsolated || threads < 2) return;
    const [script, binary] = [SCRIPT, BINARY].map((file) => new URL(file, import.meta.url).href);
    this.loading ??= loadThreadedCore({ script, threadScript: script, binary }, threads).then(
      (core) => {
        this.engine = this.engineOn(core);
        this.threads = threads;
      },
      () => {}, // the plain engine gives the same results
    );
    await this.loading;
  }

  async prepareFor(settings: Settings): Promise<void> {
    if (!paysToShare(settings)) return;
    await Promise.race([this.loadThreads(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  }

  /** Gives a run on images a helper, if the threads leave it a core. */
  attend(session: Session): void {
    if (navigator.hardwareConcurrency <= this.threads) return;
    if (!hasImages(session.experiment.settings)) return;
    this.helper.attend(session, this.engine.library);
  }

  leave(): void {
    this.helper.leave();
  }

  private engineOn(core: Core): Engine {
    const workers = threadsFor(navigator.hardwareConcurrency);
    return createEngine(core, siteReader(this.site), unpacker(this.site, workers));
  }
}
