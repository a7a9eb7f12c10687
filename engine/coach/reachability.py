"""What can never happen in a lost position, whatever is played.

Every way on is tried until the relaxed game is lost too, which then says what more could happen.
The solver's shortcuts keep a win but not every position, so none of them is taken here.
"""

import numpy as np

from ..board.bits import DECK, FLOOR, FLOORS, FOUNDATIONS, lowest
from ..board.board import BOARD, Board, key_of, play
from ..board.move import card_of
from ..jit import Record, int64, kernel, record
from ..solver.records import Search
from ..solver.relaxed import left_behind, movers, stock_of
from ..solver.transposition_table import clear, is_new
from .options import OPTIONS, list_options

_BUDGET = 150_000  # positions
_MOST_WAITING = 1024

FATE = record(
    homeless=np.int64,  # cards that never get home, and Kings that never get a space
    stuck=np.int64,  # those of them that never leave the spot where they lie
    has_no_space=np.bool_,  # now or ever
    budget=np.int64,
    waiting=np.int64,
    boards=(BOARD, _MOST_WAITING),
    board=BOARD,
    options=OPTIONS,
)


@kernel
def begin_fate(fate: Record, board: Board, search: Search) -> None:
    fate.homeless = left_behind(board, int64(0))
    fate.stuck, fate.has_no_space = fate.homeless & ~stock_of(board), True
    fate.budget, fate.waiting = _BUDGET, 0
    fate.boards[0] = board
    clear(search)
    _note(fate, search)


@kernel
def step_fate(fate: Record, search: Search) -> bool:
    if not fate.waiting:
        return True
    fate.waiting -= 1
    fate.board = fate.boards[fate.waiting]
    list_options(fate.options, fate.board)
    fate.budget -= fate.options.length
    search.work += fate.options.length
    if fate.budget < 0 or fate.waiting + fate.options.length > _MOST_WAITING:
        fate.homeless = fate.stuck = 0
        fate.has_no_space = False
        return True
    for index in range(fate.options.length):
        move = fate.options.items[index]
        fate.boards[fate.waiting] = fate.board
        play(fate.boards[fate.waiting], move)
        fate.stuck &= ~(1 << card_of(move))
        _note(fate, search)
    return False


@kernel
def _note(fate: Record, search: Search) -> None:
    """Strike out what the next board shows to be possible, and keep it if it needs playing on."""
    board = fate.boards[fate.waiting]
    moved = movers(board, board.exposed | stock_of(board)) & DECK
    if not left_behind(board, moved):
        moved = 0
        fate.waiting += is_new(search, key_of(board))
    fate.homeless &= left_behind(board, moved)
    fate.stuck &= fate.homeless
    fate.has_no_space &= board.exposed & FLOORS == 0
    while moved and fate.has_no_space:
        fate.has_no_space = not FLOOR <= board.under[lowest(moved)] < FOUNDATIONS
        moved &= moved - 1
