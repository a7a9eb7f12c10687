"""The packed position, and what a move does to it. bits.py explains cards, spots and sets.

Columns are not stored as lists. Each card knows the spot under it, and each spot knows all that it
carries. For a first column of `_5H 9S 8S`, whose 5H is face down:

    spot     under    carried                in the sets
    8S       9S       8S                     face_up, exposed, placed
    9S       5H       9S 8S                  face_up
    5H       floor    5H 9S 8S               hidden
    floor             floor 5H 9S 8S
"""

import random
from typing import Annotated

import numpy as np

from ..jit import int64, kernel
from ..structs import Array, Struct, UInt8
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
    STOCK_SIZE,
    SUIT,
    Card,
    CardSet,
    Spot,
    SpotSet,
    count,
    lowest,
)
from .move import DEAL, Move, card_of, spot_of


class Board(Struct):
    carried: Annotated[Array[SpotSet], SPOTS]  # for each spot: itself and every card on it
    under: Annotated[Array[UInt8], 56]  # for each card: the spot it lies on; padded to whole words
    cover: Annotated[Array[UInt8], 64]  # for each covered spot: the card that lies directly on it
    exposed: SpotSet  # cards that end a column, and the floors of empty columns
    face_up: CardSet  # face-up cards in the columns
    hidden: CardSet  # face-down cards and the stock
    placed: CardSet  # face-up cards on a face-up home, face-up Kings on a floor, and lifted cards
    grounded: CardSet  # face-up cards that lie directly on a floor
    zobrist: int  # the hash of what lies on what, which each move updates
    stock: Annotated[Array[UInt8], STOCK_SIZE]  # the stock's cards, which stay listed once dealt
    has_stock: bool
    any_card_fills: bool  # An empty column takes any card (Wasp), not only a King.
    deal_when_stuck: bool  # the house rule `-stuck`
    runs_stay: bool  # the house rule `-stay`


def _zobrist_numbers(rows: int) -> np.ndarray:
    """Random 64-bit numbers, one for each spot in each row. They are the same in every build."""
    draw = random.Random(rows).getrandbits
    return np.array([[draw(64) - 2**63 for _ in range(64)] for _ in range(rows)], np.int64)


_ZOBRIST_ON = _zobrist_numbers(52)
_ZOBRIST_ON = _zobrist_numbers(52)  # for a card and the spot that it lies on
# All floors get the same number, so that the order of the columns does not change the hash.
_ZOBRIST_ON[:, FLOOR:FOUNDATIONS] = _ZOBRIST_ON[:, FLOOR : FLOOR + 1]
_ZOBRIST_FACE_UP = _ZOBRIST_ON[:, 63].copy()  # No spot has the number 63, so its column is free.
_ZOBRIST_DEALT_ON = _zobrist_numbers(STOCK_SIZE)  # for a stock card and the spot it will land on


@kernel
def floor_of(board: Board, spot: Spot) -> Spot:
    """The floor of the column in which this spot lies."""
    while spot < FLOOR:
        spot = int64(board.under[spot])
    return spot


@kernel
def cover_of(board: Board, spot: Spot) -> Card:
    """The card that lies directly on a covered spot."""
    card: Card = int64(board.cover[spot])
    return card


@kernel
def end_of(board: Board, spot: Spot) -> Spot:
    """The last card of the column in which this spot lies, or its floor if it is empty."""
    return lowest(board.carried[spot] & board.exposed)


@kernel
def dealt_on(board: Board) -> SpotSet:
    """The spots on which the stock would land."""
    spots = 0
    for floor in range(FLOOR, FLOOR + STOCK_SIZE):
        spots |= 1 << end_of(board, floor)
    return spots


@kernel
def zobrist_key(board: Board) -> int:
    """The position's 64-bit Zobrist key. It is odd, so that 0 can mark an empty slot of a table.

    Positions that differ only in the order of their columns share a key, unless that order changes
    where the stock will land.
    """
    key: int = board.zobrist
    if board.has_stock:
        for column in range(STOCK_SIZE):
            key ^= _ZOBRIST_DEALT_ON[column, end_of(board, FLOOR + column)]
    return key | 1


@kernel
def is_won(board: Board) -> bool:
    return board.placed == DECK


@kernel
def counted_runs(board: Board) -> CardSet:
    """The Kings of the runs that count: those that have lifted, or stand alone in a column."""
    lifted = KINGS & ~(board.face_up | board.hidden)
    kings: CardSet = lifted | finished_runs(board.placed, board.exposed) & board.grounded
    return kings


