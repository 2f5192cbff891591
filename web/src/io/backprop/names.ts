/** What learners call their arrays. The file's kind is told from these alone. */

export interface Role {
  kind: "weights" | "biases";
  /** The first number in its name, which orders the layers. */
  number: number;
  isGradient: boolean;
}

const GRADIENT = /^(?:dl_?d|dj_?d|grads?_?d?|nabla|d|g)_?(?=.)|[._]?grad$/i;
const PARAMETER = /^(?:[a-z]*\.?(\d+)\.)?(?:(w|weights?|theta)|b|bias|biases)_?(\d*)$/i;

function parameterRole(name: string, isGradient: boolean): Role | undefined {
  const [found, before, weights, after] = PARAMETER.exec(name) ?? [];
  if (!found) return undefined;
  return { kind: weights ? "weights" : "biases", number: Number(before ?? after), isGradient };
}

/** For W1, b1, dW1, grad_b1, W1_grad, fc1.weight.grad and the like. */
export const roleOf = (name: string): Role | undefined =>
  parameterRole(name, false) ?? parameterRole(name.replace(GRADIENT, ""), true);

export const INPUTS = /^(x|inputs?|batch|a0)(_?(batch|train))?$/i;
export const TARGETS = /^(y|t|targets?|labels?)(_?(batch|train|true|one_?hot))?$/i;
export const LOSS = /^(loss|cost|l|j)$/i;
export const ACTIVATION = /^activations?$/i;

export const holdsGradients = ({ numbers }: { numbers: Map<string, unknown> }): boolean =>
  [...numbers.keys()].some((name) => roleOf(name)?.isGradient);
