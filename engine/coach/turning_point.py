"""Finds by bisection where a game turned from winnable to unwinnable.

A position before a winnable one is winnable, and one after an unwinnable one is unwinnable, so a
few searches decide a whole game. Positions are numbered by the moves played. For example, in a game
of 40 moves, a win from position 20 settles 0 to 20, and a loss at 30 settles 30 to 40. Position 25
is tried next.
"""

from typing import Annotated

from ..board.board import Board
from ..jit import int64, kernel
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, WON, Search
from ..solver.shorten import Line, write_win
from ..structs import Int32, List, Struct, append
from .game import Game, replay_game

# Each round tries the undecided positions again, and lets the solver visit more for each.
_BUDGETS_BY_ROUND = (2_000, 60_000, 2_000_000)
_NONE = -1


class Verdicts(Struct):
    last_won: Int32  # -1 if no position is known to be winnable
    first_lost: Int32  # past the end if no position is known to be lost
    win: Line  # a win from the last winnable position


class Bisection(Struct):
    round: int
    budget: int
    trying: int  # the position that the solver is searching, or _NONE
    undecided: Annotated[List[Int32], 256]  # the positions that this round could not decide
    board: Board


@kernel
def begin_bisection(bisection: Bisection, game: Game, budget: int, verdicts: Verdicts) -> None:
    bisection.round = bisection.undecided.length = verdicts.win.length = 0
    bisection.budget, bisection.trying = budget, _NONE
    verdicts.last_won, verdicts.first_lost = _NONE, game.moves.length + 1


@kernel
def step_bisection(bisection: Bisection, game: Game, search: Search, verdicts: Verdicts) -> bool:
    if bisection.trying != _NONE:
        _note_verdict(bisection, search, verdicts)
    bisection.trying = _next_to_try(bisection, verdicts)
    if bisection.trying == _NONE or bisection.budget <= 0:
        bisection.round += 1
        bisection.trying, bisection.undecided.length = _NONE, 0
        return bisection.round == len(_BUDGETS_BY_ROUND)
    replay_game(bisection.board, game, bisection.trying)
    limit = min(_BUDGETS_BY_ROUND[bisection.round], bisection.budget)
    start(search, bisection.board, limit, int64(ANY_LENGTH))
    return False


@kernel
def _note_verdict(bisection: Bisection, search: Search, verdicts: Verdicts) -> None:
    bisection.budget -= search.visited
    if search.verdict == WON:
        verdicts.last_won, verdicts.win.length = bisection.trying, 0
        write_win(search, verdicts.win)
    elif search.verdict == LOST:
        verdicts.first_lost = bisection.trying
    else:
        append(bisection.undecided, bisection.trying)


@kernel
def _next_to_try(bisection: Bisection, verdicts: Verdicts) -> int:
    """The next position to search, or _NONE.

    Undecided positions split the range. The gap next to the wins is halved first, and then the one
    next to the losses.
    """
    if bisection.undecided.length == len(bisection.undecided.items):
        return _NONE
    won = verdicts.last_won
    lost = verdicts.first_lost
    earliest, latest = lost, won
    for index in range(bisection.undecided.length):
        position = bisection.undecided.items[index]
        if won < position < lost:
            earliest, latest = min(earliest, position), max(latest, position)
    if earliest - won > 1:
        return (won + earliest) // 2
    return (latest + lost) // 2 if lost - latest > 1 else _NONE
