"""The hardest move that the player found: where the smallest share of the moves kept the win.

A move is not called hard unless at least half of the moves there lost.
"""

import numpy as np

from ..board.bits import FLOOR, FLOORS
from ..board.board import BOARD, Board, play
from ..board.move import card_of, spot_of
from ..board.table import read_move
from ..jit import Record, int64, kernel, record
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, WON, Search
from .game import go_to
from .options import OPTIONS, list_options

_BUDGET, _EFFORT = 1_500_000, 10_000  # positions: in all, and for one move
_FEWEST_OPTIONS = 3

HARDEST = record(
    move=np.int32, winning=np.int32, of=np.int32
)  # None was hard if `winning` is `of`.
RATING = record(
    board=BOARD,
    trial=BOARD,
    played=np.int64,
    options=OPTIONS,
    tried=np.int64,
    winning=np.int64,
    budget=np.int64,
)


@kernel
def begin_hardest(rating: Record, game: Record, hardest: Record) -> None:
    go_to(rating.board, game, int64(0))
    rating.played = rating.tried = rating.winning = 0
    rating.budget = _BUDGET
    hardest.move, hardest.winning, hardest.of = 0, 1, 1


@kernel
def step_hardest(
    rating: Record, game: Record, last_won: int, search: Search, hardest: Record
) -> bool:
    if rating.played >= last_won or rating.budget <= 0:
        return True
    board, options = rating.board, rating.options
    move = read_move(board, game.moves.items[rating.played])
    if rating.tried:
        rating.budget -= search.visited + 1
        rating.winning += search.verdict == WON
        # The counts are shown, so a position with an undecided move is passed over.
        is_in_the_running = search.verdict in (WON, LOST) and 2 * rating.winning <= options.length
    else:
        list_options(options, board)
        is_in_the_running = options.length >= _FEWEST_OPTIONS and _is_a_choice(board, move)
    if is_in_the_running and rating.winning * hardest.of < hardest.winning * options.length:
        if rating.tried < options.length:
            rating.trial = board
            play(rating.trial, options.items[rating.tried])
            rating.tried += 1
            start(search, rating.trial, int64(_EFFORT), int64(ANY_LENGTH))
            return False
        hardest.move, hardest.winning, hardest.of = rating.played, rating.winning, options.length
    play(board, move)
    rating.played += 1
    rating.tried = rating.winning = 0
    return False


@kernel
def _is_a_choice(board: Board, move: int) -> bool:
    """Shifting a whole column is none. Nor, in Wasp, is leaving a space alone."""
    if spot_of(move) >= FLOOR:
        return not board.grounded >> card_of(move) & 1
    return not (board.any_card_fills and board.exposed & FLOORS)
