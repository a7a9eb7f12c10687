"""Whether it matters which card fills the last space.

A ranking cannot tell, since it credits each goal to one first move, though other moves may lead
there too. So each card gets a look ahead of its own.
"""

import numpy as np

from ..board.bits import FLOORS, lowest
from ..board.board import Board, turn_over
from ..board.legal import fillers
from ..board.move import card_of, move_of, spot_of
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from .lookahead import PRUNING_MARGIN, look_ahead
from .network import rate
from .plans import Plan, play_plan_before_reveal
from .playouts import SHORT_SEARCH
from .quick_player import Player
from .visible_relaxation import has_unknown_cards

_MOST_RATINGS = 60  # for each card's look ahead
_CLEAR_LEAD = 0.1  # in log-odds


@kernel
def is_best_for_last_space(view: Board, plan: Plan, player: Player, search: Search) -> bool:
    """Whether this plan fills the one space, and every other card for it falls short."""
    rivals = fillers(view) & ~view.grounded & ~(1 << card_of(plan))
    if view.exposed & FLOORS != 1 << spot_of(plan) or not rivals:
        return False
    threshold = _best_rating(view, plan, player, search) - _CLEAR_LEAD
    while rivals:
        if _best_rating(view, move_of(lowest(rivals), spot_of(plan)), player, search) >= threshold:
            return False
        rivals &= rivals - 1
    return True


@kernel
def _best_rating(view: Board, plan: Plan, player: Player, search: Search) -> float:
    """The rating of the plan's best goal. With all cards known, only a proven loss counts."""
    player.trial = view
    after, goals = player.trial, player.lookahead.goals
    play_plan_before_reveal(after, plan)
    if not has_unknown_cards(view):
        turn_over(after)
        return -np.inf if search_briefly(search, after, int64(SHORT_SEARCH)) == LOST else 0.0
    if after.hidden & after.exposed:
        return rate(player.network, after)
    margin = np.float64(PRUNING_MARGIN)
    look_ahead(player.lookahead, player.network, after, int64(_MOST_RATINGS), margin)
    return goals.scores[0] if goals.length else -np.inf
