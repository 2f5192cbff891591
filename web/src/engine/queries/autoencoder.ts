/** What an autoencoder makes of its data, and of codes that no example has. */

import { quantile, range } from "d3-array";
import type { Session } from "../session";
import { query, resting } from "./query";

const toShades = (values: Float32Array): Uint8Array =>
  new Uint8Array(Uint8ClampedArray.from(values, (value) => 255 * value).buffer);

/** Up to `count` rows that it has not trained on, or of those that it has if there are no others. */
function rowsToShow({ run }: Session, count: number): Int32Array {
  const rows = run.rowsOf(run.countOf("test") > 0 ? "test" : "train");
  return rows.slice(0, count);
}

/** For the plot: where each of the first rows of these splits comes back, on its two columns. */
export const returnedPoints = query(
  ({ core, run, settings }, plot: { across: number; up: number; showTest: boolean }) => {
    const splits = plot.showTest ? (["train", "test"] as const) : (["train"] as const);
    const rows = Int32Array.from(splits.flatMap((split) => [...run.rowsOf(split).slice(0, 1000)]));
    const { outputs } = core.reconstructRows(run, rows);
    const columnOf = (column: number) =>
      Float32Array.from(rows, (_, i) => outputs[i * settings.dimensions + column]);
    return { rows, xs: columnOf(plot.across), ys: columnOf(plot.up) };
  },
);

/** Images beside their reconstructions, taking each label in turn. */
export const returnedImages = query(
  (session, count: number) => {
    const { core, run } = session;
    const labels = core.targetsOf(run);
    const seen = new Map<number, number>();
    const turnOf = (row: number) => {
      seen.set(labels[row], (seen.get(labels[row]) ?? 0) + 1);
      return { row, turn: seen.get(labels[row]) ?? 0 };
    };
    const rows = Array.from(rowsToShow(session, 50 * count), turnOf)
      .sort((a, b) => a.turn - b.turn || labels[a.row] - labels[b.row])
      .slice(0, count)
      .map(({ row }) => row);
    const outputs = toShades(core.reconstructRows(run, Int32Array.from(rows)).outputs);
    return rows.map((row, i) => {
      const image = core.imageAt(run, row);
      return { image, returned: outputs.slice(i * image.length, (i + 1) * image.length) };
    });
  },
  resting(0, 150),
);

export const returnedImage = query(
  ({ core, run }, image: number[]) => {
    const { codes, outputs } = core.reconstructImage(run, Uint8Array.from(image));
    return { code: [...codes], returned: toShades(outputs) };
  },
  resting(0, 100),
);

const MAPPED_ROWS = 1500;

/** A few far-flung codes would squeeze all the others into a corner. */
function reachOf(values: number[]): { low: number; high: number } {
  const [low = 0, high = 0] = [quantile(values, 0.01), quantile(values, 0.99)];
  const margin = 0.06 * (high - low) || 1;
  return { low: low - margin, high: high + margin };
}

/** Where examples lie on the plane of a code of two units. */
export const codeMap = query(
  (session, _: null) => {
    const { core, run } = session;
    const rows = rowsToShow(session, MAPPED_ROWS);
    const codes = core.encodeRows(run, rows);
    const [xs, ys] = [0, 1].map((unit) => range(rows.length).map((i) => codes[2 * i + unit]));
    const targets = core.targetsOf(run);
    const labels = Array.from(rows, (row) => targets[row]);
    return { xs, ys, labels, across: reachOf(xs), up: reachOf(ys) };
  },
  resting(0, 200),
);

/** The image for each code, one after another. Codes of another width give none. */
export const decodedImages = query(
  ({ core, run, settings }, codes: number[]) =>
    toShades(
      Math.min(...settings.hidden) === 2
        ? core.decodeCodes(run, Float32Array.from(codes))
        : new Float32Array(),
    ),
  resting(0, 100),
);
