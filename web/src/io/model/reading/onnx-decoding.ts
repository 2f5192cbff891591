/** An ONNX file's messages as plain objects, by the schema that also writes them. */

import protobuf from "protobufjs/minimal";
import { DELIMITED, FIXED32, SCHEMA, wireTypeOf } from "../onnx-schema";
import { MOST_PARAMETERS, tooLarge } from "./steps";

interface Entry {
  key?: string;
  value?: string;
}

/** A list of floats or doubles stays as its bytes, which are those of raw data. */
export interface TensorProto {
  name?: string;
  dims: number[];
  data_type?: number;
  raw_data?: Uint8Array;
  float_data?: Uint8Array;
  double_data?: Uint8Array;
  int32_data: number[];
  int64_data: number[];
  string_data: string[];
  external_data: Entry[];
}

export interface Attribute {
  name?: string;
  f?: number;
  i?: number;
  s?: string;
  t?: TensorProto;
  floats?: Uint8Array;
  ints: number[];
}

export interface NodeProto {
  op_type?: string;
  input: string[];
  output: string[];
  attribute: Attribute[];
}

interface ValueInfo {
  name?: string;
  type?: { tensor_type?: { shape?: { dim: { dim_value?: number }[] } } };
}

export interface GraphProto {
  node: NodeProto[];
  initializer: TensorProto[];
  input: ValueInfo[];
  output: ValueInfo[];
}

interface ModelProto {
  graph?: GraphProto;
  metadata_props: Entry[];
}

/** Far above any perceptron's, and low enough that a file of tiny fields cannot fill the memory. */
const MOST_MESSAGES = 100_000;
const MOST_FIELDS = 1.2 * MOST_PARAMETERS;
const LONGEST_TEXT = 2 ** 20;

const FIELDS = new Map(
  Object.entries(SCHEMA).map(([type, fields]) => [
    type,
    new Map(Object.entries(fields).map(([name, field]) => [field[0], { name, field }])),
  ]),
);

/** Throws a plain error for any damage. */
export function decodeModel(bytes: Uint8Array): ModelProto {
  const reader = new protobuf.Reader(bytes);
  let [messages, fields] = [0, 0];
  const count = () => {
    if (++fields > MOST_FIELDS || messages > MOST_MESSAGES) throw tooLarge();
  };
  const endOfField = (outerEnd: number): number => {
    const end = reader.uint32() + reader.pos;
    if (end > outerEnd) throw new Error("A field runs past its message");
    return end;
  };

  function readValue(type: string, outerEnd: number): unknown {
    // No size or index here needs more than 32 bits, and a negative one keeps its sign.
    if (type === "int") return reader.int32();
    if (type === "float") return reader.float();
    const end = endOfField(outerEnd);
    if (type in SCHEMA) return readMessage(type, end);
    const held = bytes.subarray(reader.pos, end);
    reader.pos = end;
    return type === "string" ? new TextDecoder().decode(held.subarray(0, LONGEST_TEXT)) : held;
  }

  function readMessage(type: string, end: number): Record<string, unknown> {
    messages++;
    const message: Record<string, unknown> = {};
    for (const [name, [, , repeats]] of Object.entries(SCHEMA[type]))
      if (repeats) message[name] = [];
    /** Lists of floats that come one number at a time. */
    const loose = new Map<string, number[]>();
    while (reader.pos < end) {
      count();
      const tag = reader.uint32();
      const wire = tag & 7;
      const { name = "", field } = FIELDS.get(type)?.get(tag >>> 3) ?? {};
      const list = message[name] as unknown[];
      if (tag < 8 || wire === 3) throw new Error("Not a field of ONNX");
      if (!field) reader.skipType(wire);
      else if (field[1] === "floats" && wire === FIXED32) {
        if (!loose.has(name)) loose.set(name, []);
        loose.get(name)?.push(reader.float());
      } else if (field[1] === "int" && field[2] && wire === DELIMITED) {
        for (const last = endOfField(end); reader.pos < last; count()) list.push(reader.int32());
      } else if (wire !== wireTypeOf(field[1])) throw new Error(`${name} has another type`);
      else if (field[2]) {
        if (field[1] === "string") messages++;
        list.push(readValue(field[1], end));
      } else message[name] = readValue(field[1], end);
    }
    if (reader.pos !== end) throw new Error("A field runs past its message");
    for (const [name, list] of loose)
      message[name] = new Uint8Array(Float32Array.from(list).buffer);
    return message;
  }
  return readMessage("ModelProto", bytes.length) as unknown as ModelProto;
}
