"""Fair deals depend on the hints and the judge. If a shipped one fails here, run `make deals`."""

import random
from datetime import timedelta

import pytest

from scorpion import deal, review
from scorpion._analysis.survey import follow_hints
from scorpion._analysis.winnable_deals import fair_number
from scorpion._engine.api import find_deal, grade
from scorpion._game.daily import CYCLE, DAILY_GAMES, FIRST_DAY, FIRST_FAIR_DAY, daily
from scorpion._game.rule_sets import RULE_SETS
from support.fair_deals import LUCKY, play_plainly, shipped_deals

LEVELS = ["easy", "medium", "hard"]


def is_won_by_hints(position):
    return follow_hints(position).is_won


@pytest.mark.parametrize("rules", RULE_SETS)
def test_shipped_deals_are_fair_and_of_their_level(rules):
    luck, levels = random.Random(rules), shipped_deals()[rules]
    assert list(levels) == LEVELS
    for level, numbers in levels.items():
        for number in luck.sample(numbers, 2):
            assert grade(deal(number, rules)) == (True, level), number
    assert is_won_by_hints(deal(luck.choice(levels[luck.choice(LEVELS)]), rules))


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_dailies_are_fair_and_of_their_level(game):
    luck = random.Random(game)
    early = [FIRST_DAY + timedelta(days) for days in luck.sample(range(375), 8)]
    for day in early + [FIRST_FAIR_DAY + timedelta(days) for days in luck.sample(range(CYCLE), 8)]:
        number, level = daily(day, RULE_SETS[game])
        assert grade(deal(number, game)) == (True, level), day
    assert is_won_by_hints(deal(number, game))


def test_a_deal_that_the_hints_lose_is_winnable_but_not_fair():
    assert not is_won_by_hints(deal(LUCKY))
    assert grade(deal(LUCKY)) == (True, None)
    assert grade(deal(1)) == (False, None)


@pytest.mark.parametrize(
    ("rules", "level"), [("scorpion-stuck", "medium"), ("wasp2-stay", "easy"), ("scorpion2", None)]
)
def test_a_deal_that_is_picked_is_fair(rules, level):
    position = deal(fair_number(RULE_SETS[rules], level), rules)
    assert grade(position).level in ([level] if level else LEVELS)
    assert is_won_by_hints(position)


def test_a_search_from_the_same_number_finds_the_same_deal():
    first = shipped_deals()["scorpion"]["easy"][0]
    assert find_deal(RULE_SETS["scorpion"], 0, "easy") == (first, "easy")
    assert find_deal(RULE_SETS["scorpion"], first, "easy")[0] > first


@pytest.mark.parametrize("game", ["scorpion", "wasp"])
def test_a_plain_player_wins_easy_deals_and_loses_hard_ones_by_its_own_mistakes(game):
    luck, endings = random.Random(1), {}
    for level in "easy", "hard":
        deals = [deal(number, game) for number in shipped_deals()[game][level][:25]]
        reviews = (review(each, play_plainly(each, luck), ["finding"]) for each in deals)
        endings[level] = [each.finding.kind for each in reviews]
    assert endings["easy"].count("won") >= 20
    assert endings["hard"].count("won") <= 5
    assert (endings["easy"] + endings["hard"]).count("bad_luck") <= 2
