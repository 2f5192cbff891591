/** A tensor's bytes as numbers, in any of the precisions that models are saved in. */

import { float16ToFloat32 } from "npyjs";
import { Problem } from "../../../i18n/problems/models";
import { type Floats, MOST_PARAMETERS, tooLarge } from "./steps";

export interface Tensor {
  shape: readonly number[];
  /** Made only when asked for, so that a model that is refused costs no memory. */
  values(): Floats;
}

export const sizeOf = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

/** By safetensors' names: the bytes in a number, and the way from an aligned copy of them all. */
const PRECISIONS: Record<string, [number, (bytes: ArrayBuffer) => Floats]> = {
  F64: [8, (bytes) => new Float64Array(bytes)],
  F32: [4, (bytes) => new Float32Array(bytes)],
  F16: [2, (bytes) => new Float32Array(new Uint16Array(bytes)).map(float16ToFloat32)],
  BF16: [
    2,
    (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((b) => b << 16).buffer),
  ],
};

/** Throws a plain error if the bytes do not fill the shape. */
export function floatsIn(name: string, type: string, shape: readonly number[], bytes: Uint8Array) {
  if (!Object.hasOwn(PRECISIONS, type)) throw new Problem("model-type", { name, type });
  if (sizeOf(shape) > MOST_PARAMETERS) throw tooLarge();
  const [size, read] = PRECISIONS[type];
  if (bytes.length !== size * sizeOf(shape)) throw new Error(`${name} does not fill its shape`);
  return read(new Uint8Array(bytes).buffer);
}
