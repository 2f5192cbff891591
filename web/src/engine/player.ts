/** Plays one experiment in short slices, between which it takes commands and answers questions. */

import type { Assets } from "../experiment/assets";
import type { Change, Experiment } from "../experiment/experiment";
import type { Pace } from "../experiment/view";
import type { Position, Progress } from "../experiment/work";
import { codeOf } from "../i18n/problems";
import { type Answer, Answers, type Question } from "./answers";
import type { Cores } from "./cores";
import { SPLITS, type Split } from "./evaluation";
import { NO_IMAGES } from "./images";
import type { Network } from "./network";
import { Pacer } from "./pace";
import { type Engine, type Outcome, Session, type Target } from "./session";

export type Phase = "paused" | "training" | "replaying";

/** Why the run does not go on by itself. "finished" is its stop epoch. */
export type Halt = "diverged" | "no-data" | "one-example" | "stopped-early" | "finished";

export interface Status {
  phase: Phase;
  halt?: Halt;
  position: Position;
  /** Where a replay is going. */
  target?: Target;
  /** Only while paused. */
  fingerprint?: string;
  architecture: Network;
  classes: number;
  counts: Record<Split, number>;
  parameterCount: number;
  /** The learning rate now, after its schedule. */
  rate: number;
  examplesPerSecond: number;
  /** Set until the images are here: the share that has arrived, once they have been asked for. */
  download?: "unasked" | "failed" | number;
}

export interface Snapshot {
  status?: Status;
  answers: Answer[];
  /** Whether the next snapshot may differ from this one, even with no command between. */
  isBusy: boolean;
}

export interface Opening {
  experiment: Experiment;
  assets: Assets;
  progress?: Progress;
  /** Where to replay to. If left out, a run that only has other changes stays at its step. */
  target?: Target;
}

const SLICE_MS = 8;

export class Player {
  protected session?: Session;
  private readonly answers = new Answers();
  private readonly pacer = new Pacer();
  private readonly wakeUp = new MessageChannel(); // setTimeout(0) would idle for 4 ms
  private isScheduled = false;
  private isFlatOut = false;
  private isPlaying = false;
  private isHeld = false;
  private hasJustPaused = false;
  /** While set, the run goes there before anything else. */
  private target?: Target;
  private stopEpoch?: number;
  private halt?: Halt;
  private failure?: unknown;
  private fingerprint?: string;
  private edits = 0;
  /** Set while the session has no images: they are downloaded only once they are needed. */
  private waiting?: Opening;
  private download?: "running" | "failed";

  constructor(
    private readonly plain: Engine,
    private readonly cores?: Cores,
  ) {
    this.wakeUp.port1.onmessage = () => {
      this.isScheduled = false;
      this.slice();
    };
  }

  private get engine(): Engine {
    return this.cores?.engine ?? this.plain;
  }

  /** If it throws, the run in hand is as it was. It never waits for a download. */
  async open({ target, ...work }: Opening): Promise<void> {
    const old = this.session;
    if (old?.startsLike(work.experiment) && !work.progress && !this.waiting) {
      return this.edit(old, work.experiment, target ?? this.here);
    }
    const lacksImages = this.engine.library.lacks(work.experiment.settings);
    if (!lacksImages) await this.cores?.prepareFor(work.experiment.settings);
    const session = lacksImages
      ? await Session.open(this.engine, { ...work, progress: undefined }, NO_IMAGES)
      : await Session.open(this.engine, work);
    this.answers.abandonJobs();
    this.cores?.leave();
    this.session?.close();
    this.session = session;
    this.waiting = lacksImages ? work : undefined;
    this.edit(session, work.experiment, target ?? { step: work.progress?.position.step ?? 0 });
  }

  /** Stands still until `release` or an edit, so that the edit can name the step where it lands. */
  hold(): Status | undefined {
    this.isHeld = true;
    return this.session && this.status(this.session);
  }

  release(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    this.slice();
  }

  /** Like `open`, for the experiment in hand with its first changes kept, and then others. */
  amend(kept: number, added: readonly Change[], target: Target): void {
    const session = this.session as Session;
    const { settings, changes } = session.experiment;
    if (this.waiting) this.waiting.progress = undefined;
    this.edit(session, { settings, changes: changes.slice(0, kept).concat(added) }, target);
  }

  /** Trains on from where the run is, or is going. It pauses at the stop epoch, unless past it. */
  play(): void {
    this.isPlaying = true;
    this.seek(this.here);
  }

  /** Also cancels a replay. */
  pause(): void {
    this.hasJustPaused = this.isPlaying;
    this.isPlaying = false;
    if (this.session) this.seek({ step: this.session.position.step });
  }

  seek(target: Target): void {
    this.answers.abandonJobs();
    this.target = target;
    this.halt = this.fingerprint = undefined;
    this.retry();
  }

  /** Goes on towards the target for up to this long, so that a short run is seen only at its end. */
  hurry(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    while (this.target && !this.waiting && !this.isHeld && performance.now() < end) this.slice();
  }

  close(): void {
    this.answers.abandonJobs();
    this.session?.close();
    this.session = this.waiting = undefined;
    this.wakeUp.port1.close();
  }

