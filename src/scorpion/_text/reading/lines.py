"""What each line is: cards with perhaps a label, the headings of a table, a title, or nothing."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..._game.moves import COLUMNS
from ..._game.rule_sets import Rules
from ..._game.rules import STOCK_SIZE, UNKNOWN
from .headings import Place, headings_of
from .titles import split_rules
from .vocabulary import pattern
from .words import BLANK, Word, cards_in, tidied, words_of

Kind = Literal["cards", "perhaps", "headings", "title", "nothing"]
Label = Literal["", "number", "column", "row", "stock"]


@dataclass
class Line:
    """A line of the kind "perhaps" is a comment or an ornament, unless the deck needs its cards."""

    number: int
    text: str
    kind: Kind = "cards"
    words: list[Word] = field(default_factory=list)
    label: Label = ""
    place: int | None = None  # The number in the label.
    rules: Rules | None = None
    last_first: bool = False
    headings: list[Place] = field(default_factory=list)

    @property
    def cards(self) -> list[Word]:
        return cards_in(self.words)

    @property
    def slashes(self) -> int:
        return self.text.count("/")


def lines_of(number: int, raw: str) -> list[Line]:
    """Mostly one line, but two where the stock is written beside other cards."""
    text = pattern("quoted_mail").sub("", tidied(raw))
    if pattern("solvitaire_stock").fullmatch(text):
        return [Line(number, text, label="stock", last_first=True)]
    line = _classified(number, text)
    is_prose = line.kind == "title"
    if is_prose or not any(word.is_named for word in line.words):
        headings = headings_of(number, text, is_prose=is_prose)
        if headings:
            return [Line(number, text, "headings", headings=headings)]
    if pattern("other_piles").match(text):
        return [Line(number, text, "nothing")]
    if _has_bars_for_slashes(line):
        return [_classified(number, text.replace("|", "/").replace(";", "/"))]
    beside = (
        line.kind == "cards" and line.slashes < COLUMNS and pattern("stock_beside").search(text)
    )
    if beside:
        before, stock = text[: beside.end(1)], text[beside.end(1) :]
        if (first := _classified(number, before)).cards:
            return [first, _classified(number, stock)]
    return [line]


def labelled(number: int, text: str) -> Line:
    """The label and the words of a line, or of the part of one between two slashes."""
    match = pattern("label").match(text)
    if not match:
        return Line(number, text, words=words_of(text, number))
    line = Line(number, text, words=words_of(text, number, match.end()), label="column")
    if match["stock"]:
        line.label = "stock"
        if pattern("unseen_stock").fullmatch(text, match.end()):
            typed = text[match.end() :].strip()
            line.words = [replace(word, text=typed) for word in words_of("? " * STOCK_SIZE, number)]
    elif match["letter"]:
        line.place = "abcdefg".index(match["letter"].lower()) + 1
    elif match["number"]:
        line.place = int(match["number"])
        line.label = "column" if match["column"] else "row" if match["row"] else "number"
    return line


def _classified(number: int, text: str) -> Line:
    rules, rest = split_rules(text)
    line = labelled(number, rest)
    if rules and line.slashes != COLUMNS and not _follows_rules(line):
        return Line(number, text, "title")
    line.rules, line.kind = rules, "cards" if rules else _kind(line)
    return line


def _follows_rules(line: Line) -> bool:
    """Whether cards follow a rule set, if only the first few of a line that was cut off."""
    return bool(pattern("cut_off").fullmatch(line.text) or (line.cards and _kind(line) == "cards"))


def _kind(line: Line) -> Kind:
    """Most of the words must be cards: "Stuck as usual" holds no Ace of spades."""
    words, opening = line.words, line.text.lstrip(" \t")
    sure = sum(map(_is_surely_a_card, words))
    prose = sum(word.card is None and not word.is_mistyped for word in words)
    if line.slashes == COLUMNS:
        return "cards"
    if opening.startswith("//") or (opening.startswith("#") and prose):
        return "title"
    if opening.startswith("#") and not opening.startswith("## "):
        return "perhaps"
    if sure > prose or sure >= COLUMNS or (line.label and (sure or not prose)):
        return "cards"
    if prose:
        return "title" if any(map(str.isalnum, line.text)) else "nothing"
    if (
        len(words) == 1
        and words[0].card == BLANK
        and pattern("looks_empty").fullmatch(words[0].text)
    ):
        return "cards"
    return "perhaps" if line.cards else "nothing"


def _is_surely_a_card(word: Word) -> bool:
    unknown = word.card == UNKNOWN and bool(pattern("plain_unknown").fullmatch(word.text))
    return word.is_named or unknown or word.is_mistyped


def _has_bars_for_slashes(line: Line) -> bool:
    bars = line.text.count("|") + line.text.count(";")
    is_ruled = line.text.lstrip(" ").startswith("|")
    return bars == COLUMNS and not line.slashes and not is_ruled and len(line.cards) > 3 * COLUMNS
