"""What can never happen in a lost position, whatever is played.

It starts by assuming that no card ever moves or gets home, and strikes out whatever some line of
play achieves. Every line is followed until the relaxed game is lost too. From there the relaxed
game allows all that the real one could, so its moves are struck out without a search. For example:

    scorpion KS..JS 9S..5S TS / 4S 3S / 2S / AS / / / /    is unwinnable

The relaxed game is lost at once, and moves only the 2S and the AS. So the 9S, the TS and the 4S
never get home.

The solver's pruning keeps a win but not every position, so none of it is used here. If the budget
runs out, nothing is claimed.
"""

from typing import Annotated

from ..board.bits import DECK, FLOOR, FLOORS, FOUNDATIONS, CardSet, lowest
from ..board.board import Board, play, zobrist_key
from ..board.move import card_of
from ..jit import int64, kernel
from ..solver.records import Search
from ..solver.relaxed import relaxed_movers, still_to_move, stock_of
from ..solver.transposition_table import clear_transpositions, insert_if_new
from ..structs import Array, Struct
from .options import Options, list_options

_BUDGET = 150_000  # positions
_MOST_WAITING = 1024


class Reachability(Struct):
    never_home: CardSet  # cards that never get home, and Kings that never get a space
    stuck: CardSet  # those of them that never leave the spot where they lie
    has_no_space: bool  # No column is empty, now or ever.
    budget: int
    waiting: int  # how many of the boards are still to be expanded
    boards: Annotated[Array[Board], _MOST_WAITING]
    board: Board  # the one being expanded
    options: Options


@kernel
def begin_reachability(reachability: Reachability, board: Board, search: Search) -> None:
    reachability.never_home = still_to_move(board, int64(0))
    reachability.stuck, reachability.has_no_space = reachability.never_home & ~stock_of(board), True
    reachability.budget, reachability.waiting = _BUDGET, 0
    reachability.boards[0] = board
    clear_transpositions(search)
    _visit(reachability, search)


@kernel
def step_reachability(reachability: Reachability, search: Search) -> bool:
    if not reachability.waiting:
        return True
    reachability.waiting -= 1
    reachability.board = reachability.boards[reachability.waiting]
    list_options(reachability.options, reachability.board)
    reachability.budget -= reachability.options.length
    search.work += reachability.options.length
    if (
        reachability.budget < 0
        or reachability.waiting + reachability.options.length > _MOST_WAITING
    ):
        reachability.never_home = reachability.stuck = 0
        reachability.has_no_space = False
        return True
    for index in range(reachability.options.length):
        move = reachability.options.items[index]
        reachability.boards[reachability.waiting] = reachability.board
        play(reachability.boards[reachability.waiting], move)
        reachability.stuck &= ~(1 << card_of(move))
        _visit(reachability, search)
    return False


@kernel
def _visit(reachability: Reachability, search: Search) -> None:
    """Strike out what the newest board shows to be possible, and keep it if it needs playing on."""
    board = reachability.boards[reachability.waiting]
    moved = relaxed_movers(board, board.exposed | stock_of(board)) & DECK
    if not still_to_move(board, moved):
        moved = 0
        reachability.waiting += insert_if_new(search, zobrist_key(board))
    reachability.never_home &= still_to_move(board, moved)
    reachability.stuck &= reachability.never_home
    reachability.has_no_space &= board.exposed & FLOORS == 0
    while moved and reachability.has_no_space:
        reachability.has_no_space = not FLOOR <= board.under[lowest(moved)] < FOUNDATIONS
        moved &= moved - 1
