"""Knots: the nogoods (see backjump.py) that the relaxed game finds without a search.

A *knot* is a set of cards that all wait for each other, as in a deadlock. relaxed.py has an
example.
"""

from ..board.bits import DECK, KINGS, CardSet, lowest
from ..board.board import Board
from ..jit import int64, kernel
from .blockers import blocked_together, on_floors, with_blockers
from .records import Frame
from .relaxed import put_stock_in_reserve, relaxed_builds, relaxed_movers, still_to_move, stock_of


@kernel
def knot_in(board: Board) -> CardSet:
    """A small set of cards that all wait for each other, or 0. The stock must be dealt."""
    immobile = DECK & ~relaxed_movers(board, board.exposed)
    stuck = still_to_move(board, DECK ^ immobile)
    if not stuck:
        return 0
    if board.any_card_fills:  # One space would undo any knot, so this one must hold every column.
        return with_blockers(board, on_floors(board), immobile)[0]
    return _small_knot(board, stuck, immobile, int64(True))


@kernel
def costly_knots(frame: Frame, scratch: Frame) -> CardSet:
    """The cards of more knots than the frame has spare moves, or 0 if there are not so many.

    Only a move of one of its own cards into a space undoes a knot, and these knots share no card.
    Each such move costs a spare one, and so does each stock card that is dealt into a space. Kings
    that get there for nothing are taken to have moved. For example:

        wasp KS..TS 4S..AS / 5S 9S..6S / KH..TH 4H..AH / 5H 9H..6H / / / /    has par 8

    Six cards are not home. Each suit's 4 and 9 form a knot, so with one spare move, seven in all,
    no search is needed to see that there is no win.
    """
    board = frame.board
    undone = KINGS if board.runs_stay else KINGS & stock_of(board)
    if board.has_stock:
        scratch.board = board
        board = scratch.board
        put_stock_in_reserve(board)
    knots: int = int64(0)
    moved, exposed = int64(0), board.exposed
    for _ in range(frame.spare + 1):
        moved |= undone
        while undone:
            exposed |= 1 << board.under[lowest(undone)]
            undone &= undone - 1
        moved, exposed, _ = relaxed_builds(board, moved, exposed, int64(0))
        stuck = still_to_move(board, moved)
        if not stuck:
            return 0
        undone = _small_knot(board, stuck, DECK & ~moved, int64(False))
        if undone & moved:
            return 0
        knots |= undone
    return knots


@kernel
def _small_knot(board: Board, stuck: CardSet, immobile: CardSet, barring_spaces: int) -> CardSet:
    """A small knot that one of the `stuck` cards is in, or waits for."""
    cards, last = blocked_together(board, stuck & -stuck, immobile, barring_spaces)
    # The first card may only be waiting for the knot. The last one reached is more likely in it.
    return blocked_together(board, last, immobile, barring_spaces)[0] if last & stuck else cards
