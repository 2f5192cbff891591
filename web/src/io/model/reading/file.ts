/** Tells a model's format by its contents, and reads it, or says why not and what to save in its place. */

import { readPatch } from "../../../experiment/resolve";
import { unpackTensors } from "../../../experiment/tensors";
import { codeOf } from "../../../i18n/problems";
import { Problem } from "../../../i18n/problems/models";
import { readArrays } from "../../arrays";
import { listZip } from "../../zip";
import { foreignFormatOf, isSafetensors, MODEL_MEGABYTES } from "../formats";
import { NETWORK_KEYS } from "../safetensors";
import { floatsIn, type Tensor } from "./floats";
import { readNamedTensors } from "./named-tensors";
import { companionOf } from "./onnx-constants";
import { decodeModel } from "./onnx-decoding";
import { readGraph } from "./onnx-graph";
import { MOST_PARAMETERS, type ModelFile, tooLarge } from "./steps";

/** Finds a file beside the model by its name. */
export type Neighbours = (name: string) => Promise<File | undefined>;

/** Room for the names of a table's columns and classes, which ours keep there. */
const LONGEST_HEADER = 4 * 2 ** 20;

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

function checkSize({ name, size }: Pick<File, "name" | "size">): void {
  if (size > MODEL_MEGABYTES * 2 ** 20) {
    throw new Problem("file-too-large", { name, limit: MODEL_MEGABYTES });
  }
}

/** What `metadataFor` wrote, if the file is one of ours. */
function ownFacts(
  metadata: Record<string, string | undefined>,
): Pick<ModelFile, "own" | "classes"> {
  const { inputs, classes, network } = metadata;
  if (inputs === undefined || classes === undefined || !("target" in metadata)) return {};
  const pairs = [...new URLSearchParams(network)];
  const own = readPatch(pairs.filter(([key]) => NETWORK_KEYS.some((known) => known === key)));
  return { own, classes: (JSON.parse(classes) as unknown[]).map(String) };
}

async function readSafetensors(file: File): Promise<ModelFile> {
  const headerLength = new DataView(await file.slice(0, 8).arrayBuffer()).getUint32(0, true);
  if (headerLength > file.size) throw new Error("The header is longer than the file");
  // No number takes more than eight bytes, so a larger file need not be read to be refused.
  const isHuge = file.size > 9 * MOST_PARAMETERS + LONGEST_HEADER;
  if (headerLength > LONGEST_HEADER) throw tooLarge();
  const packed = unpackTensors(await bytesOf(isHuge ? file.slice(0, 8 + headerLength) : file));
  const tensors = [...packed.shapes].map(([name, shape]): [string, Tensor] => {
    const values = () => floatsIn(name, packed.types.get(name) ?? "", shape, packed.bytesOf(name));
    return [name, { shape, values }];
  });
  const model = { ...readNamedTensors(new Map(tensors)), ...ownFacts(packed.metadata) };
  return model.own
    ? { ...model, readings: model.readings.slice(0, 1), dividesPixels: true }
    : model;
}

async function readNpz(file: File): Promise<ModelFile> {
  const { numbers, unread } = await readArrays(file);
  for (const [name, type] of unread) throw new Problem("array-type", { name, type });
  const tensors = [...numbers].map(([name, { shape, values }]): [string, Tensor] => [
    name,
    { shape, values: () => (values instanceof Float32Array ? values : Float64Array.from(values)) },
  ]);
  return readNamedTensors(new Map(tensors));
}

async function readOnnx(file: File, neighbours: Neighbours): Promise<ModelFile> {
  const { graph, metadata_props } = decodeModel(await bytesOf(file));
  if (!graph) throw new Error("There is no graph");
  const companions = new Map<string, Uint8Array>();
  let size = file.size;
  for (const name of new Set(graph.initializer.flatMap((tensor) => companionOf(tensor) ?? []))) {
    const companion = await neighbours(name);
    if (!companion) throw new Problem("model-companion", { name, model: file.name });
    size += companion.size;
    checkSize({ name: companion.name, size });
    companions.set(name, await bytesOf(companion));
  }
  const { features = ["x", "y"], ...model } = readGraph(graph, companions);
  const facts = ownFacts(
    Object.fromEntries(metadata_props.map(({ key, value }) => [key, value ?? ""])),
  );
  return {
    ...model,
    ...facts,
    ...(facts.own && { own: { ...facts.own, features } }),
  };
}

export async function readModel(file: File, neighbours: Neighbours): Promise<ModelFile> {
  checkSize(file);
  const { name } = file;
  const start = String.fromCharCode(...(await bytesOf(file.slice(0, 64))));
  const isZip = start.startsWith("PK\x03\x04");
  const members = isZip ? (await listZip(file)).map((member) => member.name) : [];
  const format = foreignFormatOf({ name: name.toLowerCase(), start, members });
  if (format) throw new Problem("model-format", { name, format });
  try {
    if (isZip || start.startsWith("\x93NUMPY")) return await readNpz(file);
    return await (isSafetensors(start) ? readSafetensors(file) : readOnnx(file, neighbours));
  } catch (error) {
    const isDamage = ["unexpected", "file-damaged"].includes(codeOf(error));
    throw isDamage ? new Problem("model-damaged", { name }) : error;
  }
}