@kernel
def count_runs(board: Board) -> int:
    return count(counted_runs(board))


@kernel
def play(board: Board, move: Move) -> None:
    """Play a legal move, turn over the cards that it uncovers, and lift any finished runs."""
    play_before_reveal(board, move)
    turn_over(board)


@kernel
def play_before_reveal(board: Board, move: Move) -> None:
    """Play a legal move, but leave the cards that it uncovers or deals face down."""
    if move == DEAL:
        board.has_stock = False
        for column in range(STOCK_SIZE):
            card = int64(board.stock[column])
            board.exposed |= 1 << card
            _carry(board, card, end_of(board, FLOOR + column))
    else:
        _carry(board, card_of(move), spot_of(move))
        _lift_runs(board)


@kernel
def turn_over(board: Board) -> None:
    """Turn up every face-down card that ends a column."""
    while board.exposed & board.hidden:
        card = lowest(board.exposed & board.hidden)
        board.hidden ^= 1 << card
        board.face_up |= 1 << card
        board.zobrist ^= _ZOBRIST_FACE_UP[card]
        _update_placed(board, card)
        _lift_runs(board)


@kernel
def _lift_runs(board: Board) -> None:
    while not board.runs_stay and finished_runs(board.placed, board.exposed):
        king = lowest(finished_runs(board.placed, board.exposed))
        _carry(board, king, int64(FOUNDATIONS))
        _remove_run(board, king)


@kernel
def finished_runs(placed: CardSet, exposed: SpotSet) -> CardSet:
    """The Kings whose twelve cards are all home, with nothing on the Ace.

    Adding 1 at a suit's Ace carries into the King's bit only if the twelve bits between are all
    set.
    """
    return ((placed & NOT_KINGS) + ACES) & exposed << 12 & KINGS


@kernel
def _carry(board: Board, card: Card, spot: Spot) -> None:
    """Move a card and its passengers to a spot."""
    source, load = int64(board.under[card]), board.carried[card]
    _toggle_load(board, source, load)
    _toggle_load(board, spot, load)
    board.under[card], board.cover[spot] = spot, card
    board.zobrist ^= _ZOBRIST_ON[card, source] ^ _ZOBRIST_ON[card, spot]
    board.exposed = (board.exposed & ~(1 << spot) | 1 << source) & (DECK | FLOORS)
    _update_placed(board, card)


@kernel
def _toggle_load(board: Board, spot: Spot, load: CardSet) -> None:
    """Add these cards to what a spot and all under it carry, or take them off if they are on."""
    while spot < FLOOR:
        board.carried[spot] ^= load
        spot = int64(board.under[spot])
    if spot < STOCK:
        board.carried[spot] ^= load


@kernel
def _update_placed(board: Board, card: Card) -> None:
    """Bring `placed` and `grounded` up to date for a card that has moved or turned over."""
    placed, grounded = _placed_and_grounded(board, card, int64(board.under[card]))
    board.placed = board.placed & ~(1 << card) | placed
    board.grounded = board.grounded & ~(1 << card) | grounded


@kernel
def _placed_and_grounded(board: Board, card: Card, spot: Spot) -> tuple[CardSet, CardSet]:
    """What a card on this spot adds to those two sets. Branches here would be hard to predict."""
    shown = 1 << card & ~board.hidden
    places = FLOORS | 1 << FOUNDATIONS if KINGS >> card & 1 else 2 << card & board.face_up
    return shown * (places >> spot & 1), shown * (FLOORS >> spot & 1)


@kernel
def _remove_run(board: Board, king: Card) -> None:
    run = SUIT << king - 12
    board.face_up &= ~run
    board.exposed &= ~run


@kernel
def derive_fields(board: Board) -> None:
    """Work out a board's other fields from `under`, `hidden`, the stock and the rules."""
    board.face_up = DECK & ~board.hidden
    covered = in_stock = placed = grounded = zobrist = 0
    for spot in range(SPOTS):
        board.carried[spot] = 1 << spot
    for card in range(52):
        spot = int64(board.under[card])
        zobrist ^= _ZOBRIST_ON[card, spot]
        board.cover[spot] = card
        covered |= 1 << spot
        in_stock |= (spot == STOCK) << card
        if_placed, if_grounded = _placed_and_grounded(board, card, spot)
        placed, grounded = placed | if_placed, grounded | if_grounded
    board.placed, board.grounded, board.zobrist = placed, grounded, zobrist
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
            _remove_run(board, king)
