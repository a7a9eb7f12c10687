"""Whether the visible cards prove that a game is lost."""

import numpy as np

from ..board.board import Board
from ..jit import Record, int64, kernel, record
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, Search
from .knots import KNOT, RINGS, find_visible_knot, forget_knot
from .quick_player import Player
from .visible_relaxation import has_few_worlds, is_plainly_lost
from .worlds import count_worlds, nth_world

_BUDGET = 60_000

OUTLOOK = record(hopeless=np.bool_, knot=KNOT)
JUDGING = record(tried=np.int64, budget=np.int64, rings=RINGS)


@kernel
def begin_judging(judging: Record, outlook: Record) -> None:
    judging.tried, judging.budget, outlook.hopeless = 0, _BUDGET, False
    forget_knot(outlook.knot)


@kernel
def step_judging(
    judging: Record, view: Board, player: Player, search: Search, outlook: Record
) -> bool:
    """Hopeless is plainly lost, or with few cards unseen, lost in every way that they can lie."""
    if judging.tried:
        if search.verdict != LOST:
            return True
        judging.budget -= search.visited
        outlook.hopeless = judging.tried == count_worlds(view)
    else:
        outlook.hopeless = is_plainly_lost(view)
    if outlook.hopeless:
        find_visible_knot(outlook.knot, view, judging.rings)
    if outlook.hopeless or not has_few_worlds(view):
        return True
    nth_world(player.world, view, judging.tried, player.shuffle)
    start(search, player.world, judging.budget, int64(ANY_LENGTH))
    judging.tried += 1
    return False
