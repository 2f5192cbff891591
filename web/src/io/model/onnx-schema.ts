/**
 * The messages and fields of ONNX's onnx.proto that a perceptron needs (the ONNX project,
 * Apache-2.0). protobufjs compiles a schema with `new Function`, which the page's policy forbids, so
 * this walks the schema and leaves the wire format to its Writer.
 */

import protobuf from "protobufjs/minimal";

/** The type "floats" is a packed list of floats or doubles, which is kept as its bytes. */
type Field = [number: number, type: string, repeats?: true];

export const SCHEMA: Record<string, Record<string, Field>> = {
  ModelProto: {
    ir_version: [1, "int"],
    producer_name: [2, "string"],
    graph: [7, "GraphProto"],
    opset_import: [8, "OperatorSetIdProto", true],
    metadata_props: [14, "StringStringEntryProto", true],
  },
  OperatorSetIdProto: { domain: [1, "string"], version: [2, "int"] },
  StringStringEntryProto: { key: [1, "string"], value: [2, "string"] },
  GraphProto: {
    node: [1, "NodeProto", true],
    name: [2, "string"],
    initializer: [5, "TensorProto", true],
    input: [11, "ValueInfoProto", true],
    output: [12, "ValueInfoProto", true],
  },
  NodeProto: {
    input: [1, "string", true],
    output: [2, "string", true],
    op_type: [4, "string"],
    attribute: [5, "AttributeProto", true],
  },
  AttributeProto: {
    name: [1, "string"],
    f: [2, "float"],
    i: [3, "int"],
    s: [4, "string"],
    t: [5, "TensorProto"],
    floats: [7, "floats"],
    ints: [8, "int", true],
  },
  TensorProto: {
    dims: [1, "int", true],
    data_type: [2, "int"],
    float_data: [4, "floats"],
    int32_data: [5, "int", true],
    string_data: [6, "string", true],
    int64_data: [7, "int", true],
    name: [8, "string"],
    raw_data: [9, "bytes"],
    double_data: [10, "floats"],
    external_data: [13, "StringStringEntryProto", true],
  },
  ValueInfoProto: { name: [1, "string"], type: [2, "TypeProto"] },
  TypeProto: { tensor_type: [1, "TypeProto.Tensor"] },
  "TypeProto.Tensor": { elem_type: [1, "int"], shape: [2, "TensorShapeProto"] },
  TensorShapeProto: { dim: [1, "TensorShapeProto.Dimension", true] },
  "TensorShapeProto.Dimension": { dim_value: [1, "int"], dim_param: [2, "string"] },
};

/** Of TensorProto.DataType. */
export const FLOAT = 1;

type Value = number | string | Uint8Array | Message;
export interface Message {
  [field: string]: Value | Value[];
}

export const [VARINT, DELIMITED, FIXED32] = [0, 2, 5];

export const wireTypeOf = (type: string): number =>
  type === "int" ? VARINT : type === "float" ? FIXED32 : DELIMITED;

function write(writer: protobuf.Writer, type: string, message: Message): protobuf.Writer {
  for (const [name, given] of Object.entries(message)) {
    const [number, fieldType] = SCHEMA[type][name];
    for (const value of Array.isArray(given) ? given : [given]) {
      writer.uint32((number << 3) | wireTypeOf(fieldType));
      if (fieldType === "float") writer.float(Number(value));
      else if (typeof value === "number") writer.int64(value);
      else if (typeof value === "string") writer.string(value);
      else if (value instanceof Uint8Array) writer.bytes(value);
      else write(writer.fork(), fieldType, value).ldelim();
    }
  }
  return writer;
}

export const encodeModel = (model: Message): Uint8Array<ArrayBuffer> =>
  new Uint8Array(write(protobuf.Writer.create(), "ModelProto", model).finish());
