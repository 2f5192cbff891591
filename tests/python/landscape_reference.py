"""The loss landscape of a tanh network, in double precision, for tests/verify/landscape.test.ts.

Reads a run as JSON on standard input, and prints its losses at the places that were asked for.
"""

import json
import sys

import numpy as np

run = json.load(sys.stdin)
x, y = np.array(run["inputs"]), np.array(run["labels"])
path = np.array(run["path"])
end = path[-1]


def loss(theta):
    rest = list(theta)

    def take(*shape):
        return np.array([rest.pop(0) for _ in range(np.prod(shape))]).reshape(shape)

    a = x
    for units in run["hidden"]:
        z = a @ take(a.shape[1], units) + take(units)
        if run["norm"] != "none":
            axis = 0 if run["norm"] == "batch" else 1
            z = (z - z.mean(axis, keepdims=True)) / np.sqrt(
                z.var(axis, keepdims=True) + 1e-5
            )
            z = z * take(units) + take(units)
        a = np.tanh(z)
    z = a @ take(a.shape[1]) + take(1)
    return np.mean(np.logaddexp(0, z) - z * y)


if run["parameters"]:
    directions = np.eye(len(end))[run["parameters"]]
    origin, explained = end - end @ directions.T @ directions, []
else:
    left, values, right = np.linalg.svd(path - end, full_matrices=False)
    directions = -np.sign(left[0, :2, None]) * right[:2]
    origin, explained = end, list(values[:2] ** 2 / np.sum(values**2))

json.dump(
    {
        "losses": [
            loss(origin + np.array(place) @ directions) for place in run["places"]
        ],
        "path": [[*(theta - origin) @ directions.T, loss(theta)] for theta in path],
        "explained": explained,
    },
    sys.stdout,
)
