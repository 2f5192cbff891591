"""Writes what PyTorch and scikit-learn compute, for the tests in tests/cpp to compare with.

Run it with the Python of environment.yml. A fixture file is a list of cases with a blank line
between them, and each line of a case is a key and its values.
"""

from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from sklearn import datasets, metrics, model_selection, preprocessing
from torch.nn import functional
from torch.optim import lr_scheduler

FOLDER = Path(__file__).parent.parent / "fixtures"
INPUTS, SEED, STEPS = 3, 5, 10

PLAIN = {
    "rows": 13,
    "hidden": [3, 3],
    "activation": "tanh",
    "norm": "none",
    "skip": 0,
    "classes": 3,  # 0 for regression
    "output": "softmax",
    "loss": "cross-entropy",
    "optimizer": "sgd",
    "rate": 0.1,
    "schedule": "constant",
    "penalty": "none",
    "clip": 0,
    "batch": 7,
    "shuffle": 0,
    "dropout": 0,
}
ACTIVATIONS = {
    "relu": torch.relu,
    "tanh": torch.tanh,
    "sigmoid": torch.sigmoid,
    "linear": lambda z: z,
    "leaky": functional.leaky_relu,
    "gelu": lambda z: functional.gelu(z, approximate="tanh"),
    "sine": torch.sin,
    "mish": functional.mish,
    "step": lambda z: torch.relu(z).sign(),
}
NORMS = {
    "none": torch.nn.Identity,
    "batch": torch.nn.BatchNorm1d,
    "layer": torch.nn.LayerNorm,
}
OPTIMIZERS = {
    "sgd": torch.optim.SGD,
    "momentum": lambda parameters, lr: torch.optim.SGD(parameters, lr, momentum=0.9),
    "rmsprop": torch.optim.RMSprop,
    "adam": torch.optim.Adam,
    "adamw": lambda parameters, lr: torch.optim.AdamW(parameters, lr, weight_decay=0.1),
}
SCHEDULES = {
    "constant": lambda optimizer: lr_scheduler.ConstantLR(optimizer, 1),
    "step": lambda optimizer: lr_scheduler.StepLR(optimizer, 2, 0.5),
    "exponential": lambda optimizer: lr_scheduler.ExponentialLR(optimizer, 0.5),
    "cosine": lambda optimizer: lr_scheduler.CosineAnnealingLR(optimizer, 6),
}
VARIATIONS = [
    *({"activation": name} for name in ACTIVATIONS),
    *({"optimizer": name, "rate": 0.02} for name in list(OPTIMIZERS)[1:]),
    *({"schedule": name} for name in list(SCHEDULES)[1:]),
    *({"penalty": name} for name in ("l1", "l2")),
    *({"output": name, "loss": "squared"} for name in ("sigmoid", "tanh", "linear")),
    *(
        {"classes": 0, "output": "linear", "loss": name}
        for name in ("squared", "absolute")
    ),
    {"classes": 2, "output": "tanh", "loss": "squared"},
    {"classes": 2, "output": "sigmoid"},
    {"output": "sigmoid"},
    {"clip": 0.2},
    {"skip": 1, "hidden": [3, 3, 3, 2]},
    {"hidden": []},
    {"batch": 1},
    {"batch": 13},
    {"shuffle": 1},
    {"dropout": 0.25},
    {
        "optimizer": "adam",
        "penalty": "l2",
        "clip": 0.2,
        "skip": 1,
        "dropout": 0.25,
        "shuffle": 1,
    },
    *(
        {"norm": norm} | others
        for norm in ("batch", "layer")
        for others in (
            {},
            {"optimizer": "adamw", "rate": 0.02, "hidden": [5, 9]},
            {"activation": "relu", "penalty": "l2", "clip": 0.2, "skip": 1},
            {"dropout": 0.25, "shuffle": 1, "batch": 4},  # a last batch of one
            {"rows": 700, "batch": 300, "dropout": 0.25},  # more than a usual chunk
        )
    ),
    {"norm": "layer", "batch": 1},
]


def mean_loss(case, logits, labels):
    wanted = labels[:, None].double()
    if logits.shape[1] > 1:
        wanted = functional.one_hot(labels, logits.shape[1]).double()
    if case["output"] == "softmax":
        return functional.cross_entropy(logits, labels)
    if case["loss"] == "cross-entropy":
        total = functional.binary_cross_entropy_with_logits(
            logits, wanted, reduction="sum"
        )
        return total / len(labels)
    if case["output"] == "tanh":
        wanted = 2 * wanted - 1
    outputs = ACTIVATIONS[case["output"]](logits)
    if case["loss"] == "absolute":
        return functional.l1_loss(outputs, wanted)
    return functional.mse_loss(outputs, wanted, reduction="sum") / 2 / len(labels)


