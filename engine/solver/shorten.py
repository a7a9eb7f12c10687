"""Takes the needless moves out of a winning line."""

from typing import Annotated

from ..board.bits import FLOOR, FLOORS, lowest
from ..board.board import Board, end_of, floor_of, is_won, play
from ..board.legal import is_legal
from ..board.move import DEAL, NO_MOVE, Move, card_of, move_of, spot_of, tag_of, tagged, untagged
from ..board.table import WrittenMove, write_move
from ..jit import kernel
from ..structs import List, append_slot
from .records import DEEPEST, Search

Line = Annotated[List[WrittenMove], DEEPEST + 1]


@kernel
def write_win(search: Search, written: List[WrittenMove]) -> None:
    """Append the win that the search found to a list, less every move that it wins without.

    This overwrites the search's stack, so it can be done only once for a search.
    """
    length = _shorten(search)
    board = search.stack[0].board
    for index in range(length):
        move = untagged(search.line[index])
        write_move(append_slot(written), board, move)
        play(board, move)


@kernel
def _shorten(search: Search) -> int:
    """Drop one move after another from `search.line` while it still wins. Returns its length."""
    stack, line, length = search.stack, search.line, search.depth
    for index in range(length):
        line[index] = _with_column(stack[index].board, stack[index].move)
    dropped, since_gain = 0, 0
    while since_gain < length:
        dropped = (dropped or length) - 1
        stack[1].board = stack[0].board
        kept = _play_without(search, stack[1].board, length, dropped)
        since_gain += 1
        if is_won(stack[1].board):
            length, since_gain, dropped = kept, 0, min(dropped, kept)
            for index in range(kept):
                line[index] = search.trial[index]
    return length


@kernel
def _play_without(search: Search, board: Board, length: int, dropped: int) -> int:
    """Play the line without one move and any that are then illegal. Returns how many it played."""
    kept = 0
    for index in range(length):
        move = _nearest_legal(board, search.line[index])
        if index != dropped and move != NO_MOVE and not is_won(board):
            search.trial[kept] = _with_column(board, move)
            kept += 1
            play(board, move)
    return kept


@kernel
def _with_column(board: Board, move: Move) -> Move:
    """The move, tagged with the floor of the column that it goes to."""
    return move if move == DEAL else tagged(move, floor_of(board, spot_of(move)))


@kernel
def _nearest_legal(board: Board, with_column: Move) -> Move:
    """A legal move of the same card: to the same column, or else to the same kind of spot."""
    move, card = untagged(with_column), card_of(with_column)
    if move != DEAL:
        same_column = move_of(card, end_of(board, tag_of(with_column)))
        if is_legal(board, same_column):
            return same_column
        if spot_of(move) >= FLOOR and board.exposed & FLOORS:
            move = move_of(card, lowest(board.exposed & FLOORS))
    return move if is_legal(board, move) else NO_MOVE
