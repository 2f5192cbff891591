/** With `permute`, input i of the network gets pixel `order[i]`. Without it the order is empty. */

import type { Model } from "./digits/model";
import type { Session } from "./session";

/** An image as the network gets it. */
export const shuffled = <Pixels extends Uint8Array | Float32Array>(
  image: Pixels,
  order: Int32Array,
): Pixels => image.map((shade, input) => image[order[input]] ?? shade) as Pixels;

/**
 * The parameters of a network that does to an ordinary image what this one does to a shuffled one.
 * Only the first layer's rows move, which is why the order of the pixels cannot matter to it.
 */
export function forOrdinaryImages(parameters: Float32Array, units: number, order: Int32Array) {
  if (order.length === 0) return parameters;
  const moved = parameters.slice();
  for (const [input, pixel] of order.entries()) {
    moved.set(parameters.subarray(input * units, (input + 1) * units), pixel * units);
  }
  return moved;
}

/** A copy of a run's network that reads ordinary images, whether or not the run shuffles them. */
export function imageModelOf({ core, run }: Session): Model {
  const architecture = run.architecture();
  const { pixelOrder } = core.encoderOf(run);
  const parameters = forOrdinaryImages(run.parameters(), architecture.widths[1], pixelOrder);
  return { architecture, parameters };
}
