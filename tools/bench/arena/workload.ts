/** Turns a link into the same data and starting weights for the peers. */

import { gunzipSync } from "fflate";
import { hasImages } from "../../../web/src/experiment/settings";
import type { Batch, Workload } from "./contestant";
import { addressOf, FIELD, type Job, openSession } from "./glassnet";

/** Peers go round this many rows at most, which can only help their caches. */
const MOST_ROWS = 2560;
const IDX_HEADER = 16;

async function pixelsAt(site: string): Promise<Float32Array<ArrayBuffer>> {
  const shades: Uint8Array[] = [];
  for (let held = 0; held < MOST_ROWS * 784; held += shades[shades.length - 1].length) {
    const response = await fetch(`${site}mnist/train-${shades.length}-images.bin`);
    shades.push(gunzipSync(new Uint8Array(await response.arrayBuffer())).slice(IDX_HEADER));
  }
  const all = new Uint8Array(await new Blob(shades as BlobPart[]).arrayBuffer());
  return new Float32Array(all).map((shade) => shade / 255);
}

function gridBatch(inputs: number, outputs: number): Batch {
  const rows = inputs === 2 ? FIELD.width * FIELD.height : 1;
  const place = (i: number) => (i % 2 ? Math.floor(i / 2 / FIELD.width) : (i / 2) % FIELD.width);
  return {
    rows,
    inputs: new Float32Array(rows * inputs).map((_, i) => (12 * place(i)) / FIELD.width - 6),
    targets: new Float32Array(rows * outputs),
  };
}

export async function workloadOf(job: Job) {
  const session = await openSession(job);
  const { core, run, settings } = session;
  const widths = [...run.architecture().widths];
  const [inputs, outputs] = [widths[0], widths[widths.length - 1]];
  const count = run.countOf("train");
  const values = hasImages(settings) ? await pixelsAt(addressOf(job)) : core.valuesOf(run);
  const labels = core.targetsOf(run);
  const parameters = run.parameters();
  session.close();

  let taken = 0;
  const weights = widths.slice(1).map((units, layer) => {
    const start = taken;
    taken += (widths[layer] + 1) * units;
    return parameters.slice(start, taken - units);
  });
  const batches: Batch[] = [];
  const [size, end] = [settings.batch || count, Math.min(count, MOST_ROWS)];
  for (let first = 0; first < end; first += size) {
    const rows = Math.min(size, end - first);
    const targets = new Float32Array(rows * outputs).map((_, i) => {
      const label = labels[first + Math.floor(i / outputs)];
      return outputs === 1 ? 2 * label - 1 : Number(label === i % outputs);
    });
    batches.push({ rows, targets, inputs: values.slice(first * inputs, (first + rows) * inputs) });
  }

  // The multiply-adds of one example: three products a layer, but two in the first, where a zero
  // input needs none.
  const inked = values.reduce((sum, value) => sum + Number(value !== 0), 0) / values.length;
  const products = (layer: number) => (layer === 0 ? 2 * inked : 3);
  const multiplyAdds = weights.reduce((sum, each, layer) => sum + each.length * products(layer), 0);
  const work: Workload = { settings, widths, weights, batches, grid: gridBatch(inputs, outputs) };
  return { work, count, multiplyAdds };
}
