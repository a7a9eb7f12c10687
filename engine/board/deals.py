"""Deal numbers, shuffled inside the engine so that it can scan many of them in one call.

A test holds this file to `scorpion/_game/deals.py`.
"""

from typing import Annotated

import numpy as np

from ..jit import int64, kernel
from ..structs import Array, Struct, UInt8, UInt32
from .bits import COLUMNS, STOCK_SIZE
from .table import Table

# A deal number needs 67 bits, so it is kept in three words, the lowest first.
DealNumber = Annotated[Array[UInt32], 3]
_IN_COLUMNS = 52 - STOCK_SIZE
_ROWS = _IN_COLUMNS // COLUMNS
_WORD = 0xFFFFFFFF
_FIRST_MODERN_DEAL = 32000
_CLASSIC_DECK = np.array([13 * suit + rank for rank in range(13) for suit in range(4)], np.uint8)
_MODERN_DECK = np.array([13 * suit + rank for suit in (0, 3, 2, 1) for rank in range(13)], np.uint8)

# Modern deals draw from MT19937, the Mersenne Twister behind Python's `random`.
_WORDS, _MIDDLE = 624, 397


class Shuffler(Struct):
    deck: Annotated[Array[UInt8], 52]
    twister: Annotated[Array[UInt32], _WORDS]


def _unseeded_twister() -> np.ndarray:
    words = [19650218]
    for index in range(1, _WORDS):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + index) & _WORD)
    return np.array(words, np.uint32)


_UNSEEDED = _unseeded_twister()


@kernel
def deal_cards(table: Table, shuffler: Shuffler, number: DealNumber) -> None:
    """Put this deal's cards on a table that holds any opening position of the same rule set."""
    if number[2] == 0 and number[1] == 0 and number[0] < _FIRST_MODERN_DEAL:
        _shuffle_classic(shuffler.deck, int64(number[0]))
    else:
        _seed(shuffler.twister, number)
        _shuffle_modern(shuffler.deck, shuffler.twister)
    for turn in range(52):
        place = turn % COLUMNS * _ROWS + turn // COLUMNS if turn < _IN_COLUMNS else turn
        table.cards[place] = shuffler.deck[51 - turn]


@kernel
def next_deal_number(number: DealNumber) -> None:
    for word in range(3):
        number[word] = (int64(number[word]) + 1) & _WORD
        if number[word]:
            return


@kernel
def _shuffle_classic(deck: Array[int], state: int) -> None:
    for index in range(52):
        deck[index] = _CLASSIC_DECK[index]
    for last in range(51, 0, -1):
        state = (214013 * state + 2531011) & 0x7FFFFFFF
        other = (state >> 16) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]


@kernel
def _shuffle_modern(deck: Array[int], twister: Array[int]) -> None:
    for index in range(52):
        deck[index] = _MODERN_DECK[index]
    for draw in range(51):
        # As in `random.random()`, two outputs make one fraction of 53 bits.
        bits = _output(twister, 2 * draw) >> 5 << 26 | _output(twister, 2 * draw + 1) >> 6
        last = 51 - draw
        other = int64(bits / 2.0**53 * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]


@kernel
def _seed(twister: Array[int], number: DealNumber) -> None:
    """Seed as `random.Random(number)` does, in two passes that each wrap round to word 1."""
    length = 3 if number[2] else 2 if number[1] else 1
    word, part = int64(_UNSEEDED[0]), 0
    for index in range(1, _WORDS):
        word = (_mixed(int64(_UNSEEDED[index]), word, int64(1664525)) + number[part] + part) & _WORD
        twister[index] = word
        part = part + 1 if part + 1 < length else 0
    word = (_mixed(int64(twister[1]), word, int64(1664525)) + number[part] + part) & _WORD
    twister[1] = word
    for index in range(2, _WORDS):
        word = (_mixed(int64(twister[index]), word, int64(1566083941)) - index) & _WORD
        twister[index] = word
    twister[1] = (_mixed(int64(twister[1]), word, int64(1566083941)) - 1) & _WORD
    twister[0] = 0x80000000


@kernel
def _mixed(word: int, previous: int, factor: int) -> int:
    return word ^ (previous ^ previous >> 30) * factor


@kernel
def _output(twister: Array[int], index: int) -> int:
    """One of the first 227 outputs, which depend on the seeded words alone. A deal takes 102."""
    joined = int64(twister[index]) & 0x80000000 | int64(twister[index + 1]) & 0x7FFFFFFF
    word: int = int64(twister[index + _MIDDLE]) ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18
