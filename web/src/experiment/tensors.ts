/**
 * The safetensors container: eight bytes of length, a JSON header, then the arrays. Saved files,
 * assets and exported models all use it.
 */

import { Problem } from "../i18n/problems";

const TYPES = { F64: Float64Array, F32: Float32Array, I32: Int32Array, U8: Uint8Array };
type TypeName = keyof typeof TYPES;
const TYPE_NAMES = Object.keys(TYPES) as TypeName[];

export interface Tensor {
  values: Float64Array | Float32Array | Int32Array | Uint8Array;
  /** A flat list if left out. */
  shape?: readonly number[];
}

export function packTensors(
  metadata: Record<string, string>,
  tensors: Record<string, Tensor>,
): Uint8Array<ArrayBuffer> {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  for (const [name, { values, shape = [values.length] }] of Object.entries(tensors)) {
    const dtype = TYPE_NAMES.find((type) => values instanceof TYPES[type]);
    header[name] = { dtype, shape, data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  let at = 8 + Math.ceil(json.length / 8) * 8;
  const bytes = new Uint8Array(at + end).fill(0x20, 8, at);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(at - 8), true);
  bytes.set(json, 8);
  for (const { values } of Object.values(tensors)) {
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), at);
    at += values.byteLength;
  }
  return bytes;
}

/** Runs a reader of a file's contents, and reports whatever trips it as damage. */
export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("file-damaged");
  }
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: number[];
}

// Checked by hand, since a schema library here would be part of every first visit, twice.
export const isText = (value: unknown): boolean => typeof value === "string";
const isSize = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
const isEntry = ({ dtype, shape, data_offsets: range }: Entry): boolean =>
  isText(dtype) && shape.every(isSize) && range.length === 2 && range.every(isSize);

type ArrayOf<Type extends TypeName> = InstanceType<(typeof TYPES)[Type]>;

export interface TensorFile {
  metadata: Record<string, string | undefined>;
  shapes: Map<string, number[]>;
  types: Map<string, string>;
  /** A copy of one array. Throws unless the file has it, whole and of this type. */
  get<Type extends TypeName>(name: string, type: Type): ArrayOf<Type>;
  /** The same for reading only, with no copy where the array's place in memory allows. */
  view<Type extends TypeName>(name: string, type: Type): ArrayOf<Type>;
  /** As they lie in the file, whatever their type, and fewer if it is cut short. */
  bytesOf(name: string): Uint8Array<ArrayBuffer>;
}

export function unpackTensors(bytes: Uint8Array): TensorFile {
  return orDamaged(() => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const start = 8 + Number(view.getBigUint64(0, true));
    const json = JSON.parse(new TextDecoder().decode(bytes.subarray(8, start)));
    const { __metadata__, ...rest } = json;
    const metadata = __metadata__ ?? {}; // MLX writes null
    const entries: Record<string, Entry> = rest;
    const isSound = Object.values(metadata).every(isText) && Object.values(entries).every(isEntry);
    if (!isSound) throw new Problem("file-damaged");
    const bytesOf = (name: string) => {
      const [from, to] = entries[name].data_offsets;
      return bytes.subarray(start + from, start + to) as Uint8Array<ArrayBuffer>;
    };
    const array = <Type extends TypeName>(name: string, type: Type, mustCopy: boolean) =>
      orDamaged(() => {
        const { dtype, shape } = entries[name];
        const size = TYPES[type].BYTES_PER_ELEMENT;
        const count = shape.reduce((product, side) => product * side, 1);
        const held = bytesOf(name);
        if (dtype !== type || held.length !== count * size) throw new Problem("file-damaged");
        const own = mustCopy || held.byteOffset % size > 0 ? new Uint8Array(held) : held;
        return new TYPES[type](own.buffer, own.byteOffset, count) as ArrayOf<Type>;
      });
    return {
      metadata,
      shapes: new Map(Object.entries(entries).map(([name, { shape }]) => [name, shape])),
      types: new Map(Object.entries(entries).map(([name, { dtype }]) => [name, dtype])),
      bytesOf,
      get: (name, type) => array(name, type, true),
      view: (name, type) => array(name, type, false),
    };
  });
}
