"""The share of right choices and its trend. benchmarks/progress.py checks them on real games."""

import random

import pytest

PROGRESS = "(results) => progressOf(gradedGames(results))"


def game(choices, right, **fields):
    usual = {"link": {}, "won": True, "level": "easy", "hints": 0, "firstTry": True}
    return usual | {"choices": choices, "right": right} | fields


def history(chances, **fields):
    luck = random.Random(len(chances))
    return [game(8, sum(luck.random() < chance for _ in range(8)), **fields) for chance in chances]


def test_it_needs_twenty_first_tries_that_had_a_choice(js):
    uncounted = [game(0, 0), game(5, 0, firstTry=False), {"link": {}, "won": True}]
    assert js(PROGRESS, [game(4, 3)] * 19 + uncounted) is None
    shown = js(PROGRESS, [game(4, 2)] * 10 + uncounted + [game(2, 2), game(8, 6)] * 5)
    assert (shown["shares"], shown["games"]) == (pytest.approx([0.5, 0.8]), 10)


@pytest.mark.parametrize(
    ("first", "last", "trend"), [(0.6, 0.9, "rising"), (0.9, 0.6, "falling"), (0.7, 0.7, "none")]
)
def test_a_trend_is_told_only_where_there_is_one(js, first, last, trend):
    chances = [first + (last - first) * n / 99 for n in range(100)]
    assert js(PROGRESS, history(chances))["trend"] == trend


def test_games_that_are_all_alike_have_no_trend(js):
    assert js(PROGRESS, [game(3, 1)] * 50)["trend"] == "none"


def test_one_long_game_is_no_trend(js):
    assert js(PROGRESS, [game(4, 2)] * 39 + [game(300, 300)])["trend"] == "none"


@pytest.mark.parametrize("change", [{"level": "hard"}, {"hints": 3}])
def test_other_deals_or_other_help_are_no_decline(js, change):
    shown = js(PROGRESS, [game(10, 9)] * 30 + [game(10, 6, **change)] * 30)
    assert (shown["trend"], shown["shares"]) == ("none", pytest.approx([0.6] * 6))


def test_a_harder_level_is_suggested_at_every_fifth_unaided_win(js):
    easy, medium, hard = (game(1, 1, level=level) for level in ("easy", "medium", "hard"))
    lost, hinted = game(1, 0, won=False), game(1, 1, hints=1)
    histories = [[easy] * 4, [lost, *[easy] * 5], [easy] * 6, [medium] * 10, [hard] * 5]
    histories += [[easy, easy, hinted, easy, easy], []]
    levels = js("(all) => all.map((each) => harderLevel(each))", histories)
    assert levels == [None, "medium", None, "hard", None, None, None]
