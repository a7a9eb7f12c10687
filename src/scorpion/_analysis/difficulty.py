"""Winnable deals of a level."""

from .._engine.api import POSITIONS, grade, solve
from .._game.deals import deal, random_number
from .._game.rule_sets import Rules
from .._game.rules import Position
from .._game.terms import Difficulty


def winnable_number(rules: Rules, difficulty: Difficulty | None = None) -> int:
    """The number of a random deal with a replayed win."""
    while True:
        number = random_number()
        position = deal(number, rules)
        if grade(position) == difficulty if difficulty else is_winnable(position):
            return number


def is_winnable(position: Position) -> bool:
    """Whether a short search proves a win. False is no proof of a loss."""
    return solve(position, POSITIONS["grade"])[0].verdict == "winnable"
