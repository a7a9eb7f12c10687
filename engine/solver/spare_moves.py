"""Counting moves, in a search for a short win.

A step's *spare* moves are those that the search allows beyond the fewest that any win needs. A
build costs none of them. A move into a space costs one, or two if it takes a card off its home, or
none for a King that must go there anyway. In a search for any win they never run out.
"""

from ..board.bits import DECK, KINGS, NOT_KINGS, count
from ..board.board import Board
from ..jit import int64, kernel
from .records import ANY_LENGTH, Step
from .relaxed import left_behind, stock_of


@kernel
def fewest_moves(board: Board) -> int:
    """No win is shorter: each card not yet placed takes a move, unless it is dealt or lifted."""
    cards = left_behind(board, int64(0)) & (DECK if board.runs_stay else NOT_KINGS)
    moves: int = count(cards & ~stock_of(board)) + board.has_stock
    return moves


@kernel
def spare_after(step: Step, after: Board) -> int:
    spare: int = step.spare
    if spare == ANY_LENGTH:
        return spare
    return spare + fewest_moves(step.board) - fewest_moves(after) - 1


@kernel
def affordable(step: Step) -> int:
    """The cards whose move into a space the spare moves would pay for."""
    if step.spare == 0:
        return KINGS if step.board.runs_stay else 0
    cards: int = DECK & ~step.board.placed if step.spare == 1 else DECK
    return cards
