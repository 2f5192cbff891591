"""Backpropagation as a learner writes it in NumPy, right and with each usual slip.

It runs the lines that the page gives, and prints each file's name with what was done wrong.
tests/verify/backprop.test.ts gives it a folder and those lines.
"""

import itertools
import json
import os
import re
import sys

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


# Each with its derivative, in terms of the sum z and the output a.
ACTIVATIONS = {
    "tanh": (np.tanh, lambda z, a: 1 - a**2),
    "sigmoid": (sigmoid, lambda z, a: a * (1 - a)),
    "relu": (lambda z: np.maximum(z, 0), lambda z, a: z > 0),
}


def judge(head, z, y):
    """The summed loss and its gradient, with examples as rows."""
    if head == "softmax":
        p = np.exp(z) / np.exp(z).sum(axis=1, keepdims=True)
        return -np.sum(y * np.log(p)), p - y
    p = sigmoid(z)
    if head == "logistic":
        return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p)), p - y
    if head == "sigmoid-squared":
        return np.sum((p - y) ** 2) / 2, (p - y) * p * (1 - p)
    return np.sum((z - y) ** 2) / y.shape[1], 2 * (z - y) / y.shape[1]  # np.mean's


def slope_with(slip, activation, z, a):
    f, derivative = ACTIVATIONS[activation]
    wrong = {
        "missing-derivative": 1,
        "derivative-at-output": derivative(a, f(a)),
        "derivative-formula": derivative(z, z),
        "value-for-derivative": a,
    }
    return wrong.get(slip, derivative(z, a))


def first_delta(case, z, y):
    total, delta = judge(case["head"], z, y)
    loss = total / len(z)
    if case["slip"] == "sign":
        delta = -delta
    if case["slip"] == "output-derivative":
        delta = sigmoid(z) - y
    if case["slip"] == "extra-derivative":
        delta = delta * sigmoid(z) * (1 - sigmoid(z))
    if case["slip"] == "summed-loss":
        return total, delta
    return loss, delta if case["slip"] == "sum" else delta / len(z)


def by_rows(case, x, y, weights, biases):
    """z = a @ W + b"""
    slip, f = case["slip"], ACTIVATIONS[case["activation"]][0]
    outputs, sums = [x], []
    for w, b in zip(weights, biases):
        sums.append(outputs[-1] @ w + b)
        outputs.append(f(sums[-1]))
    loss, delta = first_delta(case, sums[-1], y)
    gradients = []
    for layer in reversed(range(len(weights))):
        a, w = outputs[layer], weights[layer]
        dw = delta.T @ a if slip == "transposed" else a.T @ delta
        db = delta.sum() if slip == "all-units" else delta.sum(axis=0)
        gradients.insert(0, finish(slip, dw, db, w, len(x)))
        if layer > 0:
            forgets = slip == "untransposed-weights" and w.shape[0] == w.shape[1]
            delta = delta @ (w if forgets else w.T)
            delta = delta * slope_with(slip, case["activation"], sums[layer - 1], a)
    return loss, gradients


def by_columns(case, x, y, weights, biases):
    """z = W @ a + b"""
    slip, f = case["slip"], ACTIVATIONS[case["activation"]][0]
    outputs, sums = [x], []
    for w, b in zip(weights, biases):
        sums.append(w @ outputs[-1] + b)
        outputs.append(f(sums[-1]))
    loss, delta = first_delta(case, sums[-1].T, y.T)
    delta, gradients = delta.T, []
    for layer in reversed(range(len(weights))):
        a, w = outputs[layer], weights[layer]
        dw = a @ delta.T if slip == "transposed" else delta @ a.T
        db = delta.sum() if slip == "all-units" else delta.sum(axis=1, keepdims=True)
        gradients.insert(0, finish(slip, dw, db, w, x.shape[1]))
        if layer > 0:
            forgets = slip == "untransposed-weights" and w.shape[0] == w.shape[1]
            delta = (w if forgets else w.T) @ delta
            delta = delta * slope_with(slip, case["activation"], sums[layer - 1], a)
    return loss, gradients