  /** Carries on after a failed download. */
  retry(): void {
    if (this.download === "failed") this.download = undefined;
    this.slice();
  }

  setPace(pace: Pace): void {
    this.pacer.pace = pace;
  }

  save(): Progress | undefined {
    return this.session?.save();
  }

  snapshot(questions: Question[]): Snapshot {
    const { session, failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
    if (!session) return { answers: [], isBusy: false };

    const status = this.status(session);
    if (this.hasJustPaused) {
      // The button answers at once, and the figures follow a frame later.
      this.hasJustPaused = false;
      return { status, answers: [], isBusy: true };
    }
    const data = `${this.edits} ${session.run.appliedChanges()}`;
    const revision = { data, weights: `${data} ${status.position.step}` };
    const load = status.phase === "paused" ? "idle" : this.isFlatOut ? "flat-out" : "paced";
    const answers = this.answers.answer(session, questions, revision, load);
    const isBusy = load !== "idle" || this.answers.hasJobs;
    return { status, answers, isBusy };
  }

  private status(session: Session): Status {
    const { run } = session;
    const phase = this.isPlaying ? "training" : this.target ? "replaying" : "paused";
    if (phase === "paused") this.fingerprint ??= session.fingerprint;
    const [train, validation, test] = SPLITS.map((split) => run.countOf(split));
    return {
      phase,
      halt: this.halt,
      position: session.position,
      target: this.target,
      fingerprint: this.fingerprint,
      architecture: session.network,
      classes: run.classes(),
      counts: { train, validation, test },
      parameterCount: run.parameterCount(),
      rate: run.rate(),
      examplesPerSecond: run.examplesTrained() / run.trainSeconds(),
      download: this.waiting && this.downloadStatus(phase),
    };
  }

  private downloadStatus(phase: Phase): Status["download"] {
    if (phase === "paused") return "unasked";
    return this.download === "failed" ? "failed" : (this.engine.library.downloaded ?? 1);
  }

  private get here(): Target {
    return this.target ?? { step: this.session?.position.step ?? 0 };
  }

  private async fetchImages({ experiment, assets }: Opening): Promise<void> {
    if (this.download) return;
    this.download = "running";
    try {
      await this.cores?.loadThreads();
      await this.engine.library.load(experiment.settings, assets);
      this.download = undefined;
      if (!this.waiting || !this.session) return;
      await this.open({ ...this.waiting, experiment: this.session.experiment, target: this.here });
    } catch (error) {
      this.download = "failed";
      if (codeOf(error) !== "download-failed") this.failure = error;
    }
  }

  private edit(session: Session, experiment: Experiment, target: Target): void {
    this.answers.abandonJobs();
    this.hasJustPaused = this.isHeld = false;
    try {
      session.setChanges(experiment.changes);
      this.pacer.noteChange(experiment.changes.at(-1)?.step ?? 0);
    } finally {
      this.edits++;
      this.seek(target);
    }
  }

  private slice(): void {
    const { session, target } = this;
    if (!session || this.isHeld || !(target || this.isPlaying)) return;
    // Weights that came from elsewhere are worth judging before any step.
    const isWanted = this.isPlaying || session.experiment.settings.from !== "";
    if (this.waiting && (isWanted || Object.values(target ?? {}).some(Boolean))) {
      void this.fetchImages(this.waiting);
      return;
    }
    try {
      const outcome = target ? this.replay(session, target) : this.train(session);
      this.isFlatOut = outcome === "working";
      if (this.isFlatOut) this.cores?.attend(session);
      if (this.isPlaying || this.target) this.schedule();
    } catch (error) {
      this.failure = error;
      this.isPlaying = false;
      this.target = undefined;
    }
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    const wake = () => this.wakeUp.port2.postMessage(null);
    if (this.isFlatOut) wake();
    else setTimeout(wake, SLICE_MS);
  }

  private replay(session: Session, target: Target): Outcome {
    const outcome = session.advance(target, SLICE_MS);
    if (outcome === "working") return outcome;
    this.target = undefined;
    const { position, settings } = session;
    this.stopEpoch = position.epoch < settings.stop ? settings.stop : undefined;
    this.pacer.resume(position.step);
    if (!this.isPlaying) this.stop(session, outcome === "arrived" ? undefined : outcome);
    return outcome;
  }

  private train(session: Session): Outcome {
    const { batch } = session.settings;
    const batches = batch === 0 ? 1 : session.run.countOf("train") / batch;
    const step = this.pacer.allowedStep(session.position.step, batches);
    const epoch = this.stopEpoch;
    const outcome = session.advance(epoch === undefined ? { step } : { step, epoch }, SLICE_MS);
    if (outcome === "diverged" || outcome === "stopped-early") this.stop(session, outcome);
    else if (outcome === "arrived" && session.position.epoch === epoch) {
      this.stop(session, "finished");
    } else {
      // With no points it waits, and trains as soon as the first is placed.
      const count = session.run.countOf("train");
      const isAlone = outcome === "no-data" && count === 1 && session.settings.task !== "none";
      this.halt = count === 0 ? "no-data" : isAlone ? "one-example" : undefined;
    }
    return outcome;
  }

  private stop(session: Session, halt?: Halt): void {
    this.isPlaying = false;
    this.halt = session.settle() ? halt : "diverged";
  }
}
