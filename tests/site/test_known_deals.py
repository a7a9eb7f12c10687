"""The winnable deals that the page carries for when it has no engine."""

import re

import pytest

from scorpion import deal, solve
from scorpion._engine.api import grade
from scorpion._game.daily import candidates
from scorpion._game.rule_sets import RULE_SETS
from support.sites import SOURCES

TEXT = (SOURCES / "game/known-deals.js").read_text()
LISTS = dict(re.findall(r'^  "?([\w-]+)"?: \{(.*?)\}', TEXT, re.S | re.M))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_is_won_by_a_replayed_line_and_has_its_level(rules):
    levels = dict(re.findall(r'(\w+): "([\d ]+)"', LISTS[rules]))
    assert list(levels) == ["easy", "medium", "hard"]
    for level, numbers in levels.items():
        for number in map(int, numbers.split()):
            start = deal(number, rules)
            assert start.play(*solve(start).moves).is_won
            assert grade(start) == level, "Run scripts/known_deals.py"
            assert number < candidates(0, 0)[0], "It must give away no daily"
