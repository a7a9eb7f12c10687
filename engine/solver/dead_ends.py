"""Reasons (see backjump.py) that the relaxed game finds without a search."""

from ..board.bits import DECK, KINGS, lowest
from ..board.board import Board
from ..jit import int64, kernel
from .blockers import blocked_together, on_floors, with_blockers
from .records import Step
from .relaxed import left_behind, movers, play_out, put_stock_to_hand, stock_of


@kernel
def knot_in(board: Board) -> int:
    """A small set of cards that all wait for each other, or 0. The stock must be dealt."""
    idle = DECK & ~movers(board, board.exposed)
    stuck = left_behind(board, DECK ^ idle)
    if not stuck:
        return 0
    if board.any_card_fills:  # One space would undo any knot, so this one must hold every column.
        return with_blockers(board, on_floors(board), idle)[0]
    return _heart(board, stuck, idle, int64(True))


@kernel
def costly_knots(step: Step, scratch: Step) -> int:
    """More knots than the step has spare moves, or 0.

    Only a move of one of its own cards into a space undoes a knot, and these share no card. Each
    such move costs a spare one, and so does each stock card that is dealt into a space. Kings that
    get there for nothing are taken to have moved.
    """
    board = step.board
    undone = KINGS if board.runs_stay else KINGS & stock_of(board)
    if board.has_stock:
        scratch.board = board
        board = scratch.board
        put_stock_to_hand(board)
    knots: int = int64(0)
    moved, exposed = int64(0), board.exposed
    for _ in range(step.spare + 1):
        moved |= undone
        while undone:
            exposed |= 1 << board.under[lowest(undone)]
            undone &= undone - 1
        moved, exposed, _ = play_out(board, moved, exposed, int64(0))
        stuck = left_behind(board, moved)
        if not stuck:
            return 0
        undone = _heart(board, stuck, DECK & ~moved, int64(False))
        if undone & moved:
            return 0
        knots |= undone
    return knots


@kernel
def _heart(board: Board, stuck: int, idle: int, barring_spaces: int) -> int:
    cards, last = blocked_together(board, stuck & -stuck, idle, barring_spaces)
    # The first card may only be waiting for the knot. The last one reached is nearer to its heart.
    return blocked_together(board, last, idle, barring_spaces)[0] if last & stuck else cards
