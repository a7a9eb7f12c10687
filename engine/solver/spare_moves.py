"""Counting moves, in a search for a short win.

A frame's *spare* moves are those that the search allows beyond a lower bound, `fewest_moves`. A
build costs none of them. A move into a space costs one, or two if it takes a card off its home, or
none for a King that must go there anyway. In a search for any win they never run out. For example:

    wasp KS..TS 4S..AS / 5S 9S..6S / / / / / /    has par 4

The 4S, 5S and 9S are not home, so no win is shorter than three moves. A search for four has one to
spare, and can spend it on moving the 9S into a space.
"""

from ..board.bits import DECK, KINGS, NOT_KINGS, CardSet, count
from ..board.board import Board
from ..jit import int64, kernel
from .records import ANY_LENGTH, Frame
from .relaxed import still_to_move, stock_of


@kernel
def fewest_moves(board: Board) -> int:
    """A lower bound on a win: each card not yet placed takes a move, unless dealt or lifted."""
    cards = still_to_move(board, int64(0)) & (DECK if board.runs_stay else NOT_KINGS)
    return count(cards & ~stock_of(board)) + board.has_stock


@kernel
def spare_after(frame: Frame, after: Board) -> int:
    spare = frame.spare
    if spare == ANY_LENGTH:
        return spare
    return spare + fewest_moves(frame.board) - fewest_moves(after) - 1


@kernel
def affordable(frame: Frame) -> CardSet:
    """The cards whose move into a space the spare moves would pay for."""
    if frame.spare == 0:
        return KINGS if frame.board.runs_stay else 0
    return DECK & ~frame.board.placed if frame.spare == 1 else DECK
