"""Shows how far float32 rounding alone can move the losses of an exported NumPy program.

The program works in float64. Here it runs many times, with each gradient that leaves its loss
function off by a random share of float32's epsilon. So is all that enters a normalisation, which
then works in float32. Nothing else changes. What each run prints comes out as JSON.
tests/verify/exports.test.ts gives it the program's folder.
"""

import contextlib
import io
import json
import os
import sys
from pathlib import Path

import numpy as np

RUNS = 100
EPSILON = float(np.finfo(np.float32).eps)


def round_norms(program, rounded):
    """A normalisation subtracts numbers that may be nearly equal, both forwards and backwards."""

    def in_float32(exact):
        def method(self, values, *rest):
            kept, self.gamma = self.gamma, np.float32(self.gamma)
            result = exact(self, np.float32(rounded(values)), *rest)
            self.gamma = kept
            return result.astype(float)

        return method

    for norm in filter(None, map(program.get, ("BatchNorm", "LayerNorm"))):
        norm.forward, norm.backward = map(in_float32, (norm.forward, norm.backward))

    def backward(weights, norms, *rest, exact=program["backward"]):
        """As in the core, a bias that the batch's mean cancels gets no rounding error to follow."""
        dW, db = exact(weights, norms, *rest)
        for layer, norm in norms.items():
            db[layer] *= not norm.statistics
        return dW, db

    program["backward"] = backward


def run_rounded(code, seed):
    program = {"__name__": "program"}
    exec(code, program)  # noqa: S102 (the program under test)
    exact_loss, rng = program["loss"], np.random.RandomState(seed)

    def rounded(values):
        return values * (1 + rng.uniform(-EPSILON, EPSILON, values.shape))

    def rounded_loss(z, y):
        value, delta = exact_loss(z, y)
        return value, rounded(delta)

    if "gather" in program:
        round_norms(program, rounded)
    program["loss"] = rounded_loss
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        program["main"]()
    return printed.getvalue()


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    code = compile(Path("numpy.txt").read_text("utf-8"), "numpy.txt", "exec")
    print(json.dumps([run_rounded(code, seed) for seed in range(RUNS)]))
