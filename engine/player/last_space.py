"""Whether it matters which card fills the last space.

A ranking cannot tell: it credits a goal to one first move, though others may lead there too.
"""

import numpy as np

from ..board.bits import FLOORS, lowest
from ..board.board import Board, turn_over
from ..board.legal import fillers
from ..board.move import card_of, move_of, spot_of
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from .lookahead import look_ahead
from .network import rate
from .plans import play_plan_blind
from .play_outs import SHORT_SEARCH
from .quick_player import Player
from .visible_relaxation import has_secrets

_EFFORT, _NOT_WORTH_OPENING = 60, 0.5
_CLEAR_LEAD = 0.1  # in log-odds


@kernel
def is_best_for_last_space(view: Board, plan: int, player: Player, search: Search) -> bool:
    """Whether this plan fills the one space, and every other card for it falls short."""
    rivals = fillers(view) & ~view.grounded & ~(1 << card_of(plan))
    if view.exposed & FLOORS != 1 << spot_of(plan) or not rivals:
        return False
    bar = _worth(view, plan, player, search) - _CLEAR_LEAD
    while rivals:
        if _worth(view, move_of(lowest(rivals), spot_of(plan)), player, search) >= bar:
            return False
        rivals &= rivals - 1
    return True


@kernel
def _worth(view: Board, plan: int, player: Player, search: Search) -> float:
    """The rating of the best goal that the plan leads to. With no secrets, only a loss counts."""
    player.trial = view
    after, goals = player.trial, player.lookahead.goals
    play_plan_blind(after, plan)
    if not has_secrets(view):
        turn_over(after)
        return -np.inf if search_briefly(search, after, int64(SHORT_SEARCH)) == LOST else 0.0
    if after.hidden & after.exposed:
        return rate(player.network, after)
    margin = np.float64(_NOT_WORTH_OPENING)
    look_ahead(player.lookahead, player.network, after, int64(_EFFORT), margin)
    return goals.scores[0] if goals.length else -np.inf
