"""Gives the quick player its trained weights, which are compiled into the engine.

Importing this file fails if the weights do not fit the features. Training does not import it.
"""

import numpy as np

from ..board.board import Board, zobrist_key
from ..board.xorshift import xorshift
from ..jit import int64, kernel
from .network import Network
from .quick_player import Player
from .weight_files import FILES, read_weights

_TRAINED = np.concatenate([read_weights(file) for file in FILES])


@kernel
def prepare_player(player: Player, view: Board) -> None:
    """Get ready to play from a view. The view is the random seed, so its answers never vary."""
    player.seed = xorshift(zobrist_key(view) ^ view.hidden << 1) | 1
    player.randomness = 0.0
    _load_weights(player.network, view)


@kernel
def _load_weights(network: Network, board: Board) -> None:
    network.weights = _TRAINED[int64(board.any_card_fills)]
