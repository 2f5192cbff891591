/** The asset behind `data=table`: a user's rows as numbers, with the user's names. */

import { Problem } from "../i18n/problems";
import type { Settings } from "./settings";
import { tensorsFor, valuesIn } from "./table-values";
import { isText, orDamaged, packTensors, unpackTensors } from "./tensors";

/** The category of the rows that have a gap in a column of text. */
export const GAP = "";

export interface TableNames {
  /**
   * The user's columns. One of text has an input for each of its categories, and any other has one.
   * One of dates with times counts days `since` a moment, given in milliseconds since 1970.
   */
  columns: { name: string; categories: string[]; since?: number }[];
  inputs: string[];
  /** Only regression has several. */
  targets: string[];
  /** Empty for regression. */
  classes: string[];
  /** The columns and targets that go by another name than their heading, and what was subtracted. */
  measured?: { name: string; heading: string; origin: number }[];
}

export interface Table {
  names: TableNames;
  /** [rows × inputs], with NaN in the gaps, which the core fills once it knows the training rows. */
  values: Float32Array;
  /** [rows × targets] */
  targets: Float32Array;
}

/** Whether its scores are set beside a constant guess's, and its inputs are shuffled. */
export const hasBaseline = ({ data, task }: Settings): boolean =>
  data === "table" && task !== "autoencoder";

/** How files and reports give the targets: one as its name, and several as a list. */
export const oneOrList = (names: string[]): string | string[] =>
  names.length === 1 ? names[0] : names;

export function packTable({ names, values, targets }: Table): Uint8Array<ArrayBuffer> {
  const { columns, inputs, classes, measured } = names;
  const stored = { columns, inputs, target: oneOrList(names.targets), classes, measured };
  return packTensors(
    { names: JSON.stringify(stored) },
    {
      ...tensorsFor(values, inputs.length),
      targets: { values: targets },
    },
  );
}

export const unpackTableNames = (bytes: Uint8Array): TableNames =>
  orDamaged(() => {
    const stored = JSON.parse(unpackTensors(bytes).metadata.names ?? "");
    const { columns, inputs, classes, measured }: TableNames = stored;
    const targets: string[] = [stored.target].flat();
    const ofColumns = columns.flatMap(({ name, categories }) => [[name], categories]);
    const renamed = measured?.map(({ name, heading }) => [name, heading]) ?? [];
    const lists = [inputs, targets, classes, ...ofColumns, ...renamed];
    if (targets.length === 0 || !lists.every((list) => list.every(isText))) {
      throw new Problem("file-damaged");
    }
    return { columns, inputs, targets, classes, measured };
  });

export function unpackTable(bytes: Uint8Array): Table {
  const file = unpackTensors(bytes);
  return {
    names: unpackTableNames(bytes),
    values: valuesIn(file),
    targets: file.view("targets", "F32"),
  };
}

/** Where each of the user's columns lies among the inputs. */
export function spansOf({ columns }: Pick<TableNames, "columns">) {
  let end = 0;
  return columns.map(({ categories }) => {
    const count = Math.max(categories.length, 1);
    end += count;
    return { first: end - count, count };
  });
}
