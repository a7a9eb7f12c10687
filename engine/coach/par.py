"""Par: the shortest win that the solver can find."""

import numpy as np

from ..board.board import BOARD
from ..board.table import WRITTEN_MOVE
from ..jit import Record, int64, kernel, list_of, record
from ..solver.depth_first import start, start_again
from ..solver.records import ANY_LENGTH, DEEPEST, LOST, WON, Search
from ..solver.shorten import write_win
from .game import MOST_PLAYED, go_to

_BUDGET = 600_000

PAR = record(moves=list_of(WRITTEN_MOVE, MOST_PLAYED + DEEPEST), proven=np.bool_)
SHORTENING = record(board=BOARD, budget=np.int64, is_searching=np.bool_)


@kernel
def begin_par(shortening: Record, game: Record, verdicts: Record, par: Record) -> None:
    """Start from the known win: the game as far as it was winnable, and the win from there."""
    go_to(shortening.board, game, int64(0))
    shortening.budget, shortening.is_searching = _BUDGET, False
    played = verdicts.last_won
    for index in range(played):
        par.moves.items[index] = game.moves.items[index]
    for index in range(verdicts.win.length):
        par.moves.items[played + index] = verdicts.win.items[index]
    par.moves.length = played + verdicts.win.length


@kernel
def step_par(shortening: Record, search: Search, par: Record) -> bool:
    """Look for ever shorter wins, until none is left or the budget runs out."""
    if not shortening.is_searching:
        # The known win may have many moves to spare, and they would make a counted search slow.
        shortening.is_searching = True
        start(search, shortening.board, shortening.budget, int64(ANY_LENGTH))
        return False
    shortening.budget -= search.visited
    if search.verdict == WON and search.depth < par.moves.length:
        par.moves.length = 0
        write_win(search, par.moves)
    par.proven = search.verdict == LOST or not par.moves.length
    if par.proven or search.verdict != WON:
        return True
    start_again(search, shortening.board, shortening.budget, par.moves.length - 1)
    return False
