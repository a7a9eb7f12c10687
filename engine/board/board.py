"""The packed position, and what a move does to it."""

import random

import numpy as np

from ..jit import Array, Record, int64, kernel, record
from .bits import (
    ACES,
    DECK,
    FLOOR,
    FLOORS,
    FOUNDATIONS,
    KINGS,
    NOT_KINGS,
    SPOTS,
    STOCK,
    SUIT,
    count,
    lowest,
)
from .move import DEAL, card_of, spot_of

BOARD = record(
    carried=(np.int64, SPOTS),  # for each spot: itself and every card on it
    under=(np.uint8, 56),  # for each card: the spot it lies on
    cover=(np.uint8, 64),  # for each covered spot: the card that lies directly on it
    exposed=np.int64,  # cards that end a column, and the floors of spaces
    up=np.int64,  # face-up cards in the columns
    hidden=np.int64,  # face-down cards and the stock
    placed=np.int64,  # face-up cards on a face-up home, Kings on a floor, lifted cards
    grounded=np.int64,  # face-up cards on a floor
    links=np.int64,  # a hash of what lies on what
    stock=(np.uint8, 3),
    has_stock=np.bool_,
    any_card_fills=np.bool_,
    deal_when_stuck=np.bool_,
    runs_stay=np.bool_,
)
Board = Record


def _hash_numbers(rows: int) -> Array:
    draw = random.Random(rows).getrandbits
    return np.array([[draw(64) - 2**63 for _ in range(64)] for _ in range(rows)], np.int64)


_LINK = _hash_numbers(52)
_LINK[:, FLOOR:FOUNDATIONS] = _LINK[:, FLOOR : FLOOR + 1]
_FACE_UP = _LINK[:, 63].copy()
_DEALT_ON = _hash_numbers(3)


@kernel
def floor_of(board: Board, spot: int) -> int:
    """The floor of the column in which this spot lies."""
    while spot < FLOOR:
        spot = int64(board.under[spot])
    return spot


@kernel
def cover_of(board: Board, spot: int) -> int:
    """The card that lies directly on a covered spot."""
    card: int = int64(board.cover[spot])
    return card


@kernel
def end_of(board: Board, spot: int) -> int:
    """The spot that ends the column in which this one lies."""
    end: int = lowest(board.carried[spot] & board.exposed)
    return end


@kernel
def key_of(board: Board) -> int:
    """A 64-bit hash. The order of columns counts only where the stock is still to land."""
    key: int = board.links
    if board.has_stock:
        for column in range(3):
            key ^= _DEALT_ON[column, end_of(board, FLOOR + column)]
    return key | 1


@kernel
def is_won(board: Board) -> bool:
    return bool(board.placed == DECK)


@kernel
def count_runs(board: Board) -> int:
    """The runs that count: lifted ones, or those that stand alone in a column."""
    lifted = KINGS & ~(board.up | board.hidden)
    runs: int = count(lifted | finished_runs(board.placed, board.exposed) & board.grounded)
    return runs


@kernel
def play(board: Board, move: int) -> None:
    """Play a legal move, with all that it turns over and lifts."""
    play_blind(board, move)
    turn_over(board)


@kernel
def play_blind(board: Board, move: int) -> None:
    """Play a legal move up to the moment when cards would turn over."""
    if move == DEAL:
        board.has_stock = False
        for column in range(3):
            card = int64(board.stock[column])
            board.exposed |= 1 << card
            _shift(board, card, end_of(board, FLOOR + column))
    else:
        _shift(board, card_of(move), spot_of(move))
        _lift_runs(board)


@kernel
def turn_over(board: Board) -> None:
    while board.exposed & board.hidden:
        card = lowest(board.exposed & board.hidden)
        board.hidden ^= 1 << card
        board.up |= 1 << card
        board.links ^= _FACE_UP[card]
        _note_place(board, card)
        _lift_runs(board)


@kernel
def _lift_runs(board: Board) -> None:
    while not board.runs_stay and finished_runs(board.placed, board.exposed):
        king = lowest(finished_runs(board.placed, board.exposed))
        _shift(board, king, int64(FOUNDATIONS))
        _clear_away(board, king)


@kernel
def finished_runs(placed: int, exposed: int) -> int:
    """The Kings whose twelve cards are all home, with nothing on the Ace."""
    return ((placed & NOT_KINGS) + ACES) & exposed << 12 & KINGS


@kernel
def _shift(board: Board, card: int, spot: int) -> None:
    """Carry a card and its passengers to a spot."""
    left, load = int64(board.under[card]), board.carried[card]
    _toggle_load(board, left, load)
    _toggle_load(board, spot, load)
    board.under[card], board.cover[spot] = spot, card
    board.links ^= _LINK[card, left] ^ _LINK[card, spot]
    board.exposed = (board.exposed & ~(1 << spot) | 1 << left) & (DECK | FLOORS)
    _note_place(board, card)


@kernel
def _toggle_load(board: Board, spot: int, load: int) -> None:
    """Add these cards to what a spot and all under it carry, or take them off if they are on."""
    while spot < FLOOR:
        board.carried[spot] ^= load
        spot = int64(board.under[spot])
    if spot < STOCK:
        board.carried[spot] ^= load


@kernel
def _note_place(board: Board, card: int) -> None:
    if board.hidden >> card & 1:
        return
    spot = int64(board.under[card])
    if KINGS >> card & 1:
        is_placed = FLOOR <= spot <= FOUNDATIONS
    else:
        is_placed = spot == card + 1 and board.up >> spot & 1 == 1
    board.placed = board.placed & ~(1 << card) | is_placed << card
    board.grounded = board.grounded & ~(1 << card) | (FLOORS >> spot & 1) << card


@kernel
def _clear_away(board: Board, king: int) -> None:
    run = SUIT << king - 12
    board.up &= ~run
    board.exposed &= ~run


@kernel
def set_up(board: Board) -> None:
    """Work out the rest of a board from `under`, `hidden`, the stock and the rules."""
    board.placed = board.grounded = board.links = 0
    board.up = DECK & ~board.hidden
    covered = in_stock = 0
    for spot in range(SPOTS):
        board.carried[spot] = 1 << spot
    for card in range(52):
        spot = int64(board.under[card])
        board.links ^= _LINK[card, spot]
        board.cover[spot] = card
        covered |= 1 << spot
        in_stock |= (spot == STOCK) << card
        _note_place(board, card)
    ends = board.exposed = (DECK | FLOORS) & ~covered & ~in_stock
    while ends:
        spot, load = lowest(ends), 0
        ends &= ends - 1
        while spot < STOCK:
            load |= 1 << spot
            board.carried[spot] |= load
            spot = int64(board.under[spot]) if spot < FLOOR else STOCK
    for king in range(12, 52, 13):
        if board.under[king] == FOUNDATIONS:
            _clear_away(board, king)
