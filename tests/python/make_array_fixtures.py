"""Writes tests/fixtures/arrays.npz: the numbers 0 to 23 in every type and order that NumPy saves."""

from pathlib import Path

import numpy as np

counting = np.arange(24).reshape(2, 3, 4)
types = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8"]
np.savez_compressed(
    Path(__file__).parents[1] / "fixtures" / "arrays.npz",
    **{name: counting.astype(name) for name in types},
    fortran=np.asfortranarray(counting.astype("f4")),
    odd=counting % 2 == 1,
    halves=np.array([-0.5, 65504, 2**-24], "f2"),
    scalar=np.int64(-7),
    names=np.array(["cat", "山"]),
    pickled=np.array({"a": 1}),
    big_endian=counting.astype(">f4"),
)
