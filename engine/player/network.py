"""A small neural network that rates a table from what a player can see.

`scripts/train_network.py` makes its weights by self-play. The sums run in a fixed order, so every
machine gets the same answer.
"""

from pathlib import Path

import numpy as np

from ..board.board import Board
from ..jit import Record, int64, kernel, record
from .features import FEATURE_COUNT, FEATURES, as_row, describe

FIRST_UNITS, SECOND_UNITS = 64, 32
WEIGHTS = record(
    first=(np.float32, (FEATURE_COUNT + 1, FIRST_UNITS)),  # the last row of each is its bias
    second=(np.float32, (FIRST_UNITS + 1, SECOND_UNITS)),
    third=(np.float32, (SECOND_UNITS + 1, 2)),
)
NETWORK = record(
    weights=WEIGHTS,
    features=FEATURES,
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
    first, second = network.weights.first, network.weights.second
    for unit in range(FIRST_UNITS):
        network.first[unit] = first[FEATURE_COUNT, unit]
    for feature in range(FEATURE_COUNT):
        value = as_row(network.features)[feature]
        if value:
            for unit in range(FIRST_UNITS):
                network.first[unit] += value * first[feature, unit]
    for unit in range(SECOND_UNITS):
        network.second[unit] = second[FIRST_UNITS, unit]
    for source in range(FIRST_UNITS):
        value = max(network.first[source], np.float32(0))
        for unit in range(SECOND_UNITS):
            network.second[unit] += value * second[source, unit]
    return _output(network, int64(0))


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
