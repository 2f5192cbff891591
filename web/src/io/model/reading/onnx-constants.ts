/** The values in an ONNX graph that do not depend on its input: weights, and whatever is made of them. */

import { Problem } from "../../../i18n/problems/models";
import { transposed } from "../layers";
import { floatsIn, sizeOf, type Tensor } from "./floats";
import type { Attribute, GraphProto, NodeProto, TensorProto } from "./onnx-decoding";
import { applied, isElementwise } from "./operators";
import { type Floats, MOST_PARAMETERS, tooLarge } from "./steps";

/** Of TensorProto.DataType. */
const TYPES: Record<number, string> = {
  1: "F32",
  2: "U8",
  3: "I8",
  6: "I32",
  7: "I64",
  10: "F16",
  11: "F64",
  16: "BF16",
};

/** They change how an example's values are arranged or stored, and neither the values nor their order. */
export const PASSES_ON = /^(Identity|Cast|CastLike|Dropout|Flatten|Reshape|Squeeze|Unsqueeze)$/;

export const attributeOf = (node: NodeProto, name: string): Attribute | undefined =>
  node.attribute.find((each) => each.name === name);

export const unsupported = (operator: string): Problem =>
  new Problem("model-operator", { name: operator });

/** The files beside the model, by name, which hold the tensors that it does not. */
export type Companions = ReadonlyMap<string, Uint8Array>;

const entryOf = ({ external_data }: TensorProto, name: string): string | undefined =>
  external_data.find(({ key }) => key === name)?.value;

/** Without any folder, so that a model can name nothing but its neighbours. */
export const companionOf = (tensor: TensorProto): string | undefined =>
  entryOf(tensor, "location")?.split(/[/\\]/).at(-1);

function bytesOf(tensor: TensorProto, companions: Companions): Uint8Array | undefined {
  const name = companionOf(tensor);
  if (name === undefined) return tensor.raw_data ?? tensor.float_data ?? tensor.double_data;
  const start = Number(entryOf(tensor, "offset") ?? 0);
  return companions
    .get(name)
    ?.subarray(start, start + Number(entryOf(tensor, "length") ?? Infinity));
}

function valuesOf(tensor: TensorProto, companions: Companions): Floats {
  const { name = "", dims, data_type = 0, int32_data, int64_data } = tensor;
  const type = TYPES[data_type] ?? String(data_type);
  const bytes = bytesOf(tensor, companions);
  if (type === "I64" || type === "I32") {
    if (!bytes) return Float64Array.from([...int32_data, ...int64_data]);
    if (sizeOf(dims) > MOST_PARAMETERS || bytes.length > 8 * sizeOf(dims)) throw tooLarge();
    const { buffer } = new Uint8Array(bytes);
    const integers = type === "I64" ? new BigInt64Array(buffer) : new Int32Array(buffer);
    return Float64Array.from<bigint | number>(integers, Number);
  }
  // Half precision without raw data has each number's bits in an integer.
  return floatsIn(name, type, dims, bytes ?? new Uint8Array(Uint16Array.from(int32_data).buffer));
}

interface Constant extends Pick<Tensor, "shape"> {
  values: Floats;
}

/** Each is worked out when it is first asked for. */
export function constantsOf(graph: GraphProto, companions: Companions): (name: string) => Constant {
  const stored = new Map(graph.initializer.map((tensor) => [tensor.name, tensor]));
  const makers = new Map(graph.node.map((node) => [node.output[0], node]));
  const known = new Map<string, Constant>();
  let held = 0;

  const fromProto = (tensor: TensorProto): Constant => {
    const values = valuesOf(tensor, companions);
    if (values.length !== sizeOf(tensor.dims)) throw new Error("A tensor does not fill its shape");
    return { shape: tensor.dims, values };
  };

  function madeBy(node: NodeProto): Constant {
    const { op_type: operator = "", input } = node;
    if (operator === "Constant") {
      const [{ t, f, i, floats, ints }] = node.attribute;
      if (t) return fromProto(t);
      const single = f ?? i;
      const values = single === undefined ? floatsAmong(floats, ints) : Float64Array.of(single);
      return { shape: [values.length], values };
    }
    if (PASSES_ON.test(operator)) {
      const { shape, values } = constant(input[0]);
      return { shape: /Cast|Identity/.test(operator) ? shape : [values.length], values };
    }
    if (operator === "Transpose" && attributeOf(node, "perm")?.ints[0] !== 0) {
      const { shape, values } = constant(input[0]);
      if (shape.length === 2)
        return { shape: shape.toReversed(), values: transposed(values, shape[0]) };
    }
    if (!isElementwise(operator)) throw unsupported(operator);
    const inputs = input.map(constant);
    const values = applied(
      operator,
      inputs.map((each) => each.values),
    );
    const longest = inputs.find((each) => each.values.length === values?.length);
    if (!values || !longest) throw unsupported(operator);
    return { shape: longest.shape, values };
  }

  function constant(name: string): Constant {
    const old = known.get(name);
    if (old) return old;
    const tensor = stored.get(name);
    const made = tensor ? fromProto(tensor) : madeBy(makers.get(name) as NodeProto);
    // A weight may be stored, cast and transposed.
    held += made.values.length;
    if (held > 4 * MOST_PARAMETERS) throw tooLarge();
    known.set(name, made);
    return made;
  }
  return constant;
}

/** An attribute's list of floats, or else of integers. */
export const floatsAmong = (floats?: Uint8Array, ints: number[] = []): Floats =>
  floats ? floatsIn("", "F32", [floats.length / 4], floats) : Float64Array.from(ints);
