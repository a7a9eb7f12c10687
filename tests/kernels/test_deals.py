"""The engine's shuffle against the plain one, and its scans of deal numbers."""

from random import Random

import pytest

from scorpion import deal, solve
from scorpion._analysis.winnable_deals import not_proven_lost
from scorpion._engine import api
from scorpion._engine.machine import this_threads_machine
from scorpion._game.deals import LAST_DEAL
from scorpion._game.rule_sets import read_rules

# At each of these the shuffler changes, or the seed takes one more word, or a word overflows.
EDGES = [4, 32000, 2**31, 2**32, 2**33, 2**63, 2**64, 2**64 + 2**32, 2**65, LAST_DEAL]
SCORPION = read_rules("scorpion")


def test_the_engine_deals_the_cards_that_the_plain_rules_deal():
    random = Random(1)
    numbers = [edge - step for edge in EDGES for step in (0, 1, 2)]
    numbers += [random.randrange(2, 10**digits) for digits in range(1, 21) for _ in range(50)]
    for number in numbers:
        for first in number, number - 1:
            api.survey(SCORPION, range(first, number + 1), 0)
            position = deal(number)
            cards = [card for down, up in position.columns for card in down + up]
            dealt = this_threads_machine().arena.question.game.table.cards
            assert dealt[:] == [*cards, *position.stock], number


@pytest.mark.parametrize(("first", "last"), [(1, 5000), (LAST_DEAL - 99, LAST_DEAL)])
def test_a_scan_leaves_out_the_lost_deals_and_no_other(first, last):
    kept = [
        number
        for number in range(first, last + 1)
        if solve(deal(number), positions=api.POSITIONS["grade"]).verdict != "unwinnable"
    ]
    assert list(not_proven_lost(first, last, SCORPION)) == kept != []


def test_a_survey_stops_at_its_limits():
    assert api.survey(SCORPION, range(1, 99), 1000, 1) == ["unwinnable"] * 4 + ["winnable"]
    assert len(api.survey(SCORPION, range(1, LAST_DEAL), 10)) == api.MOST_DEALS
