"""Cuts a text into passages: the lines of one layout, with the titles and notes around them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..._game.cards import DECK, RANKS
from ..._game.errors import NotationError
from ..._game.moves import COLUMNS
from ..._game.notation import read_position
from ..._game.rules import UNKNOWN, Position
from .boards import without_json
from .headings import are_reordered
from .limits import Allowance
from .lines import Line, lines_of
from .titles import Title
from .vocabulary import VOCABULARY
from .words import Word

# No layout has this many lines of cards, so a longer run of them is cut here and refused.
_MOST_LINES = 3 * len(DECK)


@dataclass
class Passage:
    lines: list[Line] = field(default_factory=list)
    others: list[Line] = field(default_factory=list)

    @property
    def titles(self) -> list[Title]:
        """A row of headings is one too, since its corner may name the game."""
        return [Title(line.number, line.text) for line in self.others]

    @property
    def heading_rows(self) -> list[Line]:
        return [line for line in self.others if line.headings]


class Notation(NamedTuple):
    """A line in the strict notation, which needs none of the reader's stages."""

    line: int
    position: Position


def passages(texts: Iterable[str]) -> Iterator[Passage | Notation]:
    """The last passage may have titles and no lines."""
    current, allowance = Passage(), Allowance()
    others: list[Line] = []
    for number, text in without_json(allowance.numbered(texts)):
        if not (current.lines or others) and (position := _in_notation(text)):
            allowance.renew()
            yield Notation(number, position)
            continue
        for line in lines_of(number, text):
            if line.kind != "cards":
                others += [line] if line.kind != "nothing" else []
                continue
            if current.lines and _begins_another(line, current.lines):
                allowance.renew()
                yield _completed(current)
                current = Passage(others=_headings_that_go_on(current, others, line))
            current.others += others
            current.lines.append(line)
            others = []
            if line.slashes == COLUMNS:
                allowance.renew()
                yield _completed(current)
                current = Passage()
    current.others += others
    yield _completed(current)


def _in_notation(text: str) -> Position | None:
    """Whatever needs a note or a message is left to the full reader."""
    if text.count("/") != COLUMNS:
        return None
    try:
        position = read_position(text)
    except NotationError:
        return None
    is_unmarked = position.stock and not any(column.down for column in position.columns)
    return None if is_unmarked else position


def _headings_that_go_on(before: Passage, others: list[Line], line: Line) -> list[Line]:
    """A sheet may hold several tables under one row of reordered headings."""
    if line.slashes or line.label == "column" or any(each.headings for each in others):
        return []
    return [row for row in before.heading_rows if are_reordered(row.headings)]


def _begins_another(line: Line, before: list[Line]) -> bool:
    """Whether the lines before this one hold whole suits, and this one stands apart from them."""
    if line.rules or line.slashes == COLUMNS or len(before) >= _MOST_LINES:
        return True
    cards = _cards(before)
    if not cards or not _are_whole_suits(cards):
        return False
    if len(cards) == len(DECK) and len(line.cards) >= COLUMNS:
        return True
    follows_a_gap = line.place is None and line.number > before[-1].number + 1
    stands_apart = bool(line.cards) if line.label == "stock" else line.place == 1 or follows_a_gap
    return stands_apart and len(before) >= COLUMNS


def _cards(lines: list[Line]) -> list[Word]:
    return [word for line in lines for word in line.words if word.card or word.is_mistyped]


def _are_whole_suits(cards: list[Word]) -> bool:
    suits = {word.card[1] for word in cards if word.card and word.is_named}
    return len(cards) % len(RANKS) == 0 and len(suits) * len(RANKS) <= len(cards)


def _completed(passage: Passage) -> Passage:
    """`# 5H 8H` may be a comment and `--` an empty place. They are cards if the deck needs them."""
    cards = _cards(passage.lines)
    if cards and _are_whole_suits(cards):
        return passage
    doubtful = [line for line in passage.others if line.kind == "perhaps"]
    if doubtful and _are_whole_suits(cards + _cards(doubtful)):
        lines = sorted(passage.lines + doubtful, key=lambda line: line.number)
        return Passage(lines, [line for line in passage.others if line.kind != "perhaps"])
    words = [word for line in passage.lines if len(line.words) > 1 for word in line.words]
    for text in VOCABULARY["blanks_or_backs"]:
        backs = [word for word in words if word.text == text]
        if backs and _are_whole_suits(cards + backs):
            for word in backs:
                word.card = UNKNOWN
            break
    return passage
