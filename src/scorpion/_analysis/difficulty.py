"""Finds winnable deals, of any level or of one."""

from collections.abc import Iterator

from .._engine import api
from .._game.deals import LAST_DEAL, deal, random_number
from .._game.rule_sets import Rules
from .._game.rules import Position
from .._game.terms import Difficulty


def winnable_number(rules: Rules, difficulty: Difficulty | None = None) -> int:
    """The number of a random deal with a replayed win."""
    while True:
        number = next(not_proven_lost(random_number(), LAST_DEAL, rules))
        position = deal(number, rules)
        if api.grade(position) == difficulty if difficulty else is_winnable(position):
            return number


def not_proven_lost(first: int, last: int, rules: Rules) -> Iterator[int]:
    """The deals from `first` to `last`, less those that a short search proves unwinnable."""
    while first <= last:
        verdicts = api.survey(rules, range(first, last + 1), api.POSITIONS["grade"], most_wins=1)
        yield from (n for n, verdict in enumerate(verdicts, first) if verdict != "unwinnable")
        first += len(verdicts)


def is_winnable(position: Position) -> bool:
    """Whether a short search proves a win. False is no proof of a loss."""
    return api.solve(position, api.POSITIONS["grade"])[0].verdict == "winnable"
