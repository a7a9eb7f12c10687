"""Ranks the plans on a view by the best goal that each leads to.

The network rates every goal that the look ahead finds. The best few are then tried in imagined
worlds, to see how often a win is left. That share alone flatters putting things off, as it plays
each world with its cards known, so both count.
"""

import numpy as np

from ..board.bits import scramble
from ..board.board import BOARD, Board, key_of, play_blind, turn_over
from ..board.move import untagged
from ..jit import Record, int64, kernel, record
from ..solver.depth_first import search_briefly
from ..solver.records import WON, Search
from .arithmetic import chance, log
from .endgame import can_be_undone
from .lookahead import look_ahead
from .network import rate, rating_if_winnable
from .plans import is_split, list_plans
from .quick_player import Player, rate_plan
from .ranking import RANKING, add_plan, offer_plan, sort_first
from .visible_relaxation import has_few_worlds, has_secrets
from .worlds import imagine

# Chosen by playing deals from 5,000,001 on. Differences in rating are in log-odds.
_EFFORT, _NOT_WORTH_OPENING = 400, 0.5
_NOT_WORTH_TRYING = 0.7
_WINS, _MOST_WORLDS, _POSITIONS_FOR_A_WORLD, _POSITIONS_FOR_A_GOAL = 48, 1000, 200, 9000
_RATING_WEIGHT, _WINNABLE_WEIGHT = 0.7, 0.5
# Added to ratings, so that a tried goal beats an untried one, and that beats none at all.
_UNTRIED, _NO_GOAL = -100.0, -200.0
_REMEMBERED = 256

WEIGHING = record(
    # The hints along a line meet the same goals again.
    keys=(np.int64, _REMEMBERED),
    scores=(np.float64, _REMEMBERED),
    after_a_split=BOARD,
    replies=RANKING,
)


@kernel
def forget_goals(weighing: Record) -> None:
    for slot in range(_REMEMBERED):
        weighing.keys[slot] = 0


@kernel
def weigh(weighing: Record, view: Board, player: Player, search: Search, ranking: Record) -> None:
    """Rank the plans, less any that could lead the hints round in a circle.

    Every circle has a split in it, so a split stays only if the hint after it cannot be undone.
    With no secrets left the endgame has found no win, and these hints must not undo what its did.
    """
    _rank(weighing, view, player, search, ranking)
    total, ranking.length = ranking.length, 0
    for index in range(total):
        plan = ranking.plans[index]
        if not has_secrets(view):
            is_kept = _commits(view, plan, player)
        elif is_split(plan) and not index:
            is_kept = _is_followed_up(weighing, view, player, search, plan)
        else:
            is_kept = not is_split(plan)
        if is_kept:
            add_plan(ranking, plan, ranking.scores[index])


@kernel
def _commits(view: Board, plan: int, player: Player) -> bool:
    player.trial = view
    play_blind(player.trial, untagged(plan))
    return not can_be_undone(view, untagged(plan), player.trial)


@kernel
def _is_followed_up(
    weighing: Record, view: Board, player: Player, search: Search, split: int
) -> bool:
    weighing.after_a_split = view
    after, replies = weighing.after_a_split, weighing.replies
    play_blind(after, untagged(split))
    _rank(weighing, after, player, search, replies)
    return bool(replies.length and _commits(after, replies.plans[0], player))


@kernel
def _rank(weighing: Record, view: Board, player: Player, search: Search, ranking: Record) -> None:
    lookahead, goals = player.lookahead, player.lookahead.goals
    # The network can be badly wrong about a late table, where the worlds are cheap and near exact.
    doubt = np.inf if has_few_worlds(view) else 0.0
    look_ahead(lookahead, player.network, view, int64(_EFFORT), _NOT_WORTH_OPENING + doubt)
    rivals = int64(goals.length)
    while rivals and goals.scores[rivals - 1] < goals.scores[0] - _NOT_WORTH_TRYING - doubt:
        rivals -= 1
    ranking.length, is_a_choice = 0, False
    for index in range(rivals):
        first = lookahead.nodes.items[goals.plans[index]].first
        is_a_choice |= first != lookahead.nodes.items[goals.plans[0]].first
    for index in range(goals.length):
        goal, score = lookahead.nodes.items[goals.plans[index]], goals.scores[index] + _UNTRIED
        if is_a_choice and index < rivals:
            score = _score_of(weighing, goal.board, player, search)
        offer_plan(ranking, goal.first, score)
    for index in range(list_plans(player.plans, view)):
        plan = player.plans[index]
        offer_plan(ranking, plan, rate_plan(player, view, plan) + _NO_GOAL)
    sort_first(ranking, ranking.length)


@kernel
def _score_of(weighing: Record, goal: Board, player: Player, search: Search) -> float:
    key = key_of(goal)
    slot = key >> 20 & _REMEMBERED - 1
    if weighing.keys[slot] != key:
        rating = rate(player.network, goal)
        weighing.keys[slot] = key
        weighing.scores[slot] = (
            _RATING_WEIGHT * log(chance(rating))
            + _WINNABLE_WEIGHT * log(chance(rating_if_winnable(player.network)))
            + log(_share_winnable(goal, player, search))
        )
    score: float = weighing.scores[slot]
    return score


@kernel
def _share_winnable(goal: Board, player: Player, search: Search) -> float:
    """Rival goals have the same cards unseen, so they meet the same worlds in the same order."""
    seed, limit = scramble(goal.hidden), search.work + _POSITIONS_FOR_A_GOAL
    wins = worlds = 0
    while wins < _WINS and worlds < _MOST_WORLDS and search.work < limit:
        seed = imagine(player.world, goal, seed, player.shuffle)
        turn_over(player.world)
        wins += search_briefly(search, player.world, int64(_POSITIONS_FOR_A_WORLD)) == WON
        worlds += 1
    return (wins + 0.3) / worlds
