"""The row of headings above a table. It is obeyed or refused, and never taken for a title."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ..._game.moves import COLUMNS
from .faults import excerpt, fault
from .vocabulary import VOCABULARY, pattern

STOCK = COLUMNS

# A title may well hold this many small numbers, and a row of headings holds more.
_MOST_IN_A_TITLE = 4
_NUMERALS = {word: at for words in VOCABULARY["numerals"] for at, word in enumerate(words, 1)}

Token = re.Match[str]


class Place(NamedTuple):
    """Where the heading or a card of a pile stands on its line."""

    pile: int
    start: int
    end: int
    cell: int


def headings_of(number: int, text: str, *, is_prose: bool) -> list[Place]:
    """The headings from left to right, or none if the line is something else."""
    tokens = _tokens(text)
    numbers_places = len(pattern("place_heading").findall(text)) > 2
    for value_of in _NUMBERINGS:
        values = [value for value in map(value_of, tokens) if value is not None]
        if _counts_up(values) and len(values) > (1 if numbers_places else STOCK + 1):
            return []  # These number the cards of a column that is written across the page.
        if not numbers_places and (headings := _headings(text, tokens, value_of)):
            return headings
    if _looks_like_headings(text, is_prose=is_prose):
        raise fault("unclear_headings", number, text=excerpt(text))
    return []


def are_reordered(headings: list[Place]) -> bool:
    """Whether they differ from the columns in order, with the stock at either end."""
    piles = [heading.pile for heading in headings]
    rest = piles[1:] if piles[:1] == [STOCK] else piles
    return rest != sorted(rest)


def number_in_label(text: str) -> int | None:
    """The number of a line such as `Kolom 2` or `Second column`, which is only half understood."""
    tokens = _tokens(text)
    values = [value for value in map(_small_value, tokens) if value is not None]
    return values[0] if len(values) == 1 and len(tokens) <= 2 else None


def _tokens(text: str) -> list[Token]:
    return list(pattern("heading").finditer(text))


def _number(token: Token) -> int | None:
    return int(token["number"]) if token["number"] and len(token["number"]) <= 2 else None


def _letter(token: Token) -> int | None:
    is_letter = len(token[0]) == 1 and "a" <= token[0].lower() <= "z"
    return ord(token[0].lower()) - ord("a") + 1 if is_letter else None


def _numeral(token: Token) -> int | None:
    return _NUMERALS.get(token[0].lower())


_NUMBERINGS = (_number, _letter, _numeral)


def _small_value(token: Token) -> int | None:
    values = (value_of(token) for value_of in _NUMBERINGS)
    return next((value for value in values if value is not None and value <= STOCK + 1), None)


def _is_stock(token: Token) -> bool:
    return bool(pattern("stock_heading").fullmatch(token[0]))


def _counts_up(values: list[int]) -> bool:
    return values in (list(range(len(values))), list(range(1, len(values) + 1)))


def _headings(
    text: str, tokens: list[Token], value_of: Callable[[Token], int | None]
) -> list[Place]:
    """Each column must be there once, and the stock at most once: by name, or as an eighth."""
    numbered = {
        token: value
        for token in tokens
        if (value := value_of(token)) is not None and (value <= STOCK + 1 or token["column"])
    }
    labels = [token for token in tokens if token in numbered or _is_stock(token)]
    values = sorted(numbered.values())
    if len(values) < COLUMNS or len(labels) > STOCK + 1 or not _counts_up(values):
        return []
    # A word that stands before every number, as in "Kolom 1", is part of each heading.
    before = {token: last for last, token in pairwise(tokens) if token in numbered}
    has_word = len(before) == len(numbered) and len({each[0] for each in before.values()}) == 1
    starts = before if has_word else {}
    return [
        Place(
            numbered[token] - values[0] if token in numbered else STOCK,
            starts.get(token, token).start(),
            token.end(),
            len(pattern("cell_gap").findall(text, 0, token.start())),
        )
        for token in labels
    ]


def _looks_like_headings(text: str, *, is_prose: bool) -> bool:
    """Mostly labels, or a short phrase in each of seven cells."""
    tokens = _tokens(pattern("date_or_score").sub(" ", text))
    others = [t[0] for t in tokens if _small_value(t) is None and not _is_stock(t)]
    labels = len(tokens) - len(others)
    is_mostly_labels = labels > 2 * len(set(others)) and 2 * labels > len(others)
    if is_mostly_labels and sum(bool(token["column"]) for token in tokens) > 1:
        return True
    if pattern("comment").match(text) or pattern("other_piles").match(text):
        return False
    cells = [_tokens(cell) for cell in pattern("cell_gap").split(text)]
    phrases = sum(0 < len(cell) <= 2 and not cell[0]["number"] for cell in cells)
    return (is_mostly_labels and labels > _MOST_IN_A_TITLE) or (is_prose and phrases >= COLUMNS)