def ten_steps(case):
    """Trains in float64, from the data and the He weights that the core draws for these seeds."""
    count = case["rows"]
    inputs = (
        torch.tensor(np.random.RandomState(0).randn(count, INPUTS)).float().double()
    )
    labels = torch.arange(count) % (case["classes"] or 3)
    widths = [INPUTS, *case["hidden"], 3 if case["classes"] == 3 else 1]
    random = np.random.RandomState(SEED)
    layers = []
    for rows, columns in pairwise(widths):
        weights = (
            torch.tensor(random.randn(rows, columns) * np.sqrt(2 / rows))
            .float()
            .double()
        )
        layers.append((weights, torch.full((columns,), 0.125, dtype=torch.float64)))
    norms = torch.nn.ModuleList(NORMS[case["norm"]](n) for n in case["hidden"]).double()
    parameters = [
        part.requires_grad_()
        for layer, norm in zip(layers, [*norms, torch.nn.Identity()])
        for part in (*layer, *norm.parameters())
    ]
    order_stream = np.random.RandomState(SEED + 1)
    dropout_streams = [np.random.RandomState(SEED + 2 + i) for i in range(len(layers))]

    def forward(x, dropout):
        for index, (weights, biases) in enumerate(layers[:-1]):
            a = ACTIVATIONS[case["activation"]](norms[index](x @ weights + biases))
            if dropout:
                bits = dropout_streams[index].randint(
                    2**32, size=a.shape, dtype=np.uint32
                )
                a = a * torch.tensor(bits >= dropout * 2**32) / (1 - dropout)
            x = a + x if case["skip"] and index > 0 and a.shape == x.shape else a
        return x @ layers[-1][0] + layers[-1][1]

    optimizer = OPTIMIZERS[case["optimizer"]](parameters, case["rate"])
    schedule = SCHEDULES[case["schedule"]](optimizer)
    batches = []
    for _ in range(STEPS):
        if not batches:
            order = order_stream.permutation(count) if case["shuffle"] else range(count)
            batches = list(torch.tensor(order).split(case["batch"]))
            if case["norm"] == "batch" and len(batches[-1]) == 1:
                batches[-2:] = [torch.cat(batches[-2:])]
        rows = batches.pop(0)
        loss = mean_loss(case, forward(inputs[rows], case["dropout"]), labels[rows])
        for weights, _ in layers:
            costs = {
                "none": 0,
                "l1": weights.abs().sum(),
                "l2": weights.square().sum() / 2,
            }
            loss = loss + 0.05 * costs[case["penalty"]]
        optimizer.zero_grad()
        loss.backward()
        if case["clip"]:
            torch.nn.utils.clip_grad_norm_(parameters, case["clip"])
        optimizer.step()
        if not batches:
            schedule.step()
    norms.eval()
    statistics = [values for name, values in norms.named_buffers() if "running" in name]
    return {
        "final_loss": mean_loss(case, forward(inputs, 0), labels).item(),
        "parameters": torch.cat(
            [part.detach().flatten() for part in parameters + statistics]
        ).numpy(),
    }


def class_scores():
    """Class 3 is never predicted, class 4 never occurs, and class 5 does neither."""
    random = np.random.RandomState(1)
    actual = random.randint(4, size=60)
    predicted = np.where(
        (random.rand(60) < 0.6) & (actual < 3), actual, random.choice([0, 4], 60)
    )
    score = metrics.precision_recall_fscore_support
    precision, recall, f1, support = score(
        actual, predicted, labels=range(6), zero_division=0
    )
    return {
        "actual": actual,
        "predicted": predicted,
        "accuracy": metrics.accuracy_score(actual, predicted),
        "confusion": metrics.confusion_matrix(actual, predicted, labels=range(6)),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "support": support,
        "macro": score(actual, predicted, average="macro", zero_division=0)[:3],
    }


def value_scores():
    random = np.random.RandomState(2)
    actual = 10 + random.randn(20)
    predicted = actual + random.randn(20) / 2
    return {
        "actual": actual,
        "predicted": predicted,
        "rmse": metrics.root_mean_squared_error(actual, predicted),
        "mae": metrics.mean_absolute_error(actual, predicted),
        "r2": metrics.r2_score(actual, predicted),
    }


def moons(count, seed):
    points, labels = datasets.make_moons(count, noise=0.2, random_state=seed)
    train, test = model_selection.train_test_split(
        range(count), test_size=0.2, random_state=seed
    )
    return {
        "seed": seed,
        "points": points,
        "labels": labels,
        "test_rows": sorted(test),
        "range": preprocessing.MinMaxScaler((-1, 1))
        .fit(points[train])
        .transform(points[:3]),
        "standard": preprocessing.StandardScaler()
        .fit(points[train])
        .transform(points[:3]),
    }


def write(name, cases):
    def line(key, values):
        words = (
            value if isinstance(value, str) else f"{value:.8g}"
            for value in np.ravel(values)
        )
        return " ".join([key, *words]) + "\n"

    texts = ("".join(line(*item) for item in case.items()) for case in cases)
    (FOLDER / name).write_text("\n".join(texts))


write(
    "pytorch-steps.txt", [PLAIN | each | ten_steps(PLAIN | each) for each in VARIATIONS]
)
write("sklearn-metrics.txt", [class_scores(), value_scores()])
write("sklearn-moons.txt", [moons(500, 42), moons(31, 7)])
