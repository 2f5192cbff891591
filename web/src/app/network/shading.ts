/** From weights, or their gradients, to strengths between −1 and 1. */

import type { WeightMap } from "../../engine/core/core.mjs";

export interface Shading {
  valuesIn(map: WeightMap): Float32Array;
  ofLine(value: number): number;
  ofHeatMap(map: WeightMap): Float32Array;
}

export function largestSize(values: Float32Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** Lines share one fixed scale, so that growth shows. A wide layer's small weights get their own. */
const WEIGHTS: Shading = {
  valuesIn: (map) => map.values,
  ofLine: (weight) => weight / (Math.abs(weight) + 2),
  ofHeatMap({ values }) {
    // Plain loops, since a callback would put each of its thousands of numbers on the heap.
    let squares = 0;
    for (let i = 0; i < values.length; i++) squares += values[i] * values[i];
    const scale = 0.4 / Math.sqrt(squares / values.length);
    const strengths = values.slice();
    for (let i = 0; i < values.length; i++) strengths[i] *= scale;
    return strengths;
  },
};

/** Gradients differ by powers of ten between layers, so this many below the largest still show. */
export const GRADIENT_DECADES = 6;

export function shadingFor(maps: WeightMap[]): Shading {
  if (!maps[0]?.gradients.length) return WEIGHTS;
  const largest = Math.max(...maps.map((map) => largestSize(map.gradients)));
  const ofLine = (gradient: number) => {
    const height = 1 + Math.log10(Math.abs(gradient) / largest) / GRADIENT_DECADES;
    return height > 0 ? 0.8 * Math.sign(gradient) * height ** 2 : 0;
  };
  return {
    valuesIn: (map) => map.gradients,
    ofLine,
    ofHeatMap: (map) => map.gradients.map(ofLine),
  };
}
