"""The winning prefix: the missed win as far as the spoiled move, to show what was lost."""

from ..board.board import Board, is_won, play
from ..board.legal import is_legal
from ..board.move import Move
from ..board.table import WrittenMove, write_move
from ..jit import kernel
from ..structs import List, append_slot
from .missed_win import MissedWin

LONGEST_PREFIX = 8


@kernel
def write_winning_prefix(
    prefix: List[WrittenMove], missed: MissedWin, before: Board, spoiled: Move
) -> None:
    """Write the prefix if it is short, less each move that can wait until after the spoiled one."""
    moves, goal = missed.moves, 0
    while moves.items[goal] != spoiled:
        goal += 1
    for index in range(goal - 1, -1, -1):
        _reorder(moves, index, goal)
        if _wins(missed, before):
            goal -= 1
        else:
            _reorder(moves, goal, index)
    if goal < LONGEST_PREFIX:
        missed.board = before
        for index in range(goal + 1):
            write_move(append_slot(prefix), missed.board, moves.items[index])
            play(missed.board, moves.items[index])


@kernel
def _reorder(moves: List[Move], start: int, end: int) -> None:
    """Take one move out of the line and put it in at another place."""
    move, step = moves.items[start], 1 if start < end else -1
    for index in range(start, end, step):
        moves.items[index] = moves.items[index + step]
    moves.items[end] = move


@kernel
def _wins(missed: MissedWin, before: Board) -> bool:
    missed.board = before
    for index in range(missed.moves.length):
        if not is_legal(missed.board, missed.moves.items[index]):
            return False
        play(missed.board, missed.moves.items[index])
    return is_won(missed.board)
