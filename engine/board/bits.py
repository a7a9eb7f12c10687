"""Sets of cards and spots as the bits of one integer.

Every card lies on a *spot*: another card (0 to 51), the floor of a column, the foundations or the
stock.
"""

from typing import Any

from numba import types
from numba.extending import intrinsic

from ..jit import kernel

DECK = (1 << 52) - 1
SUIT = (1 << 13) - 1
ACES = sum(1 << 13 * suit for suit in range(4))
KINGS = ACES << 12
NOT_KINGS = DECK & ~KINGS

FLOOR, FOUNDATIONS, STOCK, SPOTS = 52, 59, 60, 60
FLOORS = 0b1111111 << FLOOR
DEALT_FLOORS = 0b111 << FLOOR


def _lowest(_context: Any, _cards: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _count(_context: Any, _cards: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


lowest: Any = intrinsic(_lowest)
count: Any = intrinsic(_count)


@kernel
def scramble(seed: int) -> int:
    """The next number of a xorshift sequence. The seed must not be 0."""
    seed ^= seed << 13
    seed ^= (seed >> 7) & ((1 << 57) - 1)
    return seed ^ seed << 17


@kernel
def below(seed: int, limit: int) -> int:
    """A number from 0 to limit - 1, drawn from a scrambled seed."""
    return ((seed >> 20 & 0xFFFFFFFF) * limit) >> 32
