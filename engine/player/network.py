"""A small neural network that rates a table from what a player can see.

`scripts/train_network.py` makes its weights by self-play. The sums run in a fixed order, so every
machine gets the same answer.
"""

from pathlib import Path

import numpy as np

from ..board.board import Board
from ..jit import Array, Record, int64, kernel, list_of, record
from .features import FEATURE_COUNT, FEATURES, as_row, describe

FIRST_UNITS, SECOND_UNITS = 64, 32
WEIGHTS = record(
    first=(np.float32, (FEATURE_COUNT + 1, FIRST_UNITS)),  # the last row of each is its bias
    second=(np.float32, (FIRST_UNITS + 1, SECOND_UNITS)),
    third=(np.float32, (SECOND_UNITS + 1, 2)),
)
_INPUT = record(row=np.uint32, value=np.float32)
NETWORK = record(
    weights=WEIGHTS,
    features=FEATURES,
    inputs=list_of(_INPUT, FEATURE_COUNT),  # those of the layer in hand that are not zero
    first=(np.float32, FIRST_UNITS),
    second=(np.float32, SECOND_UNITS),
    ratings=np.int64,  # how many it has made
)
WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
# A row for spaces that take only Kings, and one for those that take any card. The numbers have 16
# bits, which makes the engine a smaller download. Resizing lets training start on new features.
STORED_WEIGHTS = np.resize(np.load(WEIGHTS_FILE), (2, WEIGHTS.itemsize // np.float32().itemsize))
_TRAINED = STORED_WEIGHTS.astype(np.float32).view(WEIGHTS).ravel()


@kernel
def load_weights(network: Record, board: Board) -> None:
    network.weights = _TRAINED[int64(board.any_card_fills)]


@kernel
def rate(network: Record, board: Board) -> float:
    """The log-odds that the quick player wins from here."""
    network.ratings += 1
    describe(board, network.features)
    inputs = network.inputs
    inputs.length = 0
    for feature in range(FEATURE_COUNT):
        value = as_row(network.features)[feature]
        _add_input(inputs, feature, value, value != 0)
    _sum_layer(network.first, network.weights.first, inputs)
    inputs.length = 0
    for unit in range(FIRST_UNITS):
        _add_input(inputs, unit, network.first[unit], network.first[unit] > 0)
    _sum_layer(network.second, network.weights.second, inputs)
    return _output(network, int64(0))


@kernel
def _add_input(inputs: Record, row: int, value: float, counts: bool) -> None:
    """An input that does not count is overwritten by the next, which is faster than a branch."""
    added = inputs.items[inputs.length]
    added.row, added.value = row, value
    inputs.length += counts


@kernel
def _sum_layer(units: Array, weights: Array, inputs: Record) -> None:
    """Eight units are summed at a time, so that the sums stay in registers without SIMD."""
    for first in range(0, len(units), 8):
        bias = weights[len(weights) - 1, first:]
        a, b, c, d = bias[0], bias[1], bias[2], bias[3]
        e, f, g, h = bias[4], bias[5], bias[6], bias[7]
        for index in range(inputs.length):
            value, row = inputs.items[index].value, weights[inputs.items[index].row, first:]
            a, b = a + value * row[0], b + value * row[1]
            c, d = c + value * row[2], d + value * row[3]
            e, f = e + value * row[4], f + value * row[5]
            g, h = g + value * row[6], h + value * row[7]
        for offset, total in enumerate((a, b, c, d, e, f, g, h)):
            units[first + offset] = total


@kernel
def rating_if_winnable(network: Record) -> float:
    """For the board just rated: the log-odds of that win, given that a win exists."""
    return _output(network, int64(1))


@kernel
def _output(network: Record, which: int) -> float:
    third = network.weights.third
    total = third[SECOND_UNITS, which]
    for unit in range(SECOND_UNITS):
        total += max(network.second[unit], np.float32(0)) * third[unit, which]
    return np.float64(total)
