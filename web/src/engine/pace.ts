/**
 * The core solves a toy problem in milliseconds, too fast to learn from. A pace starts slowly after
 * each change and gathers speed, as learning itself slows down. It never alters a result.
 */

import type { Pace } from "../experiment/view";

/** Steps a second: at first, gained for each step since the last change, and at most. */
const SPEEDS = {
  slow: { first: 5, gain: 0.05, most: 100 },
  normal: { first: 35, gain: 0.3, most: 2000 },
  fast: { first: 500, gain: 0.5, most: 20_000 },
};

/** Data with more batches than this in an epoch goes faster in proportion. */
const USUAL_BATCHES = 40;

export class Pacer {
  pace: Pace = "normal";
  private lastChange = 0;
  private allowed = 0;
  private time = 0;

  noteChange(step: number): void {
    this.lastChange = step;
  }

  resume(step: number): void {
    this.allowed = step;
    this.time = performance.now();
  }

  /** The step up to which the run may go by now. */
  allowedStep(step: number, batchesPerEpoch: number): number {
    if (this.pace === "fastest") return Number.MAX_SAFE_INTEGER;
    const { first, gain, most } = SPEEDS[this.pace];
    const scale = Math.max(1, batchesPerEpoch / USUAL_BATCHES);
    const speed = Math.min(
      first * scale + gain * Math.max(step - this.lastChange, 0),
      most * scale,
    );
    const now = performance.now();
    const earned = Math.max(this.allowed, step) + (speed * (now - this.time)) / 1000;
    // A run that has fallen behind does not race to catch up.
    this.allowed = Math.min(earned, step + 1 + speed / 10);
    this.time = now;
    return Math.floor(this.allowed);
  }
}
