"""A small neural network that rates a table from what a player can see.

`scripts/train_network.py` makes its weights by self-play. The sums run in a fixed order, so every
machine gets the same answer.
"""

from typing import Annotated, cast

import numpy as np

from ..board.board import Board
from ..jit import int64, kernel
from ..structs import Array, Float32, Struct, UInt32
from .features import FEATURE_COUNT, Features, as_row, extract_features

FIRST_UNITS, SECOND_UNITS = 64, 32
_ZERO = cast(float, np.float32(0))  # A plain 0.0 would widen the sums to 64 bits.


class Weights(Struct):
    """The three layers. Each has a row for every input, and a last row for its bias."""

    first: Annotated[Array[Float32], (FEATURE_COUNT + 1, FIRST_UNITS)]
    second: Annotated[Array[Float32], (FIRST_UNITS + 1, SECOND_UNITS)]
    third: Annotated[Array[Float32], (SECOND_UNITS + 1, 2)]


class _Input(Struct):
    row: UInt32
    value: Float32


class Network(Struct):
    weights: Weights
    features: Features
    inputs: Annotated[Array[_Input], FEATURE_COUNT]  # the current layer's inputs that are not zero
    first: Annotated[Array[Float32], FIRST_UNITS]  # the first layer's sums, before the ReLU
    second: Annotated[Array[Float32], SECOND_UNITS]
    ratings: int  # how many boards it has rated


@kernel
def rate(network: Network, board: Board) -> float:
    """The log-odds that the quick player wins from here."""
    network.ratings += 1
    extract_features(board, network.features)
    # An input that is zero is overwritten by the next one, which is faster than a branch.
    inputs, used = network.inputs, int64(0)
    for feature in range(FEATURE_COUNT):
        value = as_row(network.features)[feature]
        inputs[used].row, inputs[used].value = feature, value
        used += value != 0
    _sum_layer(network.first, network.weights.first, inputs, used)
    used = int64(0)
    for unit in range(FIRST_UNITS):
        value = network.first[unit]
        inputs[used].row, inputs[used].value = unit, value
        used += value > 0
    _sum_layer(network.second, network.weights.second, inputs, used)
    return _output(network, int64(0))


@kernel
def _sum_layer(
    units: Array[float], weights: Array[float], inputs: Array[_Input], used: int
) -> None:
    """Eight units are summed at a time, so that the sums stay in registers without SIMD."""
    for first in range(0, len(units), 8):
        bias = weights[len(weights) - 1, first:]
        a, b, c, d = bias[0], bias[1], bias[2], bias[3]
        e, f, g, h = bias[4], bias[5], bias[6], bias[7]
        for index in range(used):
            value, row = inputs[index].value, weights[inputs[index].row, first:]
            a, b = a + value * row[0], b + value * row[1]
            c, d = c + value * row[2], d + value * row[3]
            e, f = e + value * row[4], f + value * row[5]
            g, h = g + value * row[6], h + value * row[7]
        for offset, total in enumerate((a, b, c, d, e, f, g, h)):
            units[first + offset] = total


@kernel
def rating_if_winnable(network: Network) -> float:
    """The log-odds that the quick player wins the board just rated, given that a win exists."""
    return _output(network, int64(1))


@kernel
def _output(network: Network, which: int) -> float:
    third = network.weights.third
    total = third[SECOND_UNITS, which]
    for unit in range(SECOND_UNITS):
        total += max(network.second[unit], _ZERO) * third[unit, which]
    return np.float64(total)
