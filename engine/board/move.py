"""A move packed into an integer: a card and the spot that it goes to.

    bits   12 and up   11 .. 6   5 .. 0
           tag         spot      card

The *tag* is any small number that a caller wants to keep with the move, such as its priority. It is
in the highest bits, so moves sort by their tags.
"""

from typing import TypeAlias

from ..jit import kernel
from .bits import COLUMNS, STOCK, STOCK_SIZE, Card, Spot

_SPOT_BITS = 6
_MOVE_BITS = 2 * _SPOT_BITS

Move: TypeAlias = int

DEAL: Move = STOCK
NO_MOVE: Move = -1
# A board allows at most this many: any card into each distinct space, a build on each column, and
# the deal.
MOST_MOVES = (STOCK_SIZE + 1) * 52 + COLUMNS + 1


@kernel
def move_of(card: Card, spot: Spot) -> Move:
    return card | spot << _SPOT_BITS


@kernel
def build_of(card: Card) -> Move:
    return move_of(card, card + 1)


@kernel
def card_of(move: Move) -> Card:
    """The card that moves. For the deal this is `STOCK`, which is in no set of cards."""
    return move & (1 << _SPOT_BITS) - 1


@kernel
def spot_of(move: Move) -> Spot:
    return untagged(move) >> _SPOT_BITS


@kernel
def tagged(move: Move, tag: int) -> Move:
    return move | tag << _MOVE_BITS


@kernel
def untagged(move: Move) -> Move:
    return move & (1 << _MOVE_BITS) - 1


@kernel
def tag_of(move: Move) -> int:
    return move >> _MOVE_BITS
