"""Reads a position in its strict notation, and checks that it could stand on a table."""

from collections import Counter
from typing import NamedTuple

from .cards import DECK, RUNS, Card, read_card
from .errors import NotationError, wrong_type
from .moves import COLUMNS
from .rule_sets import Rules, read_rules
from .rules import (
    STOCK_SIZE,
    UNKNOWN,
    Column,
    Position,
    SeenColumn,
    View,
    after_lifts,
    turned_and_lifted,
)

_MOST_CHARACTERS = 100_000


class _Pile(NamedTuple):
    """A column or the stock as written. None stands for a card that is not known."""

    down: tuple[Card | None, ...]
    up: tuple[Card, ...]


def read_position(text: str) -> Position:
    """Read a position in which every card is named."""
    rules, piles = _read_piles(text)
    *columns, stock = [_known(pile, index) for index, pile in enumerate(piles)]
    return turned_and_lifted(rules, columns, stock.down)


def read_view(text: str, *, mask: bool = False) -> View:
    """Read what a player sees. A named face-down card is an error, or with `mask` is forgotten."""
    rules, piles = _read_piles(text)
    named = [card for pile in piles for card in pile.down if card is not None]
    if named and not mask:
        raise NotationError(f"{named[0]} is a hidden card: write {UNKNOWN} in its place.")
    columns = tuple(_seen(rules, pile, index) for index, pile in enumerate(piles[:COLUMNS]))
    return View(rules, columns, has_stock=bool(piles[COLUMNS].down))


def _known(pile: _Pile, index: int) -> Column:
    down = tuple(card for card in pile.down if card is not None)
    if len(down) < len(pile.down):
        raise NotationError(
            f"Every card must be named, but {_pile_name(index)} has an unknown one ({UNKNOWN})."
        )
    return Column(down, pile.up)


def _seen(rules: Rules, pile: _Pile, index: int) -> SeenColumn:
    down, up = pile
    up = after_lifts(rules, up)
    if not down or up:
        return SeenColumn(len(down), up)
    if down[-1] is None:
        raise NotationError(f"The last card of {_pile_name(index)} turns face up: name it.")
    return SeenColumn(len(down) - 1, (down[-1],))


def _read_piles(text: str) -> tuple[Rules, list[_Pile]]:
    if not isinstance(text, str):
        raise wrong_type(text, "a position as text, such as str(deal(1))")
    if len(text) > _MOST_CHARACTERS:
        raise NotationError(f"A position has at most {_MOST_CHARACTERS:,} characters.")
    words = text.split(maxsplit=1)
    if not words:
        raise NotationError("The position is empty.")
    rules = read_rules(words[0])
    parts = "".join(words[1:]).split("/")
    if len(parts) != COLUMNS + 1:
        raise NotationError(
            "A position has seven columns and the stock, with seven slashes between them; "
            f"this one has {len(parts) - 1}."
        )
    piles = [_read_pile(part.split(), index) for index, part in enumerate(parts)]
    _check_deck(rules, piles)
    return rules, piles


def _read_pile(words: list[str], index: int) -> _Pile:
    """Read a column, or with the index that follows the columns, the stock."""
    return _read_stock(words) if index == COLUMNS else _read_column(words, index)


def _read_column(words: list[str], index: int) -> _Pile:
    down = next((row for row, word in enumerate(words) if not word.startswith("_")), len(words))
    if late := [word for word in words[down:] if word.startswith("_")]:
        _read_hidden(late[0])
        raise NotationError(f"In {_pile_name(index)}, face-down {late[0]} lies on a face-up card.")
    return _Pile(tuple(map(_read_hidden, words[:down])), tuple(map(read_card, words[down:])))


def _read_stock(words: list[str]) -> _Pile:
    cards = tuple(map(_read_hidden, words))
    if len(cards) not in (0, STOCK_SIZE):
        raise NotationError(f"The stock holds three cards or none, not {len(cards)}.")
    return _Pile(cards, ())


def _read_hidden(word: str) -> Card | None:
    return None if word == UNKNOWN else read_card(word.removeprefix("_"))


def _check_deck(rules: Rules, piles: list[_Pile]) -> None:
    counts = Counter(card for pile in piles for card in (*pile.down, *pile.up))
    unknown = counts.pop(None, 0)
    if repeated := [card for card in DECK if counts[card] > 1]:
        raise NotationError(f"{repeated[0]} appears more than once.")
    absent = [run for run in RUNS if not rules.runs_stay and counts.keys().isdisjoint(run)]
    missing = [card for card in DECK if card not in counts and RUNS[card.suit] not in absent]
    # Unknown cards stand for the missing ones, and for any absent suit that has not lifted.
    if unknown - len(missing) in range(0, 13 * len(absent) + 1, 13):
        return
    names = " ".join(map(str, missing))
    if not unknown:
        raise NotationError(f"Missing from the position: {names}.")
    raise NotationError(
        f"The position has {unknown} unknown cards, but {len(missing)} are missing"
        + (f": {names}." if missing else ".")
    )


def _pile_name(index: int) -> str:
    return "the stock" if index == COLUMNS else f"column {index + 1}"
