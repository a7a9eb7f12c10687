"""The win that the losing move threw away, replayed after that move to see where it breaks down."""

from typing import Annotated

from ..board.bits import FLOOR, FLOORS, KINGS, NOT_KINGS, Card, CardSet, lowest
from ..board.board import Board, cover_of, dealt_on, play
from ..board.legal import builds, is_legal
from ..board.move import DEAL, NO_MOVE, Move, build_of, card_of, move_of, spot_of
from ..board.table import read_move
from ..jit import int64, kernel
from ..solver.shorten import Line
from ..structs import List, Struct, append
from .reachability import Reachability

_LONGEST = 160
WHOLE_LINE = -1  # As `left_out`, this leaves out no move.
# A move's obstacle is a stock card on its home, that home among its passengers, or a lack of space.
NOTHING, COVERED, BURIED, NO_SPACE = range(4)


class MissedWin(Struct):
    moves: Annotated[List[Move], _LONGEST]
    waiting: Annotated[List[Move], _LONGEST]  # the same moves, each NO_MOVE once it is replayed
    line: Annotated[List[Move], _LONGEST]  # the moves played after the losing one
    first_filler: Card  # the first card that the win moves into a space, or -1
    urgent: CardSet  # The replay builds these cards as soon as it can.
    board: Board
    winning: Board  # the win itself, where it is played beside the replay


@kernel
def read_win(missed: MissedWin, before: Board, win: Line) -> None:
    """Store the win from the position before the losing move, up to `_LONGEST` moves of it."""
    missed.board = before
    missed.moves.length = missed.line.length = missed.urgent = 0
    missed.first_filler = NO_MOVE
    for index in range(min(win.length, _LONGEST)):
        move = read_move(missed.board, win.items[index])
        is_filling = spot_of(move) >= FLOOR and not missed.board.grounded >> card_of(move) & 1
        if is_filling and missed.first_filler == NO_MOVE:
            missed.first_filler = card_of(move)
        append(missed.moves, move)
        play(missed.board, move)


@kernel
def is_impossible(move: Move, after: Board, reachability: Reachability) -> bool:
    """Whether this move of the win can never be played now."""
    card = 1 << card_of(move)
    if spot_of(move) < FLOOR:
        return bool(reachability.never_home & card)
    is_shut_out = (
        reachability.has_no_space
        or reachability.stuck & card
        or reachability.never_home & card & KINGS
    )
    return bool(is_shut_out) and not after.grounded & card


@kernel
def replay_win(missed: MissedWin, after: Board) -> Move:
    """Play the win as nearly in order as it will go, and return the first move that fails.

    `missed.line` then leads to where that move was due. If every move gets played, this returns
    NO_MOVE.
    """
    missed.waiting = missed.moves
    moves, line, board = missed.waiting, missed.line, missed.board
    missed.board = after
    due = reached = line.length = 0
    while due < moves.length and line.length < _LONGEST:
        if _is_done(board, moves.items[due]):
            due, reached = due + 1, line.length
            continue
        urgent = builds(board) & missed.urgent
        move = build_of(lowest(urgent)) if urgent else _take_next(moves, due, board)
        if move == NO_MOVE:
            line.length = reached
            return moves.items[due]
        append(line, move)
        play(board, move)
    return NO_MOVE


@kernel
def first_difference(missed: MissedWin, before: Board, after: Board) -> Move:
    """Play the win in order from both positions, and return the first move that goes differently.

    A losing build is in the win too, only later. Until then, it can only make a move illegal, or
    change what the stock lands on. `missed.line` leads to that move. It may be NO_MOVE.
    """
    missed.winning = before
    missed.board = after
    winning, board, missed.line.length = missed.winning, missed.board, 0
    for index in range(missed.moves.length):
        move = missed.moves.items[index]
        if not _is_done(board, move):
            same = _with_any_space(board, move)
            if not is_legal(board, same) or (move == DEAL and dealt_on(board) != dealt_on(winning)):
                return move
            append(missed.line, same)
            play(board, same)
        play(winning, move)
    return NO_MOVE


@kernel
def _with_any_space(board: Board, move: Move) -> Move:
    """The same move, into another space if its own is taken."""
    if spot_of(move) >= FLOOR and board.exposed & FLOORS and not is_legal(board, move):
        return move_of(card_of(move), lowest(board.exposed & FLOORS))
    return move


@kernel
def _is_done(board: Board, move: Move) -> bool:
    """Whether the board already has what this move was to achieve."""
    if move in (NO_MOVE, DEAL):
        return move == NO_MOVE or not board.has_stock
    there = (
        board.placed if spot_of(move) < FLOOR else board.grounded | ~(board.face_up | board.hidden)
    )
    return bool(there >> card_of(move) & 1)


@kernel
def _take_next(moves: List[Move], due: int, board: Board) -> Move:
    """The first waiting move that is legal, or else any build, or else NO_MOVE."""
    for index in range(due, moves.length):
        move = moves.items[index]
        if _is_done(board, move):
            continue
        move = _with_any_space(board, move)
        if is_legal(board, move):
            moves.items[index] = NO_MOVE
            return move
    return build_of(lowest(builds(board))) if builds(board) else NO_MOVE


@kernel
def obstacle(board: Board, move: Move, stock: CardSet) -> int:
    """What stands in a move's way. `stock` is the stock's cards before the losing move."""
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
def play_line(missed: MissedWin, after: Board, left_out: int) -> bool:
    """Make `missed.board` the end of the line, less any one move. False if that is not legal."""
    missed.board = after
    for index in range(missed.line.length):
        if index != left_out:
            if not is_legal(missed.board, missed.line.items[index]):
                return False
            play(missed.board, missed.line.items[index])
    return True


@kernel
def trim_line(missed: MissedWin, after: Board, move: Move, stock: CardSet, kind: int) -> None:
    """Drop each move without which the obstacle still arises, so that the last move causes it."""
    line, longer = missed.line, -1
    while line.length != longer:
        longer = line.length
        for dropped in range(longer - 1, -1, -1):
            if play_line(missed, after, dropped) and obstacle(missed.board, move, stock) == kind:
                line.length -= 1
                for index in range(dropped, line.length):
                    line.items[index] = line.items[index + 1]
    play_line(missed, after, int64(WHOLE_LINE))
