/**
 * The notation of Step by step, in which a symbol has one meaning: x is the network's input, a⁽ˡ⁾ the
 * output of hidden layer l, ŷ the network's output, and y the target.
 */

import { raised } from "../../i18n/numbers";
import type { Course } from "./route";

/** Layers count from 0 here, and from 1 on the screen. A lone layer needs no number. */
export function symbolsOf(layer: number, { widths, hasTarget }: Course) {
  const mark = (each: number) => (widths.length > 2 ? `⁽${raised(each + 1)}⁾` : "");
  return {
    input: layer === 0 ? "x" : `a${mark(layer - 1)}`,
    output: hasTarget && layer === widths.length - 2 ? "ŷ" : `a${mark(layer)}`,
    delta: `δ${mark(layer)}`,
    deltaAbove: `δ${mark(layer + 1)}`,
  };
}
