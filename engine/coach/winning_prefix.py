"""The few moves that show what the losing move spoiled: the win, as far as the spoiled move."""

from ..board.board import Board, is_won, play
from ..board.legal import is_legal
from ..board.table import write_move
from ..jit import Record, kernel
from ..statements import appended

LONGEST_WAY = 8


@kernel
def write_way(way: Record, missed: Record, before: Board, spoiled: int) -> None:
    """Moves that can wait until after the spoiled one are left out. A long way is not written."""
    moves, goal = missed.moves, 0
    while moves.items[goal] != spoiled:
        goal += 1
    for index in range(goal - 1, -1, -1):
        _shift(moves, index, goal)
        if _wins(missed, before):
            goal -= 1
        else:
            _shift(moves, goal, index)
    if goal < LONGEST_WAY:
        missed.board = before
        for index in range(goal + 1):
            write_move(appended(way), missed.board, moves.items[index])
            play(missed.board, moves.items[index])


@kernel
def _shift(moves: Record, start: int, end: int) -> None:
    """Take one move out of the line and put it in at another place."""
    move, step = moves.items[start], 1 if start < end else -1
    for index in range(start, end, step):
        moves.items[index] = moves.items[index + step]
    moves.items[end] = move


@kernel
def _wins(missed: Record, before: Board) -> bool:
    missed.board = before
    for index in range(missed.moves.length):
        if not is_legal(missed.board, missed.moves.items[index]):
            return False
        play(missed.board, missed.moves.items[index])
    return is_won(missed.board)
