/** A network as the core describes it: one list of layers for the diagram, tables and exporters. */

import type { Address, Architecture, NetworkInfo, Tensor } from "./core/core.mjs";
import type { Core } from "./module";

export type Network = Architecture & NetworkInfo;
type Layers = Pick<NetworkInfo, "layers">;

export const describe = (core: Core, architecture: Architecture): Network => ({
  ...architecture,
  ...core.describe(architecture),
});

/** The depths that have a layer of this kind, such as "skip". */
export const depthsWith = ({ layers }: Layers, kind: string): number[] =>
  layers.filter((layer) => layer.kind === kind).map(({ depth }) => depth);

/** The weights and the biases at each depth. */
export const denseTensors = ({ layers }: Layers): Tensor[][] =>
  layers.filter(({ kind }) => kind === "dense").map(({ tensors }) => tensors);

/** A view of its part of a list in logical order. */
export const valuesIn = <List extends Float32Array | Uint8Array>(
  list: List,
  { first, rows, columns }: Tensor,
): List => list.subarray(first, first + rows * columns) as List;

/** Its position in logical order. */
export function indexOf(network: Layers, { layer, input, unit }: Address): number {
  const [weights, biases] = denseTensors(network)[layer];
  return (input < weights.rows ? weights.first + input * weights.columns : biases.first) + unit;
}

/** A bias has no input, and nor have a normalisation's γ and β. */
export type Place = Omit<Address, "input"> & { input?: number; ofNorm?: "gamma" | "beta" };

/** The reverse, once added classes have left the last layer with this many outputs. */
export function placeOf(network: Layers, index: number, outputs: number): Place {
  const dense = denseTensors(network);
  const layer = dense.findLastIndex(([{ first }]) => first <= index);
  const [{ first, rows, columns }] = dense[layer];
  const units = layer === dense.length - 1 ? outputs : columns;
  const input = Math.floor((index - first) / units);
  const unit = (index - first) % units;
  if (input > rows) return { layer, unit, ofNorm: input === rows + 1 ? "gamma" : "beta" };
  return { layer, unit, input: input < rows ? input : undefined };
}
