"""A greedy player that does not peek: with no search, it takes the plan that is rated best."""

from typing import Annotated

import numpy as np

from ..board.board import Board
from ..board.move import MOST_MOVES, NO_MOVE
from ..board.table import Table
from ..board.xorshift import random_below, xorshift
from ..jit import int64, kernel
from ..structs import Array, Struct
from .lookahead import Lookahead
from .network import Network, rate
from .plans import Plan, list_plans, play_plan_before_reveal
from .worlds import Shuffle


class Player(Struct):
    """The quick player's game, and the scratch memory of all that plays without peeking."""

    board: Board  # the game that it is playing
    trial: Board  # a board with one more plan played
    world: Board  # the world that was sampled last (see worlds.py)
    table: Table  # scratch memory for `conceal`
    plans: Annotated[Array[Plan], MOST_MOVES]
    shuffle: Shuffle
    seed: int
    randomness: float  # A random number up to this is added to the rating of each plan.
    network: Network
    lookahead: Lookahead


@kernel
def rate_plan(player: Player, board: Board, plan: Plan) -> float:
    player.trial = board
    play_plan_before_reveal(player.trial, plan)
    return rate(player.network, player.trial)


@kernel
def choose(player: Player) -> Plan:
    """The best plan on `player.board`, or NO_MOVE if there is none."""
    total = list_plans(player.plans, player.board)
    if total < 2:
        return player.plans[0] if total else NO_MOVE
    best, best_rating = NO_MOVE, -np.inf
    for index in range(total):
        player.seed = xorshift(player.seed)
        rating = rate_plan(player, player.board, player.plans[index])
        rating += player.randomness * random_below(player.seed, int64(1024)) / 1024
        if rating > best_rating:
            best, best_rating = player.plans[index], rating
    return best
