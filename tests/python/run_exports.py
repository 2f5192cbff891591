"""Runs every exported case in a folder, in one process, and prints what came out as JSON.

A case is a folder with numpy.txt and pytorch.txt (the programs), model.onnx, model.safetensors,
and inputs.bin, which holds float32 rows to predict. tests/verify/exports.test.ts writes them.
"""

import contextlib
import io
import json
import os
import runpy
import sys
import traceback
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file


def run_program(path):
    """What it prints, and the names that it defines."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        names = runpy.run_path(path, run_name="__main__")
    return printed.getvalue(), names


def run_case():
    numpy_printed, _ = run_program("numpy.txt")
    pytorch_printed, program = run_program("pytorch.txt")

    model = onnx.load("model.onnx")
    onnx.checker.check_model(model, full_check=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession("model.onnx", options)
    inputs = np.fromfile("inputs.bin", np.float32).reshape(
        -1, session.get_inputs()[0].shape[1]
    )
    (outputs,) = session.run(None, {"inputs": inputs})

    network = program["Network"]()
    network.load_state_dict(load_file("model.safetensors"))
    save_file(network.state_dict(), "resaved.safetensors")
    with safe_open("model.safetensors", "pt") as file:
        metadata = file.metadata()

    return {
        "numpy": numpy_printed,
        "pytorch": pytorch_printed,
        "onnx": outputs.ravel().tolist(),
        "onnxTypes": [
            onnx.TensorProto.DataType.Name(tensor.data_type)
            for tensor in model.graph.initializer
        ],
        "safetensors": network.predict(torch.tensor(inputs)).ravel().tolist(),
        "classNames": [
            json.loads(metadata["classes"]),
            json.loads(
                {entry.key: entry.value for entry in model.metadata_props}["classes"]
            ),
        ],
        "programNames": [
            program.get("INPUTS"),
            program.get("TARGETS", program.get("TARGET")),
            program.get("CLASSES"),
        ],
    }


def main():
    torch.set_num_threads(1)
    results = {}
    for folder in Path(sys.argv[1]).resolve().iterdir():
        os.chdir(folder)
        try:
            results[folder.name] = run_case()
        except (Exception, SystemExit):  # noqa: BLE001 (the test shows each failure)
            results[folder.name] = {"error": traceback.format_exc()}
    print(json.dumps(results))


if __name__ == "__main__":
    main()
