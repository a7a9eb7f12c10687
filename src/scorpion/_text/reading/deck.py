"""Checks that the words are cards and the cards a deck. Messages keep the writer's spelling."""

from ..._game.cards import RANKS, SUITS
from ..._game.rule_sets import Rules
from ..._game.rules import STOCK_SIZE
from .faults import excerpt, fault
from .headings import STOCK
from .lines import Line
from .piles import Piles
from .vocabulary import pattern
from .words import Word


def check_words(lines: list[Line]) -> None:
    seen: dict[str | None, int] = {}
    for word in (word for line in lines for word in line.words):
        if word.card is None:
            raise fault("not_a_card", word.line, word=excerpt(word.as_written))
        if word.card in seen and seen[word.card] == word.line:
            raise fault("twice_on_a_line", word.line, word=word.text)
        if word.card in seen:
            raise fault("twice", word.line, word=word.text, other=seen[word.card])
        if word.is_named:
            seen[word.card] = word.line


def check_deck(piles: Piles, rules: Rules, first: int, last: int) -> None:
    """Unknown cards stand for the missing ones, and for any absent suit that has not lifted."""
    words = [word for pile in piles for word in pile]
    named = {word.card or "" for word in words if word.is_named}
    suits = [suit for suit in SUITS if rules.runs_stay or any(card[1] == suit for card in named)]
    missing = [rank + suit for suit in suits for rank in RANKS if rank + suit not in named]
    unknown = len(words) - len(named)
    spare = unknown - len(missing)
    if spare in range(0, len(RANKS) * (len(SUITS) - len(suits)) + 1, len(RANKS)):
        return
    cards = " ".join(_spelt_like(words, card) for card in missing)
    if spare == -STOCK_SIZE and not piles[STOCK]:
        raise fault("no_stock", first, last, cards="? ? ?" if unknown else cards)
    if not unknown:
        raise fault("missing", first, last, count=len(missing), cards=cards)
    if not missing:
        raise fault("none_missing", first, last, count=unknown)
    raise fault("unknown_count", first, last, count=unknown, missing=len(missing), cards=cards)


def _spelt_like(words: list[Word], card: str) -> str:
    rank, suit = card[0], card[1]
    if not any(pattern("letter_t").match(word.text) for word in words):
        rank = rank.replace("T", "10")
    if any(pattern("drawn_suit").search(word.text) for word in words):
        suit = "♣♦♥♠"[SUITS.index(suit)]
    return rank + suit
