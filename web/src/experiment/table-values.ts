/**
 * A table's values as tensors. A tab holds several copies of an asset, and only digits and one-hot
 * inputs can be very many, so a large table keeps each such column in bytes.
 */

import { Problem } from "../i18n/problems";
import type { Tensor, TensorFile } from "./tensors";

const LARGE = 4_000_000;
const GAP_BYTE = 255;

const fitsInAByte = (value: number): boolean =>
  Number.isNaN(value) || (value >= 0 && value < GAP_BYTE && Object.is(value, value | 0));

/** `isByte` says for each column whether it is in `bytes` or in `values`. */
export function tensorsFor(all: Float32Array, width: number): Record<string, Tensor> {
  const rows = all.length / width;
  if (all.length < LARGE) return { values: { values: all, shape: [rows, width] } };
  const isByte = new Uint8Array(width).fill(1);
  for (let i = 0; i < all.length; i++) if (!fitsInAByte(all[i])) isByte[i % width] = 0;
  const narrow = isByte.filter(Boolean).length;
  const [bytes, values] = [
    new Uint8Array(rows * narrow),
    new Float32Array(rows * (width - narrow)),
  ];
  for (let i = 0, byte = 0, value = 0; i < all.length; i++) {
    if (isByte[i % width]) bytes[byte++] = Number.isNaN(all[i]) ? GAP_BYTE : all[i];
    else values[value++] = all[i];
  }
  return {
    values: { values, shape: [rows, width - narrow] },
    bytes: { values: bytes, shape: [rows, narrow] },
    isByte: { values: isByte },
  };
}

export function valuesIn(file: TensorFile): Float32Array {
  const values = file.view("values", "F32");
  if (!file.shapes.has("bytes")) return values;
  const [bytes, isByte] = [file.view("bytes", "U8"), file.view("isByte", "U8")];
  const all = new Float32Array(values.length + bytes.length);
  if ((all.length / isByte.length) * isByte.filter(Boolean).length !== bytes.length) {
    throw new Problem("file-damaged");
  }
  for (let i = 0, byte = 0, value = 0; i < all.length; i++) {
    if (!isByte[i % isByte.length]) all[i] = values[value++];
    else all[i] = bytes[byte++] === GAP_BYTE ? Number.NaN : bytes[byte - 1];
  }
  return all;
}
