"""The words of a line: which card each one names, how it is marked, and where it stands."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from ..._game.rules import UNKNOWN
from .vocabulary import VOCABULARY, pattern

BLANK = ""
# Marks that may mean "face down". A card in brackets is marked with the opening one.
UNDERSCORE, STAR, SMALL_LETTER, BEFORE_BAR = "_", "*", "a", "|"
# No bar parts this card from the next, so bars are not what separates the cards.
NO_BAR = " "
BRACKETS = {"<": ">", "[": "]", "(": ")", "{": "}"}

_TIDY = str.maketrans({old: new for new, olds in VOCABULARY["replaced"].items() for old in olds})
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
# Unicode's playing cards come in rows of 16, with a knight between the Jack and the Queen.
_PICTURES = {
    chr(ord("🂡") + 16 * row + place): rank + suit
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ QK")
    if rank != " "
}


@dataclass
class Word:
    """`card` is in the notation, or UNKNOWN, or BLANK for an empty place, or None for prose."""

    text: str
    card: str | None
    marks: str
    line: int
    start: int
    cell: int

    @property
    def end(self) -> int:
        return self.start + len(self.as_written)

    @property
    def is_named(self) -> bool:
        return bool(self.card) and self.card != UNKNOWN

    @property
    def is_mistyped(self) -> bool:
        """Such a word is refused by name, not passed over as prose."""
        return self.card is None and bool(pattern("nearly_a_card").fullmatch(self.text))

    @property
    def as_written(self) -> str:
        bracket = next((mark for mark in self.marks if mark in BRACKETS), "")
        return bracket + self.text + BRACKETS.get(bracket, "")


def tidied(line: str) -> str:
    """The line in plain characters that are safe to print."""
    plain = unicodedata.normalize("NFKC", line).translate(_TIDY).rstrip(" ")
    if plain.isprintable():
        return plain
    return "".join(each if each.isprintable() or each == "\t" else "\ufffd" for each in plain)


def cards_in(words: list[Word]) -> list[Word]:
    return [word for word in words if word.card]


def words_of(text: str, line: int, start: int = 0) -> list[Word]:
    words: list[Word] = []
    brackets: list[Word] = []
    cell, barred, bar_after = 0, False, 0
    for token in pattern("token").finditer(text, start):
        if token["bar"] or token["gap"]:
            cell, barred = cell + 1, barred or bool(token["bar"])
        elif token[0] in BRACKETS and len(brackets) < len(BRACKETS):
            brackets.append(Word(token[0], None, "", line, token.start(), cell))
        elif brackets and token[0] == BRACKETS[brackets[-1].text]:
            brackets.pop()
        else:
            if barred:
                bar_after = len(words)
            elif words:
                words[-1].marks += NO_BAR
            barred = False
            cards, marks = meaning(token[0])
            marks += "".join(bracket.text for bracket in brackets)
            at = token.start() - bool(brackets)
            words += [Word(token[0], card, marks, line, at, cell) for card in cards]
    for word in words[:bar_after]:
        word.marks += BEFORE_BAR
    return words + brackets


@lru_cache(1024)
def meaning(text: str) -> tuple[tuple[str | None, ...], str]:
    """The cards that a word stands for (mostly one), and its marks."""
    if match := pattern("card").fullmatch(text):
        before, suit = match["before"], match["suit"] or ""
        starred = before.strip("_") or (match["after"] and not before)
        marks = UNDERSCORE * before.startswith("_") + SMALL_LETTER * suit.islower()
        card = _PICTURES.get(match["picture"]) or _card(
            match["rank"] or match["last_rank"] or match["spelt_rank"],
            suit or match["first_suit"] or match["spelt_suit"],
        )
        return (card,), marks + STAR * bool(starred)
    if match := pattern("count").fullmatch(text):
        return (UNKNOWN,) * int(match[1]), ""
    if pattern("three_unknown").fullmatch(text):
        return (UNKNOWN,) * 3, ""
    if pattern("one_unknown").fullmatch(text):
        return (UNKNOWN,), ""
    return (BLANK if pattern("blank").fullmatch(text) else None,), ""


def _card(rank: str, suit: str) -> str:
    return (rank[0].replace("1", "T") + suit[0].translate(_SUIT_LETTERS)).upper()
