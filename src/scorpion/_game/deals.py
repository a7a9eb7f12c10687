"""Deal numbers. Each names the same layout as that game number in PySolFC, for ever."""

import random
from collections.abc import Iterator

from .cards import DECK, SUITS, Card
from .errors import NotationError, quoted
from .moves import COLUMNS
from .rule_sets import Rules, read_rules
from .rules import Column, Position

LAST_DEAL = 10**20 - 1
_FIRST_MODERN_DEAL = 32000
_CLASSIC_DECK = sorted(DECK, key=lambda card: (card.rank, card.suit))
_MODERN_DECK = sorted(DECK, key=lambda card: ("CSHD".index(SUITS[card.suit]), card.rank))


def deal(number: int | str, rules: Rules | str = "scorpion") -> Position:
    """The opening position of a deal, from 1 to 10^20 - 1."""
    if not isinstance(rules, Rules):
        rules = read_rules(rules)
    cards = tuple(shuffled(read_deal_number(number)))
    columns = []
    for index in range(COLUMNS):
        dealt = cards[index:49:COLUMNS]
        down = 3 if index < rules.face_down_columns else 0
        columns.append(Column(dealt[:down], dealt[down:]))
    return Position(rules, tuple(columns), cards[49:])


def random_number() -> int:
    """A deal number short enough to read out to a friend."""
    return random.SystemRandom().randrange(1, 10**9)


def read_deal_number(number: int | str) -> int:
    if isinstance(number, int) and abs(number) > LAST_DEAL:
        raise NotationError(f"That deal number is too large: the last is {LAST_DEAL}.")
    text = str(number)
    # PySolFC shows its numbers as #00000000000000123456, or below 32000 as #ms24.
    shown = text.strip().lower().removeprefix("#")
    digits = shown.removeprefix("ms").lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(LAST_DEAL))):
        raise NotationError(
            f"{quoted(text)} is not a deal number: use a whole number from 1 to {LAST_DEAL}."
        )
    if shown.startswith("ms") and int(digits) >= _FIRST_MODERN_DEAL:
        raise NotationError(
            f"{quoted(text)} is not dealt here: numbers with ms stop at {_FIRST_MODERN_DEAL - 1}. "
            "Without ms, that number is another deal."
        )
    return int(digits)


def shuffled(number: int) -> list[Card]:
    """The deck in the order it is dealt."""
    if number < _FIRST_MODERN_DEAL:
        deck, draws = list(_CLASSIC_DECK), _classic_draws(number)
    else:
        deck, draws = list(_MODERN_DECK), _modern_draws(number)
    for i, j in zip(range(51, 0, -1), draws, strict=True):
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _classic_draws(state: int) -> Iterator[int]:
    for size in range(52, 1, -1):
        state = (214013 * state + 2531011) % 2**31
        yield (state >> 16) % size


def _modern_draws(seed: int) -> Iterator[int]:
    # Python promises to keep the sequence of random(), but not that of shuffle() or randrange().
    draw = random.Random(seed).random
    return (int(draw() * size) for size in range(52, 1, -1))
