/** What the diagram and the panels that explain it tell each other. */

import { signal } from "@preact/signals";
import type { Address } from "../../engine/core/core.mjs";

export interface Highlight {
  /** One example's number for each unit of each column, as far as there is one to show. */
  values: (Float32Array | undefined)[];
  /** Columns from this one on show δ, and not their outputs. */
  firstDelta: number;
  /** The unit that is being worked out. */
  unit?: { column: number; unit: number };
  /** The weights that take part: those of this layer with this input, this unit, or both. */
  wires?: { layer: number; input?: number; unit?: number };
}

export const highlight = signal<Highlight | undefined>(undefined);

/** The drawing on the pad, on its way through. It takes the place of the first training example. */
export const drawnExample = signal<Float32Array[] | undefined>(undefined);

/** The parameter that the user has picked in the diagram. Picking a unit picks its bias. */
export const picked = signal<Address | undefined>(undefined);
