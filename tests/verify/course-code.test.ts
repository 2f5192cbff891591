// Runs the code of lessons 1 to 5 in Python, with each of its choices in the gap.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { blueprintOf } from "../../web/src/engine/queries/exports";
import { writeProgram } from "../../web/src/io/program";
import { COURSE } from "../../web/src/lessons/course";
import { BLANK } from "../../web/src/lessons/format";
import { play } from "../web/engine";

const LAYER = `
R = np.array([[0.2, 0.8, -0.5, 1], [0.5, -0.91, 0.26, -0.5], [-0.26, -0.27, 0.17, 0.87]])
X = np.array([[1, 2, 3, 2.5], [2, 5, -1, 2], [-1.5, 2.7, 3.3, -0.8]])
W, x, b = R.T, X[0], np.array([2, 3, 0.5])`;

/** Lesson 5's chain, with a second hidden unit that is off. */
const CHAIN = `
A = np.array
weights, biases = [A([[1.5, -1.]]), A([[2.], [3.]])], [np.zeros(2), np.zeros(1)]
x, delta, layer, dW, db = A([[2.]]), A([[4.]]), 1, [], []
inputs, slopes = [x, A([[3., 0.]])], [A([[1., 0.]])]
relu = lambda z: (np.maximum(z, 0), z > 0)`;

const MISSES = "np.array([1., -3.]), np.zeros(2)";

/** What each step's code needs, an expression, and its value by hand. */
const CHECKS = {
  neuron: [
    ["", "z", 5.3],
    ["", "is_class_1", 1],
    ["", "sigmoid(np.log(3))", 0.75],
    ["", "accuracy", 0.75],
  ],
  layer: [
    [LAYER, "z", [4.8, 1.21, 2.385]],
    [LAYER, "z", [4.8, 1.21, 2.385]],
    [LAYER, "Z[1]", [8.9, -1.81, 0.2]],
    [CHAIN, "z", [0]],
  ],
  xor: [
    [`${CHAIN}\nW1, W2 = A([[1., 2.]]), weights[1]`, "one_layer", [16]],
    ["", "relu(np.array([-1, 2]))[0]", [0, 2]],
    [CHAIN, "z", [6]],
    ["", "features(np.array([2, 3]), np.array([4, -1]))[:, 2]", [8, -3]],
  ],
  descent: [
    ["", `loss(${MISSES})`, 2.5],
    [`${CHAIN}\nrate, dW, db = 0.1, [-2, 0], [0, 0]`, "weights[0][0, 0]", 1.7],
    ["", `loss(${MISSES})[1]`, [0.5, -1.5]],
    ["z, y = np.zeros(2), np.array([1, 0])", "delta", [-0.25, 0.25]],
  ],
  backpropagation: [
    [CHAIN, "delta", [8, 0]],
    [CHAIN, "dW[0]", [16, 0]],
    ["w, loss_at = 1.5, lambda w: (4 * w - 2)**2 / 2", "gradient", 16],
  ],
};

const RUNNER = `
import json, sys
import numpy as np
def works(source, expression, wanted):
    scope = {"np": np}
    try:
        exec(source, scope)
        found = np.ravel(eval(expression, scope))
        return found.size == np.size(wanted) and bool(np.allclose(found, wanted))
    except (ValueError, IndexError):
        return False
print(json.dumps([[works(*choice) for choice in step] for step in json.load(sys.stdin)]))`;

const filled = ({ lines, choices, answer }, choice = choices[answer]) =>
  lines.replace(BLANK, choice);

test("in each gap, the answer gives the right result and no other choice does", () => {
  const steps = Object.entries(CHECKS).flatMap(([name, checks]) =>
    COURSE[name].steps
      .filter(({ code }) => code)
      .map(({ code }, i) => ({ code, check: checks[i] })),
  );
  const input = JSON.stringify(
    steps.map(({ code, check: [setUp, ...wanted] }) =>
      code.choices.map((choice) => [`${setUp}\n${filled(code, choice)}`, ...wanted]),
    ),
  );
  const python = process.env.GLASSNET_PYTHON ?? "python3";
  expect(JSON.parse(String(execFileSync(python, ["-c", RUNNER], { input })))).toEqual(
    steps.map(({ code }) => code.choices.map((_, i) => i === code.answer)),
  );
});

test("the lessons' lines are those of the program that the Code panel exports", async () => {
  const session = await play("hidden=4&activation=relu&optimizer=sgd", 0);
  const request = { blueprint: blueprintOf(session), assets: new Map(), end: session.position };
  const program = writeProgram({ ...request, library: "numpy" });
  session.close();
  const { neuron, xor, descent, backpropagation } = COURSE;
  const shared = [neuron.steps[2], xor.steps[1], xor.steps[2], descent.steps[1]];
  for (const { code } of [...shared, ...backpropagation.steps.slice(5, 7)]) {
    for (const line of filled(code).split("\n")) {
      if (!line.includes("#")) expect(program).toContain(line.trim().replace(/^z = /, ""));
    }
  }
});
