/** One experiment being played by the core. The worker and the command line both use it. */

import type { Assets } from "../experiment/assets";
import { type Change, type Experiment, type Moment, settingsAt } from "../experiment/experiment";
import { hasImages, isPlayground, type Settings } from "../experiment/settings";
import type { HistoryRecord, Position, Progress } from "../experiment/work";
import type { Goal, Landscape, Run } from "./core/core.mjs";
import { ImageLibrary, type Images, type SiteReader, type Unpacker } from "./images";
import { type Core, guarded } from "./module";
import { describe, type Network } from "./network";
import { experimentFor, trainingFor } from "./specs";

export type Outcome = ReturnType<Run["advance"]>;

/** A module with the images that it has loaded. Any number of sessions can share one. */
export interface Engine {
  core: Core;
  library: ImageLibrary;
}

export const createEngine = (core: Core, readSite: SiteReader, unpack?: Unpacker): Engine => ({
  core,
  library: new ImageLibrary(core, readSite, unpack),
});

const NEVER: Goal = { step: Number.MAX_SAFE_INTEGER, epoch: 2 ** 31 - 1, batch: 0 };

/** Reached at the step or at the moment, whichever comes first. */
export type Target = Partial<Position>;

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export class Session {
  /** What the landscape's queries keep from one answer to the next. It is closed with the session. */
  readonly held: { landscape?: Landscape; twin?: Session } = {};
  private changes: Change[] = [];
  private records: HistoryRecord[] = [];
  private described?: { applied: number; network: Network };

  private constructor(
    readonly core: Core,
    readonly run: Run,
    private readonly start: Settings,
    readonly assets: Assets,
    /** What the core was given. It is made again when wanted, since it holds a copy of the rows. */
    readonly makeSpec: () => ReturnType<typeof experimentFor>,
    /** Only a run on images has files to name, so a first visit does without its code. */
    readonly hashOf?: (bytes: Uint8Array) => string,
  ) {}

  /** The caller owns the result, and must `close` it. `images` stand in for the library's. */
  static async open(
    { core, library }: Engine,
    work: { experiment: Experiment; assets: Assets; progress?: Progress },
    images?: Images,
  ): Promise<Session> {
    const { experiment, assets, progress } = work;
    const { settings } = experiment;
    const loaded = images ?? (await library.load(settings, assets));
    const playground = isPlayground(settings) && (await import("./playground"));
    const hash = hasImages(settings) ? await import("../experiment/hash") : undefined;
    const makeSpec = () => {
      const spec = experimentFor(settings, assets, loaded);
      return playground ? playground.withPlayground(spec, settings) : spec;
    };
    const run = guarded(core, () => new core.Run(makeSpec()));
    const session = new Session(core, run, settings, assets, makeSpec, hash?.hashOf);
    try {
      session.setChanges(experiment.changes);
      if (progress) guarded(core, () => run.load(progress));
      session.advance({ step: session.position.step });
      return session;
    } catch (error) {
      session.close();
      throw error;
    }
  }

  /** The same experiment from its start. The caller must `close` it. */
  again(): Session {
    const { core, makeSpec } = this;
    const run = guarded(core, () => new core.Run(makeSpec()));
    const twin = new Session(core, run, this.start, this.assets, makeSpec, this.hashOf);
    twin.setChanges(this.changes);
    return twin;
  }

  release(name: keyof Session["held"]): void {
    if (name === "twin") this.held.twin?.close();
    else this.held.landscape?.delete();
    this.held[name] = undefined;
  }

  close(): void {
    this.release("landscape");
    this.release("twin");
    this.run.delete();
  }

  get experiment(): Experiment {
    return { settings: this.start, changes: this.changes };
  }

  get position(): Position {
    return this.run.position();
  }

  /** As they are at the current step. */
  get settings(): Settings {
    return settingsAt(this.experiment, this.position.step);
  }

  /** As it is at the current step. A copy, since the worker gives away the buffers of its answers. */
  get network(): Network {
    const applied = this.run.appliedChanges(); // only a change can alter it
    if (this.described?.applied !== applied) {
      this.described = { applied, network: describe(this.core, this.run.architecture()) };
    }
    return structuredClone(this.described.network);
  }

  get fingerprint(): string {
    return (this.run.fingerprint() >>> 0).toString(16).padStart(8, "0");
  }

  /** Includes records from beyond the current step, if the run has been there. */
  get history(): readonly HistoryRecord[] {
    this.records.push(...this.run.historyFrom(this.records.length));
    return this.records;
  }

  /** How many of the history's records are of the current step or before. */
  get recordsSoFar(): number {
    const { step } = this.position;
    return this.history.findLastIndex((record) => record.position.step <= step) + 1;
  }

  /** Whether `setChanges` is enough to turn this session's experiment into that one. */
  startsLike(experiment: Experiment): boolean {
    return isSame(this.start, experiment.settings);
  }

  /**
   * Keeps what the two lists share, and all the training that depends on that alone. It may leave
   * the run at an earlier step. If the core refuses a change, the old list is back.
   */
  setChanges(changes: readonly Change[]): void {
    const old = this.changes;
    let shared = 0;
    while (shared < old.length && isSame(old[shared], changes[shared])) shared++;
    this.release("landscape"); // its rows may be about to go
    this.run.keepChanges(shared);
    this.described = undefined;
    this.changes = old.slice(0, shared);
    const settings = settingsAt(this.experiment, Number.POSITIVE_INFINITY);
    try {
      for (const change of changes.slice(shared)) {
        guarded(this.core, () => this.append(change, settings));
        this.changes.push(change);
      }
    } catch (error) {
      this.setChanges(old);
      throw error;
    } finally {
      this.forgetDroppedRecords();
    }
  }

  private append(change: Change, settings: Settings): void {
    const { run } = this;
    const { kind, step } = change;
    if (kind === "add") run.addPoint(step, change.x, change.y, change.label);
    else if (kind === "erase") run.erasePoint(step, change.index, change.added);
    else if (kind === "weight") run.setParameter(step, change.index, change.value);
    else if (kind === "unit") run.switchUnit(step, change.layer, change.unit, change.on);
    else run.setTraining(step, trainingFor(Object.assign(settings, change.patch)));
  }

  /** Moves towards the target, forwards or backwards, for about this long. */
  advance(target: Target, milliseconds = Number.POSITIVE_INFINITY): Outcome {
    const goal = { ...NEVER, ...target };
    const outcome = guarded(this.core, () => this.run.advance(goal, milliseconds));
    this.forgetDroppedRecords();
    return outcome;
  }

  /** Ends a move: if the losses here have overflowed, goes back to where they had not. */
  settle(): boolean {
    const wasFinite = this.run.ensureFinite();
    this.forgetDroppedRecords();
    return wasFinite;
  }

  /** Goes all the way. V8 swaps in optimised code only between calls, so it makes many. */
  playTo(target: Moment | Target, onSlice?: () => void): Outcome {
    let outcome = this.advance(target, 5);
    for (; outcome === "working"; outcome = this.advance(target, 25)) onSlice?.();
    return this.settle() ? outcome : "diverged";
  }

  save(): Progress {
    return guarded(this.core, () => this.run.save());
  }

  private forgetDroppedRecords(): void {
    this.records.length = Math.min(this.records.length, this.run.historyLength());
  }
}
