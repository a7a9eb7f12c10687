"""Finds where a game turned from winnable to unwinnable.

A position before a winnable one is winnable, and one after an unwinnable one is unwinnable, so a
few searches decide a whole game. Positions are numbered by the moves played.
"""

import numpy as np

from ..board.board import BOARD
from ..jit import Record, int64, kernel, list_of, record
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, WON, Search
from ..solver.shorten import LINE, write_win
from ..statements import append
from .game import go_to

_EFFORTS = (2_000, 60_000, 2_000_000)
_NONE = -1

VERDICTS = record(
    last_won=np.int32,  # -1 if none is known to be winnable
    first_lost=np.int32,  # past the end if none is known to be lost
    win=LINE,  # from the last winnable position
)
BISECTION = record(
    round=np.int64,
    budget=np.int64,
    trying=np.int64,
    undecided=list_of(np.int32, 256),  # in this round: at most a few halvings for each gap
    board=BOARD,
)


@kernel
def begin_bisection(bisection: Record, game: Record, budget: int, verdicts: Record) -> None:
    bisection.round = bisection.undecided.length = verdicts.win.length = 0
    bisection.budget, bisection.trying = budget, _NONE
    verdicts.last_won, verdicts.first_lost = _NONE, game.moves.length + 1


@kernel
def step_bisection(bisection: Record, game: Record, search: Search, verdicts: Record) -> bool:
    if bisection.trying != _NONE:
        _note_verdict(bisection, search, verdicts)
    bisection.trying = _next_to_try(bisection, verdicts)
    if bisection.trying == _NONE or bisection.budget <= 0:
        bisection.round += 1
        bisection.trying, bisection.undecided.length = _NONE, 0
        return bool(bisection.round == len(_EFFORTS))
    go_to(bisection.board, game, bisection.trying)
    limit = min(_EFFORTS[bisection.round], bisection.budget)
    start(search, bisection.board, limit, int64(ANY_LENGTH))
    return False


@kernel
def _note_verdict(bisection: Record, search: Search, verdicts: Record) -> None:
    bisection.budget -= search.visited
    if search.verdict == WON:
        verdicts.last_won, verdicts.win.length = bisection.trying, 0
        write_win(search, verdicts.win)
    elif search.verdict == LOST:
        verdicts.first_lost = bisection.trying
    else:
        append(bisection.undecided, bisection.trying)


@kernel
def _next_to_try(bisection: Record, verdicts: Record) -> int:
    """Halve the gap next to the wins, and then the one next to the losses."""
    if bisection.undecided.length == len(bisection.undecided.items):
        return _NONE
    won: int = verdicts.last_won
    lost: int = verdicts.first_lost
    earliest, latest = lost, won
    for index in range(bisection.undecided.length):
        position = bisection.undecided.items[index]
        if won < position < lost:
            earliest, latest = min(earliest, position), max(latest, position)
    if earliest - won > 1:
        return (won + earliest) // 2
    return (latest + lost) // 2 if lost - latest > 1 else _NONE
