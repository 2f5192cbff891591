"""Shows how far float32 rounding alone can move the losses of an exported NumPy program.

The program works in float64. Here it runs many times, with each gradient that leaves its loss
function, and each number that enters a normalisation, off by a random share of float32's epsilon,
and nothing else changed. What each run prints comes out as JSON. tests/verify/exports.test.ts
gives it the program's folder.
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


def run_rounded(code, seed):
    program = {"__name__": "program"}
    exec(code, program)  # noqa: S102 (the program under test)
    exact_loss, rng = program["loss"], np.random.RandomState(seed)

    def rounded(values):
        return values * (1 + rng.uniform(-EPSILON, EPSILON, values.shape))

    def rounded_loss(z, y):
        value, delta = exact_loss(z, y)
        return value, rounded(delta)

    for norm in filter(None, map(program.get, ("BatchNorm", "LayerNorm"))):
        norm.backward = lambda self, du, exact=norm.backward: exact(self, rounded(du))
        norm.forward = lambda self, z, training, exact=norm.forward: exact(
            self, rounded(z), training
        )

    program["loss"] = rounded_loss
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        program["main"]()
    return printed.getvalue()


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    code = compile(Path("numpy.txt").read_text("utf-8"), "numpy.txt", "exec")
    print(json.dumps([run_rounded(code, seed) for seed in range(RUNS)]))
