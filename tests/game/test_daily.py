"""The tables of daily deals. tests/kernels/test_fair_deals.py replays a sample of the fair ones."""

import hashlib
from datetime import date, timedelta

import pytest

from scorpion import deal, solve
from scorpion._game.daily import (
    CYCLE,
    DAILY_GAMES,
    DAYS,
    FIRST_DAY,
    FIRST_FAIR_DAY,
    daily,
    early_number,
)
from scorpion._game.rule_sets import Rules

EARLY_TABLE = [FIRST_DAY + timedelta(days) for days in range(DAYS)]
FAIR_DAYS = [FIRST_FAIR_DAY + timedelta(days) for days in range(CYCLE)]


def digest(numbers):
    assert len(set(numbers)) == len(numbers)
    return hashlib.sha256(str(numbers).encode()).hexdigest()[:16]


def test_no_early_dates_deal_has_ever_changed():
    numbers = [early_number(day, game) for game in DAILY_GAMES for day in EARLY_TABLE]
    assert digest(numbers) == "06fe5ecddd83a20d"
    for day in date(1999, 5, 5), FIRST_DAY, date(2027, 1, 10):
        assert daily(day, Rules("wasp")).number == early_number(day, "wasp")
    assert early_number(date(2025, 12, 31), "wasp") == early_number(date(2065, 12, 31), "wasp")


def test_the_fair_dailies_change_only_on_purpose():
    """`make deals` may replace those that are more than a week off. Then change this digest."""
    numbers = [daily(day, Rules(game)).number for game in DAILY_GAMES for day in FAIR_DAYS]
    assert digest(numbers) == "dcbb1e0b2ff4bd8a"


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_early_dailies_can_be_won(game):
    for day in EARLY_TABLE[::101]:
        position = deal(early_number(day, game), game)
        assert position.play(*solve(position).moves).is_won, day


def test_the_levels_follow_the_week_from_a_monday_and_go_round():
    week = [daily(day, Rules("wasp")) for day in FAIR_DAYS[:7]]
    assert (f"{FIRST_FAIR_DAY:%A %F}", CYCLE > 2 * 365) == ("Monday 2027-01-11", True)
    assert [level for _, level in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert [daily(day + timedelta(CYCLE), Rules("wasp")) for day in FAIR_DAYS[:7]] == week
