/** NumPy's files: one array in a .npy, or several in a .npz. */

import { parse } from "npyjs";
import { Problem } from "../i18n/problems/archives";
import { openZip } from "./zip";

export const ARRAY_MEGABYTES = 400;

export type Numbers =
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array;

export interface NumberArray {
  shape: number[];
  /** As NumPy writes it, less the byte order: "f4", "i8", "u1", "b1". */
  type: string;
  /** The last index runs fastest. Float16 has become float32, 64-bit integers float64, and booleans bytes. */
  values: Numbers;
}

export interface Arrays {
  /** In the file's order. A .npy's one array has the file's name, less its ending. */
  numbers: Map<string, NumberArray>;
  texts: Map<string, string[]>;
  /** The type of each array that is neither, such as "|O" for pickled objects. */
  unread: Map<string, string>;
}

const NUMBERS = /^[<|]([iu][1248]|f[248]|b1)$/;
const TEXT = /^<U[1-9]\d*$/;
const MOST_TEXT_BYTES = 2 ** 18;
const MOST_DIMENSIONS = 32;

/** From Fortran's order, in which the first index runs fastest. */
function inRowOrder<Values extends Numbers | string[]>(values: Values, shape: number[]): Values {
  const ordered = values.slice() as Values;
  const strides = shape.map((_, axis) => shape.slice(0, axis).reduce((a, b) => a * b, 1));
  const index = shape.map(() => 0);
  for (let to = 0, from = 0; to < values.length; to++) {
    ordered[to] = values[from];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      from += strides[axis];
      if (++index[axis] < shape[axis]) break;
      from -= shape[axis] * strides[axis];
      index[axis] = 0;
    }
  }
  return ordered;
}

function widened(integers: BigInt64Array | BigUint64Array): Float64Array {
  const values = new Float64Array(integers.buffer, integers.byteOffset, integers.length);
  for (let i = 0; i < values.length; i++) values[i] = Number(integers[i]);
  return values;
}

/** Throws a plain error for any damage. It uses up `bytes`, which must fill their buffer. */
function addArray(arrays: Arrays, name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  const found = /^\x93NUMPY.*?'descr'\s*:\s*(?:'([^']+)'|\[)/s.exec(start);
  if (!found) throw new Error();
  const type = found[1] ?? "record";
  if (!NUMBERS.test(type) && !(TEXT.test(type) && bytes.length <= MOST_TEXT_BYTES)) {
    arrays.unread.set(name, type);
    return;
  }
  // Read as bytes, booleans take an eighth of the memory that the library would give them.
  if (type === "|b1") bytes[start.indexOf(type) + 1] = "u".charCodeAt(0);
  const { data, shape, fortranOrder } = parse(bytes.buffer);
  const isWide = data instanceof BigInt64Array || data instanceof BigUint64Array;
  const given = isWide ? widened(data) : (data as Numbers | string[]);
  const isShape = shape.every((side) => Number.isSafeInteger(side) && side >= 0);
  const count = shape.reduce((a, b) => a * b, 1);
  if (!isShape || shape.length > MOST_DIMENSIONS || count !== given.length) throw new Error();
  const values = fortranOrder ? inRowOrder(given, shape) : given;
  if (Array.isArray(values)) arrays.texts.set(name, values);
  else arrays.numbers.set(name, { shape, type: type.slice(1), values });
}

/** Refuses a file that is damaged, too large, or without any array of numbers. */
export async function readArrays(file: File): Promise<Arrays> {
  if (file.size > ARRAY_MEGABYTES * 2 ** 20) {
    throw new Problem("file-too-large", { name: file.name, limit: ARRAY_MEGABYTES });
  }
  const read = async () => new Uint8Array(await file.arrayBuffer());
  const members =
    (await file.slice(0, 2).text()) === "PK"
      ? (await openZip(file, ARRAY_MEGABYTES)).filter(({ name }) => name.endsWith(".npy"))
      : [{ name: file.name, read }];
  const arrays: Arrays = { numbers: new Map(), texts: new Map(), unread: new Map() };
  for (const member of members) {
    const bytes = await member.read();
    try {
      addArray(arrays, member.name.replace(/\.np[yz]$/i, ""), bytes);
    } catch {
      throw new Problem("array-damaged", { name: file.name });
    }
  }
  if (arrays.numbers.size > 0) return arrays;
  for (const [name, type] of arrays.unread) throw new Problem("array-type", { name, type });
  throw new Problem("no-arrays", { name: file.name });
}

/** Such as "x_train 60000×28×28, y_train 60000", for a message about a file that is of no use. */
export const describeArrays = ({ numbers }: Arrays): string =>
  [...numbers]
    .slice(0, 6)
    .map(([name, { shape }]) => `${name.slice(0, 30)} ${shape.join("×") || 1}`)
    .join(", ") + (numbers.size > 6 ? ", …" : "");
