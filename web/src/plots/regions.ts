/**
 * Which class wins where, and the borders between them, by marching squares. A border is left as
 * loose segments: joining them into rings, as d3-contour does, took most of a frame's drawing.
 */

import type { Field } from "../engine/queries/results";

export interface Regions {
  width: number;
  /** For each cell, the class that wins, and its lead over the next, from 0 to about 1. */
  winners: Uint8Array;
  leads: Float32Array;
}

/** `offValue` is what an output gives for another class. */
export function regionsOf({ width, height, values }: Field, offValue: number): Regions {
  const cells = width * height;
  const outputs = values.length / cells;
  const winners = new Uint8Array(cells);
  const leads = new Float32Array(cells);
  for (let cell = 0; cell < cells; cell++) {
    // A lone output speaks for class 1, and its mirror image for class 0.
    let best = outputs === 1 ? 1 + offValue - values[cell] : values[cell * outputs];
    let second = Number.NEGATIVE_INFINITY;
    for (let label = 1; label < Math.max(outputs, 2); label++) {
      const value = values[outputs === 1 ? cell : cell * outputs + label];
      if (value > best) {
        second = best;
        best = value;
        winners[cell] = label;
      } else if (value > second) second = value;
    }
    leads[cell] = (best - second) / (1 - offValue) || 0;
  }
  return { width, winners, leads };
}

/** In cells, from the first cell's centre. */
export type Place = readonly [across: number, up: number];

export interface Square {
  /** The four cells at its corners, in order around it. */
  corners: { label: number; place: Place }[];
  /** Where the winner changes on the side from each corner to the next, if it does. */
  crossings: (Place | undefined)[];
  /** Where its pieces of border meet. */
  middle: Place;
}

function squareAt({ width, winners, leads }: Regions, first: number): Square {
  const cells = [first, first + 1, first + width + 1, first + width];
  const places = cells.map((cell): Place => [cell % width, Math.floor(cell / width)]);
  const middle: [number, number] = [0, 0];
  let count = 0;
  const crossings = cells.map((cell, i): Place | undefined => {
    const next = cells[(i + 1) % 4];
    if (winners[cell] === winners[next]) return undefined;
    const share = leads[cell] / (leads[cell] + leads[next]) || 0;
    const [from, to] = [places[i], places[(i + 1) % 4]];
    const place: Place = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    count++;
    for (const axis of [0, 1]) middle[axis] += (place[axis] - middle[axis]) / count;
    return place;
  });
  const corners = cells.map((cell, i) => ({ label: winners[cell], place: places[i] }));
  return { corners, crossings, middle };
}

/** The squares between four neighbouring cells that a border passes through. */
export function borderSquares(regions: Regions): Square[] {
  const { width, winners } = regions;
  const squares: Square[] = [];
  for (let row = 0; row < winners.length - width; row += width) {
    for (let cell = row; cell < row + width - 1; cell++) {
      const label = winners[cell];
      const isWhole =
        winners[cell + 1] === label &&
        winners[cell + width] === label &&
        winners[cell + width + 1] === label;
      if (!isWhole) squares.push(squareAt(regions, cell));
    }
  }
  return squares;
}
