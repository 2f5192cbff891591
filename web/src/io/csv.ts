/** CSV out: a run's examples and its history, in a form that is safe to open in a spreadsheet. */

import Papa from "papaparse";
import { SPLITS } from "../engine/evaluation";
import type { Predictions } from "../engine/queries/exports";
import type { Curves } from "../engine/queries/history";
import { float32Text } from "./float32";
import type { Names } from "./names";

/** A spreadsheet runs a cell that starts so, unless it is a plain number or nothing but signs. */
const FORMULA = /^(?!-[\d.]+(e[+-]?\d+)?$|[+\-/]+$)\s*[=+\-@＝＋－＠]/;

/** A spreadsheet that splits at semicolons or tabs starts a new cell there, quotes or no quotes. */
const defuse = (cell: unknown) =>
  typeof cell === "string" ? cell.replace(/[;\t\r\n](?=[\s"]*[=+\-@])/g, "$&'") : cell;

/** Text that would run as a formula gets an apostrophe in front. */
export const csvOf = (rows: readonly (readonly unknown[])[]): string =>
  Papa.unparse(
    rows.map((row) => row.map(defuse)),
    { escapeFormulae: FORMULA, newline: "\n" },
  );

/** A spreadsheet makes a date of 1/2, and another number of 007 or of a long student number. */
const LOOKS_NUMERIC = /^(?!-?(0|[1-9]\d{0,10})(\.\d+)?%?$)[+-]?\.?\d[\d\s.,:/%e+-]*$/i;

/** For what a person typed, which must come out as they typed it. */
export const asText = (typed: string): string => (LOOKS_NUMERIC.test(typed) ? `'${typed}` : typed);

/** Excel reads UTF-8 only after this mark. Other readers trip on it, so plain ASCII goes without. */
export const markFor = (text: string): string => (/[^\0-\x7f]/u.test(text) ? "\ufeff" : "");

export const finiteText = (value: number): string =>
  Number.isFinite(value) ? float32Text(value) : "";

export const predictionHeadings = ({ targets }: Pick<Names, "targets">): string[] =>
  targets.length > 1 ? targets.map((name) => `prediction_${name}`) : ["prediction"];

const ROWS_IN_A_PIECE = 2000;

/**
 * The examples in use, in their own order, as pieces of one file: MNIST's is too long for one
 * string.
 */
export function examplesCsv(
  { values, targets, count, targetCount, rows, predicted, experiment }: Predictions,
  names: Names,
  withPredictions: boolean,
): string[] {
  const splitOf: (string | undefined)[] = new Array(count);
  for (const split of SPLITS) for (const row of rows[split]) splitOf[row] = split;
  const classes = names.classes.map((name) => csvOf([[name]]));
  const show = (value: number) => (classes.length > 0 ? classes[value] : finiteText(value));
  const hasTargets = experiment.settings.task !== "none";
  const encodes = experiment.settings.task === "autoencoder";
  const more = withPredictions
    ? ["split", ...(encodes ? ["rmse"] : predictionHeadings(names))]
    : [];
  const shown = (all: Float32Array, row: number) =>
    Array.from(all.subarray(row * targetCount, (row + 1) * targetCount), show).join();
  const header = csvOf([[...names.inputs, ...names.targets, ...more]]);

  const pieces = [`${markFor(header + classes.join())}${header}\n`];
  for (let first = 0; first < count; first += ROWS_IN_A_PIECE) {
    const lines: string[] = [];
    for (let row = first; row < Math.min(first + ROWS_IN_A_PIECE, count); row++) {
      if (!splitOf[row]) continue;
      const inputs = values.subarray(row * names.inputs.length, (row + 1) * names.inputs.length);
      const cells = inputs instanceof Uint8Array ? inputs : Array.from(inputs, float32Text);
      const given = encodes ? finiteText(predicted[row]) : shown(predicted, row);
      const last = withPredictions ? `,${splitOf[row]},${given}` : "";
      lines.push(`${cells.join()},${hasTargets ? shown(targets, row) : ""}${last}\n`);
    }
    pieces.push(lines.join(""));
  }
  return pieces;
}

/** `quality` names the second figure of each split. A split with no figures has no columns. */
export function historyCsv(curves: Curves, quality: "accuracy" | "rmse"): string {
  const splits = SPLITS.filter((split) => curves.loss[split].some(Number.isFinite));
  const header = splits.flatMap((split) => [`${split}_loss`, `${split}_${quality}`]);
  const columns = splits.flatMap((split) => [curves.loss[split], curves.quality[split]]);
  const rows = Array.from(curves.steps, (step, i) => [
    step,
    curves.epochs[i],
    ...columns.map((column) => finiteText(Math.fround(column[i]))),
  ]);
  return `${[["step", "epoch", ...header], ...rows].join("\n")}\n`;
}
