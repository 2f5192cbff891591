/** Saved files: a link's keys and payload, with the run's progress, in a safetensors container. */

import * as v from "valibot";
import { Problem } from "../i18n/problems";
import { hashOf } from "./assets";
import { checkVersion, FORMAT_VERSION, fromKeys, toKeys } from "./keys";
import { joinPairs } from "./link";
import { packPayload, unpackPayload } from "./payload";
import { orDamaged, packTensors, type Tensor, type TensorFile, unpackTensors } from "./tensors";
import { ENGINE, type HistoryRecord, type Progress, type Work } from "./work";

export const FILE_EXTENSION = ".glassnet";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Counters = v.object({
  position: v.object({ step: count, epoch: count, batch: count }),
  optimizerSteps: count,
  cursor: count,
  bestLoss: v.number(),
  bestEpoch: count,
  bestRestored: v.boolean(),
});

/** A row of the history: these ten numbers, then each layer's weight size and gradient size. */
const FIXED_COLUMNS = 10;

function toRow(record: HistoryRecord): number[] {
  const { step, epoch, batch } = record.position;
  const scores = [record.train, record.validation, record.test].flatMap((s) => [s.loss, s.quality]);
  const sizes = [...record.weightSize, ...record.gradientSize];
  return [step, epoch, batch, record.epochs, ...scores, ...sizes];
}

function fromRow(row: Float64Array): HistoryRecord {
  const [step, epoch, batch, epochs] = row;
  const score = (at: number) => ({ loss: row[at], quality: row[at + 1] });
  const sizes = new Float32Array(row.subarray(FIXED_COLUMNS));
  return {
    position: { step, epoch, batch },
    epochs,
    train: score(4),
    validation: score(6),
    test: score(8),
    weightSize: sizes.slice(0, sizes.length / 2),
    gradientSize: sizes.slice(sizes.length / 2),
  };
}

function progressTensors(progress: Progress): Record<string, Tensor> {
  const rows = progress.history.map(toRow);
  return {
    history: { values: new Float64Array(rows.flat()), shape: [rows.length, rows[0]?.length ?? 0] },
    parameters: { values: progress.parameters },
    optimizerMean: { values: progress.optimizerMean },
    optimizerSquare: { values: progress.optimizerSquare },
    bestParameters: { values: progress.bestParameters },
    order: { values: progress.order },
    streams: { values: progress.streams },
  };
}

function readProgress(file: TensorFile, counters: string, work: Work): Progress {
  const history = file.get("history", "F64");
  const width = FIXED_COLUMNS + 2 * (work.experiment.settings.hidden.length + 1);
  if (history.length % width !== 0) throw new Problem("file-damaged");
  return {
    ...v.parse(Counters, JSON.parse(counters)),
    parameters: file.get("parameters", "F32"),
    optimizerMean: file.get("optimizerMean", "F32"),
    optimizerSquare: file.get("optimizerSquare", "F32"),
    bestParameters: file.get("bestParameters", "F32"),
    order: file.get("order", "I32"),
    // Only the engine that wrote the random streams can read them.
    streams: work.engine === ENGINE ? file.get("streams", "U8") : new Uint8Array(),
    history: Array.from({ length: history.length / width }, (_, row) =>
      fromRow(history.subarray(row * width, (row + 1) * width)),
    ),
  };
}

const checksumOf = (tensors: Record<string, Tensor>): string => hashOf(packTensors({}, tensors));

function tensorsOf(payload: Uint8Array, progress?: Progress): Record<string, Tensor> {
  return { ...(progress && progressTensors(progress)), payload: { values: payload } };
}

export function writeFile(work: Work): Uint8Array<ArrayBuffer> {
  const { pairs, payload } = toKeys(work, true);
  const tensors = tensorsOf(packPayload(payload), work.progress);
  const metadata = {
    format: "glassnet",
    version: String(FORMAT_VERSION),
    keys: joinPairs(pairs),
    checksum: checksumOf(tensors),
    ...(work.progress && { progress: JSON.stringify(v.parse(Counters, work.progress)) }),
  };
  return packTensors(metadata, tensors);
}

export const isSavedFile = (bytes: Uint8Array): boolean =>
  /"format": ?"glassnet"/.test(new TextDecoder().decode(bytes.subarray(8, 64)));

export function readFile(bytes: Uint8Array): Work {
  if (!isSavedFile(bytes)) throw new Problem("not-a-saved-file");
  const file = unpackTensors(bytes);
  const { version = "", keys, checksum, progress: counters } = file.metadata;
  checkVersion(version);
  return orDamaged(() => {
    const payload = file.get("payload", "U8");
    const work = fromKeys(new URLSearchParams(keys), unpackPayload(payload));
    const progress = counters ? readProgress(file, counters, work) : undefined;
    const stored = progress && { ...progress, streams: file.get("streams", "U8") };
    if (checksumOf(tensorsOf(payload, stored)) !== checksum) throw new Problem("file-damaged");
    return progress ? { ...work, progress } : work;
  });
}
