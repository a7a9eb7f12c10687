"""Takes the needless moves out of a winning line."""

from ..board.bits import FLOOR, FLOORS, lowest
from ..board.board import Board, end_of, floor_of, is_won, play
from ..board.legal import is_legal
from ..board.move import DEAL, NO_MOVE, card_of, move_of, spot_of, tag_of, tagged, untagged
from ..board.table import WRITTEN_MOVE, write_move
from ..jit import Record, kernel, list_of
from ..statements import appended
from .records import DEEPEST, Search

LINE = list_of(WRITTEN_MOVE, DEEPEST + 1)


@kernel
def write_win(search: Search, written: Record) -> None:
    """Add the win that the search found to a list, less every move that it wins without.

    This uses up the search's steps, so it can be done once.
    """
    length = _shorten(search)
    board = search.steps[0].board
    for index in range(length):
        move = untagged(search.line[index])
        write_move(appended(written), board, move)
        play(board, move)


@kernel
def _shorten(search: Search) -> int:
    steps, line, length = search.steps, search.line, search.depth
    for index in range(length):
        line[index] = _with_column(steps[index].board, steps[index].move)
    dropped, since_gain = 0, 0
    while since_gain < length:
        dropped = (dropped or length) - 1
        steps[1].board = steps[0].board
        kept = _play_without(search, steps[1].board, length, dropped)
        since_gain += 1
        if is_won(steps[1].board):
            length, since_gain, dropped = kept, 0, min(dropped, kept)
            for index in range(kept):
                line[index] = search.trial[index]
    shortened: int = length
    return shortened


@kernel
def _play_without(search: Search, board: Board, length: int, dropped: int) -> int:
    kept = 0
    for index in range(length):
        move = _nearest_legal(board, search.line[index])
        if index != dropped and move != NO_MOVE and not is_won(board):
            search.trial[kept] = _with_column(board, move)
            kept += 1
            play(board, move)
    return kept


@kernel
def _with_column(board: Board, move: int) -> int:
    """The move, tagged with the floor of the column that it goes to."""
    return move if move == DEAL else tagged(move, floor_of(board, spot_of(move)))


@kernel
def _nearest_legal(board: Board, noted: int) -> int:
    """The card to the same column, or else to the same kind of spot, if either is legal."""
    move, card = untagged(noted), card_of(noted)
    if move != DEAL:
        same_column = move_of(card, end_of(board, tag_of(noted)))
        if is_legal(board, same_column):
            return same_column
        if spot_of(move) >= FLOOR and board.exposed & FLOORS:
            move = move_of(card, lowest(board.exposed & FLOORS))
    return move if is_legal(board, move) else NO_MOVE
