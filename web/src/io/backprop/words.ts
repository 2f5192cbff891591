/** A report in sentences, for the page and the command line. */

import { groups } from "d3-array";
import { backpropText } from "../../i18n/backprop";
import { optionName } from "../../i18n/settings";
import { DELTA_SLIPS, isRight, type Report, type Row, type Slip } from "./report";

const FORMULAS: Partial<Record<string, string>> = {
  sigmoid: "a * (1 - a)",
  tanh: "1 - a**2",
  relu: "z > 0",
};

export function verdictOn({ rows }: Report): string {
  const text = backpropText();
  const wrong = rows.filter((row) => !isRight(row)).length;
  if (wrong > 0) return text.someWrong(wrong, rows.length);
  return rows.some(({ isZero }) => isZero) ? text.zeros : text.allRight(rows.length);
}

/** Each slip once, with the arrays that show it, from the output back. */
export function slipsIn(report: Report): { slip: Slip; arrays: string[]; says: string }[] {
  const { rows, examples, activations, output, isByUnit } = report;
  const all = rows.flatMap((row) => row.slips.map((slip) => ({ slip, row })));
  // These have a cause of their own in each layer, or with each factor.
  const apart = (slip: Slip, { layer, factor, name }: Row) =>
    DELTA_SLIPS.some((each) => each === slip)
      ? layer
      : slip === "factor"
        ? factor
        : slip === "shape"
          ? name
          : "";
  return groups(all, ({ slip, row }) => `${slip} ${apart(slip, row)}`).map(([, found]) => {
    const [{ slip, row }] = found;
    const arrays = found.map((each) => each.row.name);
    const activation = activations[row.layer] ?? output;
    const says = backpropText().slips[slip]({
      ...{ arrays, examples, isByUnit, factor: row.factor },
      layer: row.layer + 1,
      activation: optionName("activation", activation),
      formula: FORMULAS[activation],
      shapes: [row.yours, row.right].map(({ shape }) => shape.join(" × ") || "1"),
    });
    return { slip, arrays, says };
  });
}

/** What the gradients were compared with, and how sure that is. */
export function assumptionIn(report: Report): string {
  const text = backpropText();
  const { activations, output, loss, lossValue, rows } = report;
  const names = new Set(activations).size > 1 ? activations : activations.slice(0, 1);
  const isAmbiguous = lossValue === "absent" && output === "sigmoid" && loss === "cross-entropy";
  const penalty = rows.find((row) => row.penalty)?.penalty;
  return [
    text.assumed({
      ...report,
      shape: report.widths.join("-"),
      hidden: names.map((name) => optionName("activation", name)),
      output: optionName("output", output),
      formula: lossFormula(report).replaceAll(" ", "\u00a0"),
    }),
    penalty && text.penalty(penalty),
    isAmbiguous ? text.ambiguous : text.lossValue[lossValue],
  ]
    .filter(Boolean)
    .join(" ");
}

function lossFormula({ output, loss, scale, isSummed, examples }: Report): string {
  const crossEntropy = output === "softmax" ? "y ln ŷ" : "[y ln ŷ + (1 − y) ln(1 − ŷ)]";
  const terms = {
    squared: "Σ (ŷ − y)²",
    absolute: "Σ |ŷ − y|",
    "cross-entropy": `−Σ ${crossEntropy}`,
  }[loss];
  const divisor = Math.round(((loss === "squared" ? 2 : 1) * (isSummed ? 1 : examples)) / scale);
  return divisor > 1 ? `${terms} / ${divisor}` : terms;
}
