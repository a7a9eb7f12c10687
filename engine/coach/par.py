"""Par: the shortest win that the solver can find."""

from typing import Annotated

from ..board.board import Board
from ..board.table import WrittenMove
from ..jit import int64, kernel
from ..solver.depth_first import start, start_again
from ..solver.records import ANY_LENGTH, DEEPEST, LOST, WON, Search
from ..solver.shorten import write_win
from ..structs import List, Struct
from .game import MOST_PLAYED, Game, replay_game
from .turning_point import Verdicts

_BUDGET = 600_000  # positions


class Par(Struct):
    moves: Annotated[List[WrittenMove], MOST_PLAYED + DEEPEST]
    proven: bool  # No shorter win exists.


class ParTask(Struct):
    board: Board  # the game's first position
    budget: int
    is_searching: bool


@kernel
def begin_par(task: ParTask, game: Game, verdicts: Verdicts, par: Par) -> None:
    """Start from the known win: the game as far as it was winnable, and the win from there."""
    replay_game(task.board, game, int64(0))
    task.budget, task.is_searching = _BUDGET, False
    played = verdicts.last_won
    for index in range(played):
        par.moves.items[index] = game.moves.items[index]
    for index in range(verdicts.win.length):
        par.moves.items[played + index] = verdicts.win.items[index]
    par.moves.length = played + verdicts.win.length


@kernel
def step_par(task: ParTask, search: Search, par: Par) -> bool:
    """Look for ever shorter wins, until none is left or the budget runs out."""
    if not task.is_searching:
        # The known win may have many moves to spare, and they would make a counted search slow.
        task.is_searching = True
        start(search, task.board, task.budget, int64(ANY_LENGTH))
        return False
    task.budget -= search.visited
    if search.verdict == WON and search.depth < par.moves.length:
        par.moves.length = 0
        write_win(search, par.moves)
    par.proven = search.verdict == LOST or not par.moves.length
    if par.proven or search.verdict != WON:
        return True
    start_again(search, task.board, task.budget, par.moves.length - 1)
    return False
