"""The win that the losing move threw away, tried after that move all the same.

Where it breaks down is what the move spoiled.
"""

import numpy as np

from ..board.bits import FLOOR, FLOORS, KINGS, NOT_KINGS, lowest
from ..board.board import BOARD, Board, cover_of, play
from ..board.legal import builds, is_legal
from ..board.move import DEAL, NO_MOVE, build_of, card_of, move_of, spot_of
from ..board.table import read_move
from ..jit import Record, int64, kernel, list_of, record
from ..statements import append

_LONGEST = 160
WHOLE_LINE = -1
# What stands in a move's way: a card of the stock on its home, that home as a passenger, no space.
NOTHING, COVERED, BURIED, NO_SPACE = range(4)

MISSED_WIN = record(
    moves=list_of(np.int64, _LONGEST),
    waiting=list_of(np.int64, _LONGEST),  # the same, but NO_MOVE once played
    line=list_of(np.int64, _LONGEST),  # the moves played
    first_filler=np.int64,  # the first card that it moves into a space
    board=BOARD,
)


@kernel
def read_win(missed: Record, before: Board, win: Record) -> None:
    missed.board = before
    missed.moves.length = missed.line.length = 0
    missed.first_filler = NO_MOVE
    for index in range(min(win.length, _LONGEST)):
        move = read_move(missed.board, win.items[index])
        is_filling = spot_of(move) >= FLOOR and not missed.board.grounded >> card_of(move) & 1
        if is_filling and missed.first_filler == NO_MOVE:
            missed.first_filler = card_of(move)
        append(missed.moves, move)
        play(missed.board, move)


@kernel
def is_impossible(move: int, after: Board, fate: Record) -> bool:
    """Whether this move of the win can never be played now."""
    card = 1 << card_of(move)
    if spot_of(move) < FLOOR:
        return bool(fate.homeless & card)
    is_shut_out = fate.has_no_space or fate.stuck & card or fate.homeless & card & KINGS
    return bool(is_shut_out) and not after.grounded & card


@kernel
def follow(missed: Record, after: Board) -> int:
    """Play the win as nearly in order as it will go. Gives its first move that never gets played.

    The line then leads to where that move was due.
    """
    missed.waiting = missed.moves
    moves, line, board = missed.waiting, missed.line, missed.board
    missed.board = after
    due = reached = line.length = 0
    while due < moves.length and line.length < _LONGEST:
        if _is_done(board, moves.items[due]):
            due, reached = due + 1, line.length
            continue
        move = _take_next(moves, due, board)
        if move == NO_MOVE:
            line.length = reached
            blocked: int = moves.items[due]
            return blocked
        append(line, move)
        play(board, move)
    return NO_MOVE


@kernel
def _is_done(board: Board, move: int) -> bool:
    if move in (NO_MOVE, DEAL):
        return move == NO_MOVE or not board.has_stock
    there = board.placed if spot_of(move) < FLOOR else board.grounded | ~(board.up | board.hidden)
    return bool(there >> card_of(move) & 1)


@kernel
def _take_next(moves: Record, due: int, board: Board) -> int:
    for index in range(due, moves.length):
        move: int = moves.items[index]
        if _is_done(board, move):
            continue
        if spot_of(move) >= FLOOR and board.exposed & FLOORS and not is_legal(board, move):
            move = move_of(card_of(move), lowest(board.exposed & FLOORS))
        if is_legal(board, move):
            moves.items[index] = NO_MOVE
            return move
    return build_of(lowest(builds(board))) if builds(board) else NO_MOVE


@kernel
def obstacle(board: Board, move: int, stock: int) -> int:
    """`stock` is the cards that were still to be dealt before the losing move."""
    if move in (NO_MOVE, DEAL):
        return NOTHING
    card, home = card_of(move), spot_of(move)
    if home >= FLOOR:
        return NOTHING if board.exposed & FLOORS else NO_SPACE
    if not (NOT_KINGS & ~board.placed) >> card & 1:
        return NOTHING
    if board.carried[home] != 1 << home and stock >> cover_of(board, home) & 1:
        return COVERED
    return BURIED if board.carried[card] >> home & 1 else NOTHING


@kernel
def play_line(missed: Record, after: Board, left_out: int) -> bool:
    """Make `missed.board` the end of the line, less any one move. False if that is not legal."""
    missed.board = after
    for index in range(missed.line.length):
        if index != left_out:
            if not is_legal(missed.board, missed.line.items[index]):
                return False
            play(missed.board, missed.line.items[index])
    return True


@kernel
def trim_line(missed: Record, after: Board, move: int, stock: int, met: int) -> None:
    """Drop the moves that this obstacle is met without, so that the last one brings it about."""
    line, longer = missed.line, -1
    while line.length != longer:
        longer = line.length
        for dropped in range(longer - 1, -1, -1):
            if play_line(missed, after, dropped) and obstacle(missed.board, move, stock) == met:
                line.length -= 1
                for index in range(dropped, line.length):
                    line.items[index] = line.items[index + 1]
    play_line(missed, after, int64(WHOLE_LINE))
