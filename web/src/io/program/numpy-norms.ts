/** The normalisations of the NumPy program: cpp/nn/layers/normalisation.h, written out. */

import { programText } from "../../i18n/program";
import { type NormKind, normsIn } from "../model/layers";
import type { Plan } from "./plan";
import { block, def, type Piece, paragraphs } from "./python";

const CLASS_NAMES = { batch: "BatchNorm", layer: "LayerNorm" };

const mean = (of: string, kind: NormKind, method = "mean"): string =>
  `${of}.${method}(${kind === "batch" ? "axis=0" : "axis=1, keepdims=True"})`;

function normClass(kind: NormKind): string {
  const text = programText().norms;
  const measure = `mean, variance = ${mean("z", kind)}, ${mean("z", kind, "var")}`;
  const measureOrRecall = [
    block(
      "if training",
      measure,
      "self.mean += 0.1 * (mean - self.mean)",
      "self.variance += 0.1 * (z.var(axis=0, ddof=1) - self.variance)",
    ),
    block("else", "mean, variance = self.mean, self.variance"),
  ];
  const parts = paragraphs(
    `"""${text[kind]}"""`,
    def(
      "__init__(self, n)",
      false,
      "self.parameters = self.gamma, self.beta = np.ones(n), np.zeros(n)",
      kind === "batch"
        ? "self.statistics = self.mean, self.variance = np.zeros(n), np.ones(n)"
        : "self.statistics = ()",
    ),
    def(
      "forward(self, z, training)",
      false,
      kind === "batch" ? measureOrRecall : measure,
      "self.spread = np.sqrt(variance + 1e-5)",
      "self.z_hat = (z - mean) / self.spread",
      "return self.gamma * self.z_hat + self.beta",
    ),
    def(
      "backward(self, du)",
      text.backward,
      "self.gradients = np.sum(du * self.z_hat, axis=0), du.sum(axis=0)",
      "g = du * self.gamma",
      `through_variance = self.z_hat * ${mean("(g * self.z_hat)", kind)}`,
      `return (g - ${mean("g", kind)} - through_variance) / self.spread`,
    ),
  );
  return block(`class ${CLASS_NAMES[kind]}`, parts);
}

export function normClasses({ architecture }: Plan): Piece {
  const kinds = new Set(normsIn(architecture).map(({ kind }) => kind));
  return [
    [...kinds].map(normClass),
    kinds.size > 0 &&
      def(
        "gather(norms, name)",
        programText().norms.gather,
        "return [array for norm in norms.values() for array in getattr(norm, name)]",
      ),
  ];
}

/** Makes `norms`, by the number of the hidden layer. */
export function newNorms({ architecture, start }: Plan): Piece {
  const norms = normsIn(architecture);
  const [first] = norms;
  if (!first) return false;
  const isUniform = architecture.norms.every((kind) => kind === first.kind);
  const each = norms.map(
    ({ kind, depth }) => `${depth}: ${CLASS_NAMES[kind]}(SIZES[${depth + 1}])`,
  );
  return [
    isUniform
      ? `norms = {i: ${CLASS_NAMES[first.kind]}(n) for i, n in enumerate(SIZES[1:-1])}`
      : `norms = {${each.join(", ")}}`,
    start &&
      block(
        "for norm, given in zip(norms.values(), NORMS)",
        block(
          "for array, values in zip(norm.parameters + norm.statistics, given)",
          "array[:] = values",
        ),
      ),
  ];
}
