/** What is picked or pointed at, which the cards and panels tell each other. None of it is stored. */

import { signal } from "@preact/signals";
import type { Address } from "../engine/core/core.mjs";
import type { Spot } from "../engine/queries/landscape";
import type { Cell, Field } from "../engine/queries/results";
import type { Stage } from "../experiment/view";
import { perWorkbench } from "../workbench";

export interface Highlight {
  /** One example's number for each unit of each column, as far as there is one to show. */
  values: (Float32Array | undefined)[];
  /** That example in the data's own units. */
  example: { raw: Float32Array; targets: Float32Array };
  /** Columns from this one on show δ, and not their outputs. */
  firstDelta: number;
  /** The unit that is being worked out. */
  unit?: { column: number; unit: number };
  /** The weights that take part: those of this layer with this input, this unit, or both. */
  wires?: { layer: number; input?: number; unit?: number };
  /** The stage of Step by step, which says which way the numbers flow. */
  stage: Stage;
}

export type Tool = "point" | "spray" | "erase";

export const selectionOf = perWorkbench(({ watch, run, playing }) => {
  const selection = {
    tool: signal<Tool>("point"),
    brushLabel: signal(0),
    highlight: signal<Highlight | undefined>(undefined),
    /** The drawing on the pad, on its way through. It takes the place of the first training example. */
    drawnExample: signal<Float32Array[] | undefined>(undefined),
    /** The parameter that the user has picked in the diagram. Picking a unit picks its bias. */
    picked: signal<Address | undefined>(undefined),
    /** The cell of the confusion matrix whose examples are picked out. */
    selectedCell: signal<Cell | undefined>(undefined),
    /** The point of the loss landscape whose network the Result card shows in place of the run's. */
    visited: signal<{ name: string; spot: Spot } | undefined>(undefined),
    /** One unit's field, from −1 to 1, which the large plot shows in place of the network's output. */
    spotlight: signal<{ name: string; field: Field } | undefined>(undefined),
  };
  watch(() => {
    // Both are of rows that another run may lack.
    if (run.value) selection.selectedCell.value = selection.highlight.value = undefined;
  });
  watch(() => {
    if (playing.value) selection.picked.value = undefined;
  });
  return selection;
});
