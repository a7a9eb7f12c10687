"""Hints once every card is known, when the solver can be asked without peeking.

Following the first move of each fresh solution can go round in circles, as Wasp has moves that undo
each other. Call those *detours*, and a move that cannot be undone a *commitment*. A hint leads, by
breadth-first search over detours, to the nearest commitment after which the solver finds a win.
Whether it does depends on that commitment alone, so after the hinted move the commitment is one
move nearer, and the hints cannot circle. For example:

    wasp KS..TS 4S..AS / 5S 9S..6S / / / / / /    is winnable

Moving the 7S into a space keeps the win, and so does moving it back, for ever. Those are detours.
Moving the 9S into a space is a commitment, since it can never return to the 5S.
"""

from typing import Annotated

from ..board.bits import FLOOR, FLOORS, NOT_KINGS, Spot, lowest
from ..board.board import Board, count_runs, is_won, play
from ..board.legal import builds, fillers, unblocking_splits
from ..board.move import NO_MOVE, Move, build_of, card_of, move_of, spot_of
from ..jit import int64, kernel
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, WON, Search
from ..structs import List, Struct, append_slot
from .ranking import Ranking, offer_plan, sort_first

# Each round tries every commitment again, and lets the solver visit more positions for each.
_BUDGETS_BY_ROUND = (200, 4_000, 60_000)
_BUDGET = 400_000  # positions in all
_LEAST_COST = 300  # Each commitment is charged this too, so that the budget limits their number.
_MOST_COMMITMENTS = _BUDGET // _LEAST_COST + 1
_MOST_NODES = 2048
_FARTHEST = 8  # moves
_COST_OF_A_MOVE = 1e-5  # This is tiny in a score, since one win is hardly better than another.


class _Node(Struct):
    """A board that detours lead to."""

    board: Board
    first: Move  # the first of those detours, or NO_MOVE for the root


class _Commitment(Struct):
    node: int  # the index of the node that it is played from
    move: Move


class Endgame(Struct):
    round: int
    spent: int  # how much of the budget is used
    distance: int  # how many detours lead to the newest layer of nodes
    layer: int  # the index of that layer's first node
    tried: int  # how many of the commitments were given to the solver
    after: Board  # the result of the move in hand
    nodes: Annotated[List[_Node], _MOST_NODES]
    commitments: Annotated[List[_Commitment], _MOST_COMMITMENTS]


@kernel
def begin_endgame(endgame: Endgame, board: Board, ranking: Ranking) -> None:
    endgame.round = endgame.spent = ranking.length = 0
    endgame.nodes.items[0].board = board
    endgame.nodes.items[0].first = NO_MOVE
    _begin_round(endgame)


@kernel
def step_endgame(endgame: Endgame, search: Search, ranking: Ranking) -> bool:
    """Rank the moves that lead to a win, if any do, with short wins and near payoffs first."""
    if endgame.tried:
        endgame.spent += search.visited + _LEAST_COST
        if search.verdict == WON:
            _note_win(endgame, ranking, search.depth)
    if endgame.tried < endgame.commitments.length and endgame.spent <= _BUDGET:
        commitment = endgame.commitments.items[endgame.tried]
        endgame.tried += 1
        endgame.after = endgame.nodes.items[commitment.node].board
        play(endgame.after, commitment.move)
        start(search, endgame.after, _BUDGETS_BY_ROUND[endgame.round], int64(ANY_LENGTH))
        return False
    if ranking.length or endgame.spent > _BUDGET:
        sort_first(ranking, ranking.length)
        return True
    if endgame.layer < endgame.nodes.length:
        _next_layer(endgame)
        return False
    endgame.round += 1
    _begin_round(endgame)
    return endgame.round == len(_BUDGETS_BY_ROUND)


