/** What a network makes of a file's rows, as a table: the ID, the prediction, and any probabilities. */

import { maxIndex } from "d3-array";
import type { TableNames } from "../../experiment/table";
import { csvOf, finiteText, markFor, predictionHeadings } from "../csv";
import type { NewRows } from "./new-rows";

export interface Predicted extends Pick<NewRows, "id" | "count" | "unread"> {
  names: Pick<TableNames, "targets" | "classes" | "measured">;
  /** [rows × classes], or [rows × targets]. */
  scores: Float32Array;
  /** Only cross-entropy makes the scores probabilities. */
  hasProbabilities: boolean;
}

export function predictionTable({ id, names, scores, unread, hasProbabilities }: Predicted) {
  const { targets, classes, measured } = names;
  const width = classes.length || targets.length;
  const measures = targets.map((name) => measured?.find((each) => each.name === name));
  const answers = [
    ...predictionHeadings({ targets: targets.map((name, i) => measures[i]?.heading ?? name) }),
    ...(hasProbabilities ? classes.map((name) => `p(${name})`) : []),
  ];
  const blank = new Set(unread);
  const amount = (value: number, i: number) => {
    const [text, origin] = [finiteText(value), measures[i]?.origin];
    return origin && text ? String(origin + Number(text)) : text;
  };
  function answersFor(row: number): string[] {
    if (blank.has(row)) return answers.map(() => "");
    const own = scores.subarray(row * width, (row + 1) * width);
    if (classes.length === 0) return Array.from(own, amount);
    return [classes[maxIndex(own)] ?? "", ...(hasProbabilities ? Array.from(own, finiteText) : [])];
  }
  return {
    headings: id ? [id.name, ...answers] : answers,
    cellsOf: (row: number): string[] =>
      id ? [id.cells[row], ...answersFor(row)] : answersFor(row),
  };
}

const ROWS_IN_A_PIECE = 2000;

/** Pieces of one file. A file for Excel `isMarked` as UTF-8 where that matters; a pipe is not. */
export function* predictionsCsv(predicted: Predicted, isMarked = false): Generator<string> {
  const { count, id, names } = predicted;
  const { headings, cellsOf } = predictionTable(predicted);
  const mark = isMarked ? markFor([headings, names.classes, id?.cells].join()) : "";
  yield `${mark}${csvOf([headings])}\n`;
  for (let first = 0; first < count; first += ROWS_IN_A_PIECE) {
    const length = Math.min(ROWS_IN_A_PIECE, count - first);
    yield `${csvOf(Array.from({ length }, (_, i) => cellsOf(first + i)))}\n`;
  }
}
