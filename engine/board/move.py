"""A move packed into an integer: a card and the spot that it goes to.

A move can carry a *tag*, any small number that sorts and travels with it.
"""

from ..jit import kernel
from .bits import STOCK

_SPOT_BITS = 6
_MOVE_BITS = 2 * _SPOT_BITS

DEAL = STOCK
NO_MOVE = -1
MOST_MOVES = 4 * 52 + 8  # on one board


@kernel
def move_of(card: int, spot: int) -> int:
    return card | spot << _SPOT_BITS


@kernel
def build_of(card: int) -> int:
    return move_of(card, card + 1)


@kernel
def card_of(move: int) -> int:
    """For the deal this is the stock, which is in no set of cards."""
    return move & (1 << _SPOT_BITS) - 1


@kernel
def spot_of(move: int) -> int:
    return untagged(move) >> _SPOT_BITS


@kernel
def tagged(move: int, tag: int) -> int:
    return move | tag << _MOVE_BITS


@kernel
def untagged(move: int) -> int:
    return move & (1 << _MOVE_BITS) - 1


@kernel
def tag_of(move: int) -> int:
    return move >> _MOVE_BITS
