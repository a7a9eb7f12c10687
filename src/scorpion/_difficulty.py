"""Winnable deals, and how hard they are."""

from typing import Literal

from ._deals import deal, random_number
from ._rule_sets import Rules
from ._solver import is_winnable

Difficulty = Literal["easy", "medium", "hard"]


def winnable_number(rules: Rules, difficulty: Difficulty | None = None) -> int:
    """The number of a random deal with a replayed win."""
    while True:
        number = random_number()
        if is_winnable(deal(number, rules)):
            return number
