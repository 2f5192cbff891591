/** What every library in the benchmark is given, and what it must do with it. */

import type { Settings } from "../../../web/src/experiment/settings";

export interface Batch {
  rows: number;
  /** [rows × inputs] */
  inputs: Float32Array<ArrayBuffer>;
  /** [rows × outputs]: one-hot for a softmax, and −1 or 1 for a lone tanh unit. */
  targets: Float32Array<ArrayBuffer>;
}

/** One output means a tanh unit with squared error, and more mean a softmax with cross-entropy. */
export interface Workload {
  settings: Settings;
  widths: number[];
  /** The weights that Glassnet starts from, as [inputs × units]. Biases start at zero. */
  weights: Float32Array<ArrayBuffer>[];
  /** Peers take these in turn, so they pay nothing for shuffling or for gathering rows. */
  batches: Batch[];
  /** The inputs of a decision field, as a batch. */
  grid: Batch;
}

export interface Timing {
  examples: number;
  milliseconds: number;
  /** From request to reply, with whatever was evaluated for the charts on the way. */
  wallMilliseconds?: number;
}

export interface Contestant {
  train(steps: number): Promise<Timing>;
  /** On some of the training rows. */
  loss(): Promise<number>;
  field?(): unknown;
  close(): void;
}

/** A library, reduced to its own calls. `Held` is a batch in its own form. */
export interface Peer<Held> {
  hold(batch: Batch): Held;
  /** A library that works later gives a promise, for when the step is really done. */
  step(batch: Held): unknown;
  /** [rows × outputs] */
  predict(batch: Held): ArrayLike<number>;
  close(): void;
}

export function contestantFrom<Held>(peer: Peer<Held>, work: Workload): Contestant {
  const held = work.batches.map(peer.hold);
  const grid = peer.hold(work.grid);
  const isSoftmax = work.widths.at(-1) !== 1;
  let next = 0;
  return {
    async train(steps) {
      const start = performance.now();
      let examples = 0;
      for (let step = 0; step < steps; step++, next = (next + 1) % held.length) {
        const result = peer.step(held[next]);
        if (result instanceof Promise) await result;
        examples += work.batches[next].rows;
      }
      return { examples, milliseconds: performance.now() - start };
    },
    async loss() {
      let [total, rows] = [0, 0];
      for (let index = 0; index < held.length && rows < 250; rows += work.batches[index++].rows) {
        const outputs = peer.predict(held[index]);
        work.batches[index].targets.forEach((target, i) => {
          const value = outputs[i];
          total += isSoftmax ? -target * Math.log(value + 1e-20) : (value - target) ** 2 / 2;
        });
      }
      return total / rows;
    },
    field: () => peer.predict(grid),
    close: peer.close,
  };
}
