"""A best-first search of the ways to the next card that turns over. It never looks at that card.

A *goal* is a board on which a card is about to turn over, after a move or after the deal.
"""

import numpy as np

from ..board.board import BOARD, Board, key_of
from ..board.move import MOST_MOVES, NO_MOVE
from ..jit import Record, int64, kernel, list_of, record
from .network import rate
from .plans import list_plans, play_plan_blind
from .ranking import RANKING, add_plan, sort_first

MOST_GOALS = 8
_MOST_NODES = 1500
_SLOTS = 4096

_NODE = record(board=BOARD, first=np.int64)  # the first plan on the way to it
LOOKAHEAD = record(
    goals=RANKING,  # the best ones, as numbers of nodes
    nodes=list_of(_NODE, _MOST_NODES),
    waiting=(np.float64, _MOST_NODES),  # the rating of each node that is still to be opened
    plans=(np.int64, MOST_MOVES),
    searches=np.int64,
    seen=(np.int64, _SLOTS),
)


@kernel
def look_ahead(
    lookahead: Record, network: Record, board: Board, effort: int, margin: float
) -> None:
    """Find the best goals.

    Once there is any, stop when `effort` boards have been rated, or when all that are left to open
    are rated more than `margin` below it.
    """
    nodes, goals, waiting = lookahead.nodes, lookahead.goals, lookahead.waiting
    lookahead.searches += 1
    nodes.items[0].board = board
    nodes.items[0].first = NO_MOVE
    nodes.length, goals.length, best = 1, 0, int64(0)
    while nodes.length + MOST_MOVES <= _MOST_NODES:
        _open(lookahead, network, best)
        for index in range(nodes.length):
            best = index if waiting[index] > waiting[best] else best
        if waiting[best] == -np.inf:
            return
        if goals.length and (nodes.length > effort or waiting[best] < goals.scores[0] - margin):
            return


@kernel
def _open(lookahead: Record, network: Record, number: int) -> None:
    nodes, goals, parent = lookahead.nodes, lookahead.goals, lookahead.nodes.items[number]
    lookahead.waiting[number] = -np.inf
    for index in range(list_plans(lookahead.plans, parent.board)):
        node, plan = nodes.items[nodes.length], lookahead.plans[index]
        node.board = parent.board
        play_plan_blind(node.board, plan)
        if not _is_new(lookahead, node.board):
            continue
        node.first = parent.first if number else plan
        rating = rate(network, node.board)
        if node.board.hidden & node.board.exposed:
            add_plan(goals, int64(nodes.length), rating)
            sort_first(goals, goals.length)
            goals.length, rating = min(goals.length, MOST_GOALS), -np.inf
        lookahead.waiting[nodes.length] = rating
        nodes.length += 1


@kernel
def _is_new(lookahead: Record, board: Board) -> bool:
    """The count of searches marks the keys, so the table needs no clearing."""
    key = key_of(board)
    slot = key >> 20 & _SLOTS - 1
    is_new = lookahead.seen[slot] != key + lookahead.searches
    lookahead.seen[slot] = key + lookahead.searches
    return bool(is_new)
