"""Finds fair deals at random, and winnable ones in a range."""

from collections.abc import Iterator

from .._engine import api
from .._game.deals import random_number
from .._game.rule_sets import Rules
from .._game.terms import Difficulty


def fair_number(rules: Rules, difficulty: Difficulty | None = None) -> int:
    """The number of a random fair deal. Its win has been replayed."""
    return api.find_deal(rules, random_number(), difficulty)[0]


def not_proven_lost(first: int, last: int, rules: Rules) -> Iterator[int]:
    """The deals from `first` to `last`, less those that a short search proves unwinnable."""
    while first <= last:
        verdicts = api.survey(rules, range(first, last + 1), api.POSITIONS["grade"], most_wins=1)
        yield from (n for n, verdict in enumerate(verdicts, first) if verdict != "unwinnable")
        first += len(verdicts)
