/**
 * The types of `import … from "glassnet"`. The build fails where they differ from package.ts.
 * A figure that does not exist, such as the loss of no examples, is null.
 */

/** Over every example of one split. */
export interface Score {
  count: number;
  loss: number | null;
  /** For classes, from 0 to 1. */
  accuracy?: number | null;
  /** For a number to predict, as are `mae` and `r2`. */
  rmse?: number | null;
  mae?: number | null;
  r2?: number | null;
}

export interface ClassScore {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  support: number;
}

export type Finding =
  | "diverged"
  | "unscaled-inputs"
  | "symmetric"
  | "dead-units"
  | "saturated"
  | "vanishing-gradients"
  | "oscillating"
  | "rate-too-low"
  | "rate-too-high"
  | "linear-model"
  | "overfitting"
  | "weights-too-large"
  | "penalty-too-strong"
  | "kinks-outside-data"
  | "no-gradient"
  | "too-few-units";

/** What `glassnet run` prints, and the `detail` of a figure's `report` event. */
export interface Report {
  /** Epochs done. */
  epoch: number;
  train: Score;
  validation?: Score;
  test: Score;
  /** Eight hex digits over the parameters' bytes, as a paused page shows them. */
  fingerprint: string;
  /** How many weights and biases there are. */
  parameters: number;
  /** Without loading or evaluation. */
  trainSeconds: number;
  findings: Finding[];
  /** The `#…` part of a link to this moment; null if only a file can hold the run. */
  link: string | null;
  /** At a link's own moment, whether its fingerprint came out. */
  replay?: "same" | "different" | "other-version";
  /** For classes, on the test data if there is any. Rows are actual classes. */
  confusion?: number[][];
  perClass?: ClassScore[];
  macro?: ClassScore;
  /** For several targets, in their order and on the same data. Each split has the mean of these. */
  perTarget?: { rmse: number | null; mae: number | null; r2: number | null }[];
  /** For a table, the score there of always giving the training rows' commonest class or mean. */
  baseline?: Pick<Score, "accuracy" | "rmse" | "mae" | "r2">;
  /** For a table, the accuracy or R² lost there by shuffling each column five times, most first. */
  importance?: { input: string; mean: number | null; deviation: number | null }[];
  /** For data of up to 16 examples, the network's outputs for each. */
  outputs?: (number | null)[][];
}

export interface RunOptions {
  /** Train to this epoch. By default it is the run's own `epoch`, or else its stop epoch. */
  epochs?: number;
}

/**
 * Trains a run, and gives what `glassnet run` prints. It rejects with an Error whose message is the
 * command's line. Calls made together are trained one after another.
 * @param link a link, its `#…` part, or the path of a saved file
 */
export function run(link: string, options?: RunOptions): Promise<Report>;
