"""A player that does not peek and hardly thinks: it takes the move that the network rates best."""

import numpy as np

from ..board.bits import below, scramble
from ..board.board import BOARD, Board, key_of
from ..board.move import MOST_MOVES, NO_MOVE
from ..board.table import TABLE
from ..jit import Record, int64, kernel, record
from .lookahead import LOOKAHEAD
from .network import NETWORK, load_weights, rate
from .plans import list_plans, play_plan_blind
from .worlds import SHUFFLE

PLAYER = record(
    board=BOARD,
    trial=BOARD,
    world=BOARD,
    table=TABLE,
    plans=(np.int64, MOST_MOVES),
    shuffle=SHUFFLE,
    seed=np.int64,
    randomness=np.float64,  # the most that chance adds to the rating of a plan
    network=NETWORK,
    lookahead=LOOKAHEAD,
)
Player = Record


@kernel
def sit_down(player: Player, view: Board) -> None:
    """Get ready to play from a view. It seeds the player's luck, so its answers never vary."""
    player.seed = scramble(key_of(view) ^ view.hidden << 1) | 1
    player.randomness = 0.0
    load_weights(player.network, view)


@kernel
def rate_plan(player: Player, board: Board, plan: int) -> float:
    player.trial = board
    play_plan_blind(player.trial, plan)
    return rate(player.network, player.trial)


@kernel
def choose(player: Player) -> int:
    """The plan to play on the player's own board, if there is any."""
    total = list_plans(player.plans, player.board)
    if total < 2:
        return player.plans[0] if total else NO_MOVE
    best, best_rating = NO_MOVE, -np.inf
    for index in range(total):
        player.seed = scramble(player.seed)
        rating = rate_plan(player, player.board, player.plans[index])
        rating += player.randomness * below(player.seed, int64(1024)) / 1024
        if rating > best_rating:
            best, best_rating = player.plans[index], rating
    return best
