/** The optimisers of the NumPy program: the rules of cpp/nn/optimizer.cpp, written out. */

import type { Settings } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { block, commas, def, type Piece, paragraphs } from "./python";

type Optimizer = Settings["optimizer"];

interface Rule {
  name: string;
  /** A setting that it takes. */
  option?: "momentum" | "decay";
  /** The arrays that it keeps for each parameter, with their short names. */
  memory: Record<string, string>;
  countsSteps?: boolean;
  update: Piece;
}

const adam = (shrink: Piece): Omit<Rule, "name"> => ({
  memory: { m: "means", v: "squares" },
  countsSteps: true,
  update: [
    "m += 0.1 * (g - m)",
    "v += 0.001 * (g**2 - v)",
    "m_hat = m / (1 - 0.9**self.steps)",
    "v_hat = v / (1 - 0.999**self.steps)",
    shrink,
    "p -= rate * m_hat / (np.sqrt(v_hat) + 1e-8)",
  ],
});

export const RULES: Record<Optimizer, Rule> = {
  sgd: { name: "SGD", memory: {}, update: "p -= rate * g" },
  momentum: {
    name: "Momentum",
    option: "momentum",
    memory: { m: "velocities" },
    update: ["m[...] = self.momentum * m + g", "p -= rate * m"],
  },
  rmsprop: {
    name: "RMSprop",
    memory: { v: "squares" },
    update: ["v += 0.01 * (g**2 - v)", "p -= rate * g / (np.sqrt(v) + 1e-8)"],
  },
  adam: { name: "Adam", ...adam(false) },
  adamw: { name: "AdamW", option: "decay", ...adam("p *= 1 - rate * self.decay") },
};

export function optimizerClass(optimizer: Optimizer): string {
  const { name, option, memory, countsSteps, update } = RULES[optimizer];
  const arrays = Object.values(memory).map((array) => `self.${array}`);
  const parts = paragraphs(
    `"""${programText().optimizers[optimizer]}"""`,
    arrays.length > 0 &&
      def(
        `__init__(${commas("self, parameters", option)})`,
        false,
        option && `self.${option} = ${option}`,
        arrays.map((array) => `${array} = [np.zeros_like(p) for p in parameters]`),
        countsSteps && "self.steps = 0",
      ),
    def(
      "step(self, parameters, gradients, rate)",
      false,
      countsSteps && "self.steps += 1",
      block(
        `for ${commas("p, g", Object.keys(memory))} in zip(${commas("parameters, gradients", arrays)})`,
        update,
      ),
    ),
  );
  return block(`class ${name}`, parts);
}

export function newOptimizer(settings: Settings, parameters: string): string {
  const { name, option } = RULES[settings.optimizer];
  const given = settings.optimizer !== "sgd" && parameters;
  return `optimizer = ${name}(${commas(given, option && `${option}=${settings[option]}`)})`;
}
