"""Ranks the plans on a view by the best goal (see lookahead.py) that each leads to.

The network rates every goal that the look ahead finds. The best few are then solved in sampled
worlds, to see how often a win is left. That share alone favours putting choices off, since the
solver knows each world's cards ("strategy fusion"). So a score combines the share with the
network's ratings.
"""

from typing import Annotated

import numpy as np

from ..board.bits import COLUMNS, FLOOR
from ..board.board import Board, play_before_reveal, turn_over, zobrist_key
from ..board.move import untagged
from ..board.xorshift import xorshift
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import WON, Search
from ..structs import Array, Struct
from .arithmetic import log, sigmoid
from .endgame import can_be_undone
from .lookahead import PRUNING_MARGIN, look_ahead
from .network import rate, rating_if_winnable
from .plans import Plan, is_split, list_plans
from .quick_player import Player, rate_plan
from .ranking import Ranking, add_plan, offer_plan, sort_first
from .visible_relaxation import has_few_worlds, has_unknown_cards
from .worlds import sample_world

# These numbers were tuned on the deals from 5,000,001. Ratings and margins are in log-odds.
_MOST_RATINGS = 400  # for the look ahead
_SAMPLING_MARGIN = 0.7  # A goal that is rated further than this below the best is not sampled.
# The sampling of a goal stops at this many wins, worlds or positions, whichever comes first.
_ENOUGH_WINS, _MOST_WORLDS, _POSITIONS_FOR_A_GOAL = 48, 1000, 9000
_POSITIONS_FOR_A_WORLD = 200
_RATING_WEIGHT, _WINNABLE_WEIGHT = 0.7, 0.5
# A score adds up three logarithms of chances, with weights that come to this.
SCORE_WEIGHTS = _RATING_WEIGHT + _WINNABLE_WEIGHT + 1
# These are added to ratings, so that a sampled goal beats any other, and any goal beats none.
_UNSAMPLED, _NO_GOAL = -100.0, -200.0
_CACHE_SLOTS = 1024


class PlanScoring(Struct):
    # The goals' scores are kept for a whole question, since later moves meet the same goals again.
    keys: Annotated[Array[int], _CACHE_SLOTS]
    scores: Annotated[Array[float], _CACHE_SLOTS]
    after_a_split: Board
    replies: Ranking  # the plans on that board


@kernel
def clear_goal_cache(scoring: PlanScoring) -> None:
    for slot in range(_CACHE_SLOTS):
        scoring.keys[slot] = 0


@kernel
def rank_plans(
    scoring: PlanScoring, view: Board, player: Player, search: Search, ranking: Ranking
) -> None:
    """Rank the plans, less any that could lead the hints round in a circle.

    Every circle has a split in it, so a split stays only if it ranks first and the hint after it
    cannot be undone. For example, the 6S is hinted off the 7S only if the next hint does not put it
    back.

    With every card known, this runs only after endgame.py has found no win. Only moves that cannot
    be undone stay then, or they might undo an earlier hint of the endgame.
    """
    _rank(scoring, view, player, search, ranking)
    total, ranking.length = ranking.length, 0
    for index in range(total):
        plan = ranking.plans[index]
        if not has_unknown_cards(view):
            is_kept = _commits(view, plan, player)
        elif is_split(plan) and not index:
            is_kept = _is_followed_up(scoring, view, player, search, plan)
        else:
            is_kept = not is_split(plan)
        if is_kept:
            add_plan(ranking, plan, ranking.scores[index])


@kernel
def _commits(view: Board, plan: Plan, player: Player) -> bool:
    """Whether the plan's first move cannot be undone."""
    player.trial = view
    play_before_reveal(player.trial, untagged(plan))
    return not can_be_undone(view, untagged(plan), player.trial)


@kernel
def _is_followed_up(
    scoring: PlanScoring, view: Board, player: Player, search: Search, split: Plan
) -> bool:
    """Whether the best plan after this split cannot be undone."""
    scoring.after_a_split = view
    after, replies = scoring.after_a_split, scoring.replies
    play_before_reveal(after, untagged(split))
    _rank(scoring, after, player, search, replies)
    return bool(replies.length and _commits(after, replies.plans[0], player))


@kernel
def _rank(
    scoring: PlanScoring, view: Board, player: Player, search: Search, ranking: Ranking
) -> None:
    lookahead, goals = player.lookahead, player.lookahead.goals
    rivals = look_for_goals(view, player)
    ranking.length, is_a_choice = 0, False
    for index in range(rivals):
        first = lookahead.nodes.items[goals.plans[index]].first
        is_a_choice |= first != lookahead.nodes.items[goals.plans[0]].first
    for index in range(goals.length):
        goal, score = lookahead.nodes.items[goals.plans[index]], goals.scores[index] + _UNSAMPLED
        if is_a_choice and index < rivals:
            score = score_of(scoring, goal.board, player, search)
        offer_plan(ranking, goal.first, score)
    for index in range(list_plans(player.plans, view)):
        plan = player.plans[index]
        offer_plan(ranking, plan, rate_plan(player, view, plan) + _NO_GOAL)
    sort_first(ranking, ranking.length)


@kernel
def look_for_goals(view: Board, player: Player) -> int:
    """Fill `player.lookahead.goals`, and return how many of them are good enough to be scored."""
    lookahead, goals = player.lookahead, player.lookahead.goals
    # The network can be badly wrong about a late table, where the worlds are cheap and near exact.
    extra_margin = np.inf if has_few_worlds(view) else 0.0
    look_ahead(lookahead, player.network, view, int64(_MOST_RATINGS), PRUNING_MARGIN + extra_margin)
    rivals: int = int64(goals.length)
    while rivals and goals.scores[rivals - 1] < goals.scores[0] - _SAMPLING_MARGIN - extra_margin:
        rivals -= 1
    return rivals


@kernel
def score_of(scoring: PlanScoring, goal: Board, player: Player, search: Search) -> float:
    # The key tells the order of the columns too, so that no score depends on what was cached.
    key = zobrist_key(goal) ^ goal.hidden << 1
    for floor in range(FLOOR, FLOOR + COLUMNS):
        key = xorshift(key) ^ goal.carried[floor]
    key = xorshift(key) | 1
    slot = key >> 20 & _CACHE_SLOTS - 1
    if scoring.keys[slot] != key:
        rating = rate(player.network, goal)
        scoring.keys[slot] = key
        scoring.scores[slot] = (
            _RATING_WEIGHT * log(sigmoid(rating))
            + _WINNABLE_WEIGHT * log(sigmoid(rating_if_winnable(player.network)))
            + log(_share_winnable(goal, player, search))
        )
    return scoring.scores[slot]


@kernel
def _share_winnable(goal: Board, player: Player, search: Search) -> float:
    """The share of sampled worlds in which a short search wins from this goal. It is never 0.

    The seed is the set of unseen cards, so rival goals meet the same worlds in the same order.
    """
    seed, limit = xorshift(goal.hidden), search.work + _POSITIONS_FOR_A_GOAL
    wins = worlds = 0
    while wins < _ENOUGH_WINS and worlds < _MOST_WORLDS and search.work < limit:
        seed = sample_world(player.world, goal, seed, player.shuffle)
        turn_over(player.world)
        wins += search_briefly(search, player.world, int64(_POSITIONS_FOR_A_WORLD)) == WON
        worlds += 1
    return (wins + 0.3) / worlds
