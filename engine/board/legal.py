"""Which moves a packed board allows."""

from ..jit import kernel
from .bits import DEALT_FLOORS, FLOOR, FLOORS, KINGS, NOT_KINGS, lowest
from .board import Board
from .move import DEAL, card_of, spot_of


@kernel
def builds(board: Board) -> int:
    """The cards that can go home."""
    cards: int = board.exposed >> 1 & board.up & NOT_KINGS
    waiting = cards
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        cards ^= (board.carried[card] >> card + 1 & 1) << card
    return cards


@kernel
def fillers(board: Board) -> int:
    """The cards that a space would take."""
    cards: int = board.up if board.any_card_fills else board.up & KINGS
    return cards


@kernel
def distinct_spaces(board: Board) -> int:
    """One space of each kind: they differ only in which stock card will land there."""
    spaces: int = board.exposed & FLOORS
    special = spaces & DEALT_FLOORS if board.has_stock else 0
    plain = spaces ^ special
    return special | plain & -plain


@kernel
def can_deal(board: Board) -> bool:
    if not board.has_stock or not board.deal_when_stuck:
        return bool(board.has_stock)
    king_waits = board.exposed & FLOORS != 0 and board.up & KINGS & ~board.grounded != 0
    return not king_waits and builds(board) == 0


@kernel
def is_legal(board: Board, move: int) -> bool:
    if move == DEAL:
        return can_deal(board)
    card, spot = card_of(move), spot_of(move)
    if spot >= FLOOR:
        return bool(fillers(board) >> card & board.exposed >> spot & 1)
    return bool(spot == card + 1 and builds(board) >> card & 1)


@kernel
def only_swaps_columns(board: Board, card: int, floor: int) -> bool:
    """Whether this move into a space leaves the same position but for the order of columns."""
    if not board.grounded >> card & 1:
        return False
    return not board.has_stock or (1 << floor | 1 << board.under[card]) & DEALT_FLOORS == 0


@kernel
def unblocking_splits(board: Board) -> int:
    """Cards on their homes that keep another card from its own, by riding between the two."""
    cards, waiting = 0, board.exposed >> 1 & board.up & NOT_KINGS & ~builds(board)
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        cards |= board.carried[card] & ~(1 << card)
    splits: int = cards & board.placed
    return splits
