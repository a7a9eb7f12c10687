"""The files of trained weights: one for spaces that take only Kings, and one for Wasp's.

A file names the feature that each row of the first layer belongs to. So weights that were trained
for other features, or for another order of them, are refused. The numbers have 16 bits, which makes
the engine a smaller download.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .features import Features
from .network import FIRST_UNITS, Weights

# The index into this list is `Board.any_card_fills`.
FILES = [Path(__file__).with_name("weights") / name for name in ("scorpion.npy", "wasp.npy")]


def read_weights(file: Path) -> np.ndarray:
    """The file's weights, as an array of one `Weights`."""
    stored: np.ndarray = np.load(file)
    if stored.dtype != _stored_dtype():
        raise ValueError(
            f"{file.name} was trained for other features or layers. "
            f"Train it again: python scripts/train_network.py {file.stem} --rounds 300"
        )
    return np.frombuffer(stored.tobytes(), np.float16).astype(np.float32).view(Weights.dtype)


def write_weights(file: Path, weights: np.ndarray) -> None:
    numbers = np.frombuffer(weights.tobytes(), np.float32).astype(np.float16)
    np.save(file, numbers.view(_stored_dtype()))


def _stored_dtype() -> np.dtype[Any]:
    """The numbers of `Weights` in their order, with a field for each feature's rows."""
    shapes = [(name, (*shape, FIRST_UNITS)) for name, shape in _leaves(Features.dtype, "")]
    shapes.append(("bias", (FIRST_UNITS,)))
    shapes += [(layer, Weights.dtype[layer].shape) for layer in ("second", "third")]
    return np.dtype([(name, np.float16, shape) for name, shape in shapes])


def _leaves(dtype: np.dtype[Any], path: str) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The dotted name and the shape of each field that is not a struct."""
    if dtype.names is None:
        yield path.lstrip("."), dtype.shape
    for name in dtype.names or ():
        yield from _leaves(dtype[name], f"{path}.{name}")
