/** A normalisation's lines, between a unit's sum z and what its activation is given, u. */

import type { Architecture } from "../../engine/core/core.mjs";
import { stepsText } from "../../i18n/steps";
import type { StageProps } from "./choosers";
import { symbolsOf } from "./symbols";
import { type Equation, figure, operand } from "./working";

const EPSILON = 0.00001;

interface Lines {
  /** From z to u, and from ∂L/∂u to δ. */
  forward: Equation[];
  backward: Equation[];
  outputGradient?: number;
  says?: { forward: string; backward: string };
  /** An activation's formula, in the symbol of what it is given here. */
  renamed(formula: string): string;
}

export function normalisationOf({ norms }: Architecture, props: StageProps): Lines {
  const { layer, unit } = props.stop;
  const { normalised: n, preActivation, delta } = props.trace.layers[layer];
  if (n.sums.length === 0) return { forward: [], backward: [], renamed: (same) => same };

  const text = stepsText();
  const kind = n.isRunning ? "running" : norms[layer] === "layer" ? "layer" : "batch";
  const count = kind === "layer" ? n.sums.length : props.trace.batch;
  const meanOf = (term: string) => `${text.mean}(${term})`;
  const measured = (term: string) => (n.isRunning ? text.running : meanOf(term));
  const [standard, gamma, byOutput] = [n.standard[unit], n.gamma[unit], n.outputGradient[unit]];
  const sigma = Math.sqrt(n.variance[unit] + EPSILON);
  const byStandard = gamma * byOutput;
  const spread = figure(sigma);
  const corrected = `(${figure(byStandard)} − ${operand(n.meanG[unit])} − ${operand(standard)} · ${operand(n.meanGz[unit])})`;
  return {
    forward: [
      { symbol: "μ", formula: measured("z"), value: n.mean[unit] },
      { symbol: "σ", formula: `√(${measured("(z − μ)²")} + ${EPSILON})`, value: sigma },
      {
        symbol: "ẑ",
        formula: "(z − μ) / σ",
        numbers: `(${figure(n.sums[unit])} − ${operand(n.mean[unit])}) / ${spread}`,
        value: standard,
      },
      {
        symbol: "u",
        formula: "γ · ẑ + β",
        numbers: `${figure(gamma)} · ${operand(standard)} + ${operand(n.beta[unit])}`,
        value: preActivation[unit],
      },
    ],
    backward: [
      {
        symbol: "∂L/∂ẑ",
        formula: "γ · ∂L/∂u",
        numbers: `${figure(gamma)} · ${operand(byOutput)}`,
        value: byStandard,
      },
      {
        symbol: symbolsOf(layer, props.course).delta,
        formula: `${n.isRunning ? "∂L/∂ẑ" : `(∂L/∂ẑ − ${meanOf("∂L/∂ẑ")} − ẑ · ${meanOf("ẑ · ∂L/∂ẑ")})`} / σ`,
        numbers: `${n.isRunning ? figure(byStandard) : corrected} / ${spread}`,
        value: delta[unit],
      },
    ],
    outputGradient: byOutput,
    says: { forward: text.says.norm[kind](count), backward: text.says.normBack[kind] },
    renamed: (formula) => formula.replace(/\bz\b/g, "u"),
  };
}
