/** The asset behind `data=table`: a user's rows as numbers, with the user's names. */

import * as v from "valibot";
import { orDamaged, packTensors, unpackTensors } from "./tensors";

const Names = v.object({
  /** The user's columns. One of text has an input for each of its categories, and any other has one. */
  columns: v.array(v.object({ name: v.string(), categories: v.array(v.string()) })),
  inputs: v.array(v.string()),
  target: v.string(),
  /** Empty for regression. */
  classes: v.array(v.string()),
});

export type TableNames = v.InferOutput<typeof Names>;

export interface Table {
  names: TableNames;
  /** [rows × inputs] */
  values: Float32Array;
  targets: Float32Array;
}

export const packTable = ({ names, values, targets }: Table): Uint8Array =>
  packTensors(
    { names: JSON.stringify(names) },
    {
      values: { values, shape: [targets.length, names.inputs.length] },
      targets: { values: targets },
    },
  );

export const unpackTableNames = (bytes: Uint8Array): TableNames =>
  orDamaged(() => v.parse(Names, JSON.parse(unpackTensors(bytes).metadata.names ?? "")));

export function unpackTable(bytes: Uint8Array): Table {
  const file = unpackTensors(bytes);
  return {
    names: unpackTableNames(bytes),
    values: file.get("values", "F32"),
    targets: file.get("targets", "F32"),
  };
}
