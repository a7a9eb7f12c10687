"""A best-first search of the ways to turn over the next card. It never looks at that card.

A *goal* is a board on which a card is about to turn over, after a move or after the deal.
"""

from typing import Annotated

import numpy as np

from ..board.board import Board, zobrist_key
from ..board.move import MOST_MOVES, NO_MOVE
from ..jit import int64, kernel
from ..structs import Array, List, Struct
from .network import Network, rate
from .plans import Plan, list_plans, play_plan_before_reveal
from .ranking import Ranking, add_plan, sort_first

MOST_GOALS = 8
PRUNING_MARGIN = 0.5  # This is the usual `margin` of `look_ahead`, in log-odds.
_MOST_NODES = 1500
_SLOTS = 4096


class _Node(Struct):
    board: Board
    first: Plan  # the first plan on the way to this board
    depth: int  # how many plans that way has


class Lookahead(Struct):
    goals: Ranking  # the best goals, with the indices of their nodes in place of plans
    nodes: Annotated[List[_Node], _MOST_NODES]
    waiting: Annotated[Array[float], _MOST_NODES]  # each node's rating; -inf if not to be expanded
    plans: Annotated[Array[Plan], MOST_MOVES]
    searches: int
    transpositions: Annotated[Array[int], _SLOTS]


@kernel
def look_ahead(
    lookahead: Lookahead, network: Network, board: Board, most_ratings: int, margin: float
) -> None:
    """Put the best goals in `lookahead.goals`.

    Once it has any goal, the search stops when `most_ratings` boards have been rated, or when all
    that are left to expand are rated more than `margin` below the best goal.
    """
    nodes, goals, waiting = lookahead.nodes, lookahead.goals, lookahead.waiting
    lookahead.searches += 1
    nodes.items[0].board = board
    nodes.items[0].first, nodes.items[0].depth = NO_MOVE, 0
    nodes.length, goals.length, best = 1, 0, int64(0)
    while nodes.length + MOST_MOVES <= _MOST_NODES:
        _expand(lookahead, network, best)
        for index in range(nodes.length):
            best = index if waiting[index] > waiting[best] else best
        if waiting[best] == -np.inf:
            return
        if goals.length and (
            nodes.length > most_ratings or waiting[best] < goals.scores[0] - margin
        ):
            return


@kernel
def _expand(lookahead: Lookahead, network: Network, number: int) -> None:
    """Rate each child of the node with this number, and keep it as a goal or to be expanded."""
    nodes, goals, parent = lookahead.nodes, lookahead.goals, lookahead.nodes.items[number]
    lookahead.waiting[number] = -np.inf
    for index in range(list_plans(lookahead.plans, parent.board)):
        node, plan = nodes.items[nodes.length], lookahead.plans[index]
        node.board = parent.board
        play_plan_before_reveal(node.board, plan)
        if not _insert_if_new(lookahead, node.board):
            continue
        node.first, node.depth = parent.first if number else plan, parent.depth + 1
        rating = rate(network, node.board)
        if node.board.hidden & node.board.exposed:
            add_plan(goals, int64(nodes.length), rating)
            sort_first(goals, goals.length)
            goals.length, rating = min(goals.length, MOST_GOALS), -np.inf
        lookahead.waiting[nodes.length] = rating
        nodes.length += 1


@kernel
def _insert_if_new(lookahead: Lookahead, board: Board) -> bool:
    """Store a board's key, and return whether it was new.

    The number of searches is added to each key, so the table needs no clearing between them.
    """
    key = zobrist_key(board)
    slot = key >> 20 & _SLOTS - 1
    is_new = lookahead.transpositions[slot] != key + lookahead.searches
    lookahead.transpositions[slot] = key + lookahead.searches
    return bool(is_new)
