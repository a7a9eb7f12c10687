"""Cards and spots as numbers, and sets of them as the bits of one 64-bit integer.

Every card lies on a *spot*: another card, the *floor* of a column (the table under its first card),
the foundations or the stock. A card's or a spot's number is also its bit in a set:

    bit    60      59            58 .. 52   51 .. 39   38 .. 26   25 .. 13   12 .. 0
    spot   stock   foundations   floors     KS .. AS   KH .. AH   KD .. AD   KC .. AC
                                 (52 is the first column's)

A card's *home* is the next higher card of its suit, which is `card + 1` unless the card is a King.
So one shift asks about every card at once. These idioms are used throughout the kernels:

    cards >> card & 1         whether the card is in the set
    cards >> 1 & NOT_KINGS    the cards whose homes are in the set
    cards & -cards            the set's lowest card, as a set
    cards &= cards - 1        drop the set's lowest card

Comments write positions as docs/formats.md does, and shorten `9S 8S 7S 6S` to `9S..6S`. Each column
is written from its floor to its end. tests/kernels/test_examples.py checks what they claim.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from numba import types
from numba.extending import intrinsic

from scorpion._game import moves

# These names are for the reader. To mypy and Numba each is an integer, as bit operations need.
Card: TypeAlias = int
Spot: TypeAlias = int
CardSet: TypeAlias = int
SpotSet: TypeAlias = int

COLUMNS = moves.COLUMNS
STOCK_SIZE = 3  # The deal puts one card on each of this many columns, from the first.

DECK: CardSet = (1 << 52) - 1
SUIT: CardSet = (1 << 13) - 1  # Shift this by an Ace to get that Ace's suit.
ACES: CardSet = sum(1 << 13 * suit for suit in range(4))
KINGS: CardSet = ACES << 12
NOT_KINGS: CardSet = DECK & ~KINGS

FLOOR: Spot = 52  # Add a column's index to get its floor.
FOUNDATIONS: Spot = FLOOR + COLUMNS
STOCK: Spot = FOUNDATIONS + 1
SPOTS = STOCK  # This counts the spots that can carry a pile, which are all but the stock.
FLOORS: SpotSet = (1 << COLUMNS) - 1 << FLOOR
DEALT_FLOORS: SpotSet = (1 << STOCK_SIZE) - 1 << FLOOR  # The stock lands on these columns.


def _lowest(_context: Any, _cards: Any) -> Any:
    """The number of the lowest bit that is set. The set must not be empty."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _count(_context: Any, _cards: Any) -> Any:
    """How many bits are set."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


lowest = cast(Callable[[SpotSet], Spot], intrinsic(_lowest))
count = cast(Callable[[SpotSet], int], intrinsic(_count))