@kernel
def can_be_undone(board: Board, move: Move, after: Board) -> bool:
    """Whether this is a move between floors and homes, which a space lets a player take back.

    `after` is the board that the move makes.
    """
    card, to_a_space = card_of(move), spot_of(move) >= FLOOR
    if not board.grounded >> card & 1:
        return bool(to_a_space and board.placed >> card & 1)
    if not (to_a_space or board.any_card_fills) or is_won(after):
        return False
    return bool(board.runs_stay or count_runs(after) == count_runs(board))


@kernel
def _note_win(endgame: Endgame, ranking: Ranking, length: int) -> None:
    """Rank the first move on the way to the commitment that was just found to win."""
    commitment = endgame.commitments.items[endgame.tried - 1]
    node = endgame.nodes.items[commitment.node]
    length += _moves_to_a_payoff(endgame.after, int64(node.board.under[card_of(commitment.move)]))
    offer_plan(
        ranking, commitment.move if node.first == NO_MOVE else node.first, -_COST_OF_A_MOVE * length
    )


@kernel
def _moves_to_a_payoff(board: Board, spot: Spot) -> int:
    """How many builds, each onto what the last uncovered, lead from this spot to a space."""
    for moves in range(_FARTHEST):
        if not board.face_up >> spot & 1:
            return moves
        if not (board.face_up & NOT_KINGS) << 1 >> spot & 1:
            break
        spot = int64(board.under[spot - 1])
    return _FARTHEST


@kernel
def _begin_round(endgame: Endgame) -> None:
    endgame.nodes.length = 1
    endgame.distance = endgame.layer = endgame.tried = endgame.commitments.length = 0
    _classify_moves(endgame, int64(0), False)


@kernel
def _next_layer(endgame: Endgame) -> None:
    """List the commitments that are one move further. Filling a space counts as one move more."""
    nearer, endgame.layer = endgame.layer, endgame.nodes.length
    endgame.distance += 1
    endgame.tried = endgame.commitments.length = 0
    for node in range(nearer, endgame.layer):
        _classify_moves(endgame, node, True)
    for node in range(endgame.layer, endgame.nodes.length):
        _classify_moves(endgame, node, False)


@kernel
def _classify_moves(endgame: Endgame, node: int, is_further: bool) -> None:
    """List a node's builds that commit; or, if `is_further`, its detours and moves into spaces."""
    board = endgame.nodes.items[node].board
    cards, spaces = builds(board), board.exposed & FLOORS
    while cards:
        _classify_move(endgame, node, build_of(lowest(cards)), is_further)
        cards &= cards - 1
    cards = fillers(board) & ~board.grounded if spaces and is_further else 0
    # A split helps only if it takes a home off the card that wants it.
    cards &= ~board.placed | unblocking_splits(board)
    while cards:
        _classify_move(endgame, node, move_of(lowest(cards), lowest(spaces)), is_further)
        cards &= cards - 1


@kernel
def _classify_move(endgame: Endgame, node: int, move: Move, is_further: bool) -> None:
    """Note a move as a detour or as a commitment, if it belongs to this layer."""
    here = endgame.nodes.items[node]
    endgame.after = here.board
    play(endgame.after, move)
    if can_be_undone(here.board, move, endgame.after):
        if is_further and endgame.distance <= _FARTHEST:
            _add_node(endgame, move if here.first == NO_MOVE else here.first)
    elif is_further == (spot_of(move) >= FLOOR) and endgame.commitments.length < _MOST_COMMITMENTS:
        commitment = append_slot(endgame.commitments)
        commitment.node, commitment.move = node, move


@kernel
def _add_node(endgame: Endgame, first: Move) -> None:
    """Add `endgame.after` to the nodes, unless it is one already."""
    nodes = endgame.nodes
    for index in range(nodes.length):
        if nodes.items[index].board.zobrist == endgame.after.zobrist:
            return
    if nodes.length < _MOST_NODES:
        node = append_slot(nodes)
        node.board = endgame.after
        node.first = first
