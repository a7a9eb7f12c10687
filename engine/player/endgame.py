"""Hints once nothing is hidden.

Following each fresh solution's first move can go round in circles, as Wasp has moves that undo each
other. So a hint leads to the *nearest* commitment, a move that cannot be undone, from which the
search can win. Whether it can depends on that commitment alone, so after the hinted move it is one
move nearer. The other moves are *detours*.
"""

import numpy as np

from ..board.bits import FLOOR, FLOORS, NOT_KINGS, lowest
from ..board.board import BOARD, Board, count_runs, is_won, play
from ..board.legal import builds, fillers, unblocking_splits
from ..board.move import NO_MOVE, build_of, card_of, move_of, spot_of
from ..jit import Record, int64, kernel, list_of, record
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, WON, Search
from ..statements import appended
from .ranking import offer_plan, sort_first

_EFFORTS = (200, 4_000, 60_000)  # positions for each commitment; a round goes through them all
_BUDGET = 400_000
_LEAST_COST = 300  # of a commitment, so that the budget also limits how many are tried
_MOST_COMMITMENTS = _BUDGET // _LEAST_COST + 1
_MOST_PLACES = 2048
_FARTHEST = 8
_A_MOVE = 1e-5  # in a score: one win is hardly better than another

_PLACE = record(board=BOARD, first=np.int64)  # reached by detours, of which this was the first
_COMMITMENT = record(place=np.int64, move=np.int64)
ENDGAME = record(
    round=np.int64,
    spent=np.int64,
    distance=np.int64,
    layer=np.int64,  # the first place at this distance
    tried=np.int64,
    after=BOARD,
    places=list_of(_PLACE, _MOST_PLACES),
    commitments=list_of(_COMMITMENT, _MOST_COMMITMENTS),
)


@kernel
def begin_endgame(endgame: Record, board: Board, ranking: Record) -> None:
    endgame.round = endgame.spent = ranking.length = 0
    endgame.places.items[0].board = board
    endgame.places.items[0].first = NO_MOVE
    _begin_round(endgame)


@kernel
def step_endgame(endgame: Record, search: Search, ranking: Record) -> bool:
    """Rank the moves that lead to a win, if any: short wins and near payoffs first."""
    if endgame.tried:
        endgame.spent += search.visited + _LEAST_COST
        if search.verdict == WON:
            _note_win(endgame, ranking, search.depth)
    if endgame.tried < endgame.commitments.length and endgame.spent <= _BUDGET:
        commitment = endgame.commitments.items[endgame.tried]
        endgame.tried += 1
        endgame.after = endgame.places.items[commitment.place].board
        play(endgame.after, commitment.move)
        start(search, endgame.after, _EFFORTS[endgame.round], int64(ANY_LENGTH))
        return False
    if ranking.length or endgame.spent > _BUDGET:
        sort_first(ranking, ranking.length)
        return True
    if endgame.layer < endgame.places.length:
        _go_further(endgame)
        return False
    endgame.round += 1
    _begin_round(endgame)
    return bool(endgame.round == len(_EFFORTS))


@kernel
def can_be_undone(board: Board, move: int, after: Board) -> bool:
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
def _note_win(endgame: Record, ranking: Record, length: int) -> None:
    commitment = endgame.commitments.items[endgame.tried - 1]
    place = endgame.places.items[commitment.place]
    length += _moves_to_a_payoff(endgame.after, int64(place.board.under[card_of(commitment.move)]))
    offer_plan(
        ranking, commitment.move if place.first == NO_MOVE else place.first, -_A_MOVE * length
    )


@kernel
def _moves_to_a_payoff(board: Board, spot: int) -> int:
    """How many cards in turn must go home on what the last uncovered, to clear a column."""
    for moves in range(_FARTHEST):
        if not board.up >> spot & 1:
            return moves
        if not (board.up & NOT_KINGS) << 1 >> spot & 1:
            break
        spot = int64(board.under[spot - 1])
    return _FARTHEST


@kernel
def _begin_round(endgame: Record) -> None:
    endgame.places.length = 1
    endgame.distance = endgame.layer = endgame.tried = endgame.commitments.length = 0
    _sort_moves(endgame, int64(0), False)


@kernel
def _go_further(endgame: Record) -> None:
    """List the commitments that are one move further. Filling a space counts as one move more."""
    nearer, endgame.layer = endgame.layer, endgame.places.length
    endgame.distance += 1
    endgame.tried = endgame.commitments.length = 0
    for place in range(nearer, endgame.layer):
        _sort_moves(endgame, place, True)
    for place in range(endgame.layer, endgame.places.length):
        _sort_moves(endgame, place, False)


@kernel
def _sort_moves(endgame: Record, place: int, is_further: bool) -> None:
    """Note a place's builds that commit; or, one move further, its detours and its fillings."""
    board = endgame.places.items[place].board
    cards, spaces = builds(board), board.exposed & FLOORS
    while cards:
        _sort_move(endgame, place, build_of(lowest(cards)), is_further)
        cards &= cards - 1
    cards = fillers(board) & ~board.grounded if spaces and is_further else 0
    # A split helps only if it takes a home off the card that wants it.
    cards &= ~board.placed | unblocking_splits(board)
    while cards:
        _sort_move(endgame, place, move_of(lowest(cards), lowest(spaces)), is_further)
        cards &= cards - 1


@kernel
def _sort_move(endgame: Record, place: int, move: int, is_further: bool) -> None:
    here = endgame.places.items[place]
    endgame.after = here.board
    play(endgame.after, move)
    if can_be_undone(here.board, move, endgame.after):
        if is_further and endgame.distance <= _FARTHEST:
            _reach(endgame, move if here.first == NO_MOVE else here.first)
    elif is_further == (spot_of(move) >= FLOOR) and endgame.commitments.length < _MOST_COMMITMENTS:
        commitment = appended(endgame.commitments)
        commitment.place, commitment.move = place, move


@kernel
def _reach(endgame: Record, first: int) -> None:
    places = endgame.places
    for index in range(places.length):
        if places.items[index].board.links == endgame.after.links:
            return
    if places.length < _MOST_PLACES:
        place = appended(places)
        place.board = endgame.after
        place.first = first