def finish(slip, dw, db, w, examples):
    factor = {"divided-again": 1 / examples, "factor": 0.03}.get(slip, 1)
    if slip == "penalty":
        dw = dw + 0.01 * w
    if slip == "unexplained":
        dw = np.abs(dw) + 0.01
    return dw * factor, db * factor


def save(name, case, lines):
    rng = np.random.RandomState(case["seed"])
    sizes, count = case["sizes"], case["examples"]
    x, labels = rng.randn(count, sizes[0]), rng.randint(max(sizes[-1], 2), size=count)
    y = np.eye(sizes[-1])[labels] if sizes[-1] > 1 else 1.0 * labels[:, None]
    if case["head"] == "linear":
        y = rng.randn(*y.shape)
    weights = [case["spread"] * rng.randn(m, n) for m, n in itertools.pairwise(sizes)]
    biases = [case["spread"] * rng.randn(1, n) for n in sizes[1:]]
    turn = np.transpose if case["byColumns"] else np.asarray
    x, y, *rest = (
        turn(each).astype(case["type"]) for each in [x, y, *weights, *biases]
    )
    weights, biases = rest[: len(weights)], rest[len(weights) :]
    program = by_columns if case["byColumns"] else by_rows
    loss, gradients = program(case, x, y, weights, biases)

    as_labels = case["head"] == "softmax" and case["seed"] % 2
    names = {"np": np, "X": x, "y": labels if as_labels else y, "loss": loss}
    for i, (w, b, (dw, db)) in enumerate(zip(weights, biases, gradients), 1):
        names |= {f"W{i}": w, f"b{i}": b, f"dW{i}": dw, f"db{i}": db}
    if len(weights) == 3:  # as the page says
        lines = re.sub(r"(d?)b2=d?b2", r"\g<0>, \1W3=\1W3, \1b3=\1b3", lines)
    if not case["savesLoss"]:
        lines = lines.replace("loss=loss, ", "")
    exec(lines, names)  # noqa: S102 (the lines under test)
    os.rename("backprop.npz", name)


SLIPS = [
    *("none", "penalty", "summed-loss"),
    *("transposed", "untransposed-weights", "sum", "divided-again", "sign", "factor"),
    *("missing-derivative", "output-derivative", "extra-derivative"),
    *("derivative-at-output", "derivative-formula", "value-for-derivative"),
    *("all-units", "unexplained"),
]
HEADS = {"softmax": 3, "logistic": 1, "sigmoid-squared": 2, "linear": 2}


def can_show(slip, activation, head):
    if slip in ("derivative-at-output", "derivative-formula"):
        return activation != "relu"
    needs = {"output-derivative": "sigmoid-squared", "extra-derivative": "logistic"}
    return needs.get(slip, head) == head


def cases(seed):
    rng = np.random.RandomState(seed)
    for slip, activation, head, by_column in itertools.product(
        SLIPS, ACTIVATIONS, HEADS, (False, True)
    ):
        if not can_show(slip, activation, head):
            continue
        shapes = [[4, 4, 4], [3, 5, 5], [4, 4], [2, 6]]
        sizes = shapes[rng.randint(2 if slip == "untransposed-weights" else 4)]
        needs_loss = slip in ("summed-loss", "output-derivative", "extra-derivative")
        is_double = rng.rand() < 0.7
        yield {
            "slip": slip,
            "activation": activation,
            "head": head,
            "byColumns": by_column,
            "sizes": [*sizes, HEADS[head]],
            "examples": int(rng.choice([4, 7, 32])),
            # Many courses start from weights so small that a tanh is all but straight.
            "spread": float(rng.choice([0.01, 0.5] if is_double else [0.5])),
            "type": "float64" if is_double else "float32",
            "savesLoss": bool(needs_loss or rng.rand() < 0.6),
            "seed": int(rng.randint(1000)),
        }


if __name__ == "__main__":
    folder, lines, seed = sys.argv[1:]
    os.chdir(folder)
    made = {f"{i}.npz": case for i, case in enumerate(cases(int(seed)))}
    for name, case in made.items():
        save(name, case, lines)
    print(json.dumps(made))
