/** A file does not say which network made it. These are the ones that are tried, the likeliest first. */

import { cross, range, sum } from "d3-array";
import type { Head } from "../../engine/core/core.mjs";
import { ACTIVATION_NAMES, type Activation } from "../../experiment/activations";
import type { Slip } from "./report";
import type { Layout } from "./submission";

export interface Assumption extends Pick<Head, "output" | "loss"> {
  layout: Layout;
  activations: Activation[];
  /** A slip in the output's δ, which makes it that of another loss. */
  slip?: { name: Slip; differentiated: Head["loss"] };
}

const USUAL: Activation[] = ["tanh", "sigmoid", "relu"];
/** Up to this many hidden layers, every mix of the usual activations is tried. */
const MOST_MIXED = 3;

function activationsFor(hidden: number, said: Activation[] = []): Activation[][] {
  const each = (given: Activation[]) =>
    range(hidden).map((i) => given[Math.min(i, given.length - 1)]);
  const mixes = range(hidden > MOST_MIXED ? 0 : hidden).reduce<Activation[][]>(
    (lists) => cross(lists, USUAL, (list, name) => [...list, name]),
    [[]],
  );
  const alike = [...USUAL, ...ACTIVATION_NAMES].map((name) => [name]);
  const all = [said, ...alike, ...mixes].filter(({ length }) => length > 0).map(each);
  return [...new Map(all.map((list) => [String(list), list])).values()];
}

type Ending = Pick<Assumption, "output" | "loss" | "slip">;

function endingsFor({ targets, examples }: Layout): Ending[] {
  const areShares = targets.every((target) => target >= 0 && target <= 1);
  const isOneHot =
    areShares && targets.length > examples && Math.abs(sum(targets) / examples - 1) < 1e-6;
  const missing = { name: "missing-derivative", differentiated: "cross-entropy" } as const;
  const endings: (Ending | false)[] = [
    isOneHot && { output: "softmax", loss: "cross-entropy" },
    areShares && { output: "sigmoid", loss: "cross-entropy" },
    { output: "linear", loss: "squared" },
    { output: "sigmoid", loss: "squared" },
    { output: "tanh", loss: "squared" },
    { output: "linear", loss: "absolute" },
    { output: "sigmoid", loss: "squared", slip: missing },
    { output: "tanh", loss: "squared", slip: missing },
    areShares && {
      output: "sigmoid",
      loss: "cross-entropy",
      slip: { name: "extra-derivative", differentiated: "squared" },
    },
  ];
  return endings.filter((ending) => ending !== false);
}

export const assumptionsFor = (layouts: Layout[], said?: Activation[]): Assumption[] =>
  layouts.flatMap((layout) =>
    cross(
      activationsFor(layout.widths.length - 2, said),
      endingsFor(layout),
      (activations, ending) => ({ layout, activations, ...ending }),
    ),
  );

/** What courses multiply the core's loss by: they drop the ½, or take the mean over the outputs too. */
export function scalesFor({ output, loss, layout }: Assumption): number[] {
  const outputs = layout.widths[layout.widths.length - 1];
  const whole = loss === "squared" ? [1, 2] : [1];
  return [
    ...new Set(output === "softmax" ? whole : [...whole, ...whole.map((each) => each / outputs)]),
  ];
}
