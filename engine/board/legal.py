"""Which moves a packed board allows.

A *build* puts a card on its home. A *space* is an empty column. A *split* moves a card that is
already on its home into a space, which only Wasp allows.
"""

from ..jit import kernel
from .bits import (
    DEALT_FLOORS,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    Card,
    CardSet,
    Spot,
    SpotSet,
    lowest,
)
from .board import Board
from .move import DEAL, Move, card_of, move_of, spot_of


@kernel
def builds(board: Board) -> CardSet:
    """The cards that can go home: the home is exposed, and is not one of the card's passengers."""
    cards = board.exposed >> 1 & board.face_up & NOT_KINGS
    waiting = cards
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        cards ^= (board.carried[card] >> card + 1 & 1) << card
    return cards


@kernel
def face_up_builds(board: Board) -> CardSet:
    """The builds onto face-up cards. Right after `play_before_reveal`, others would be a peek."""
    return builds(board) & board.face_up >> 1


@kernel
def freed_builds(before: Board, after: Board, moved: Card) -> CardSet:
    """The other cards that can go home after this card's move, and could not before it."""
    return face_up_builds(after) & ~builds(before) & ~(1 << moved)


@kernel
def fillers(board: Board) -> CardSet:
    """The cards that a space would take."""
    return board.face_up if board.any_card_fills else board.face_up & KINGS


@kernel
def distinct_spaces(board: Board) -> SpotSet:
    """The floors of the spaces that differ: each that the stock will land on, and one of the rest.

    For example, if columns 2, 5 and 6 are empty, these are 2 and 5 before the deal, and 2 after it.
    """
    spaces: int = board.exposed & FLOORS
    special = spaces & DEALT_FLOORS if board.has_stock else 0
    plain = spaces ^ special
    return special | plain & -plain


@kernel
def with_distinct_space(board: Board, move: Move) -> Move:
    """The same move, but into the one of `distinct_spaces` that stands for its space."""
    spaces = distinct_spaces(board)
    if spot_of(move) < FLOOR or spaces >> spot_of(move) & 1:
        return move
    return move_of(card_of(move), lowest(spaces & ~DEALT_FLOORS if board.has_stock else spaces))


@kernel
def can_deal(board: Board) -> bool:
    if not board.has_stock or not board.deal_when_stuck:
        return bool(board.has_stock)
    king_waits = board.exposed & FLOORS != 0 and board.face_up & KINGS & ~board.grounded != 0
    return not king_waits and builds(board) == 0


@kernel
def is_legal(board: Board, move: Move) -> bool:
    if move == DEAL:
        return can_deal(board)
    card, spot = card_of(move), spot_of(move)
    if spot >= FLOOR:
        return bool(fillers(board) >> card & board.exposed >> spot & 1)
    return bool(spot == card + 1 and builds(board) >> card & 1)


@kernel
def only_swaps_columns(board: Board, card: Card, floor: Spot) -> bool:
    """Whether this move into a space leaves the same position but for the order of columns."""
    if not board.grounded >> card & 1:
        return False
    return not board.has_stock or (1 << floor | 1 << board.under[card]) & DEALT_FLOORS == 0


@kernel
def unblocking_splits(board: Board) -> CardSet:
    """The cards whose split would let another card go home.

    In the column `5S 9S..6S` the 5S carries its own home. Moving the 8S, 7S or 6S into a space
    takes the 6S off it.
    """
    cards, waiting = 0, board.exposed >> 1 & board.face_up & NOT_KINGS & ~builds(board)
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        cards |= board.carried[card] & ~(1 << card)
    return cards & board.placed
