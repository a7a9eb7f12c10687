from itertools import pairwise
from random import Random

import pytest

from scorpion import deal, read_position
from scorpion._analysis.hints import outlook
from scorpion._engine import api
from scorpion._game.rule_sets import RULE_SETS
from support.positions import another_world, mid_game, random_game, scattered

CROSSED = "KS QS JS TC 9C 8C 7C 6C 5C 4C 3C 2C AC / KC QC JC TS 9S 8S 7S 6S 5S 4S 3S 2S AS"


def tables(rules):
    random = Random(rules)
    ends = [random_game(deal(number, rules), random, 30)[0][-1] for number in range(1, 30)]
    return ends + [make(rules, random) for make in (mid_game, scattered, scattered) * 25]


def find_knot(position):
    return api.review([position], [], ["finding"], 20_000).finding.knot


def spots(position):
    return {over: under for down, up in position.columns for under, over in pairwise(down + up)}


def test_a_crossed_pair_is_named():
    knot = outlook(read_position(f"scorpion {CROSSED} / / / / / /").view()).knot
    assert (
        knot.sentence
        == "The 10♠ covers the J♣ and the 10♣ covers the J♠: each waits for the other."
    )
    assert sorted(map(str, knot.cards)) == ["JC", "JS", "TC", "TS"]


def test_a_crossed_pair_is_no_knot_in_wasp_with_a_space():
    position = read_position(f"wasp {CROSSED} / / / / / /")
    assert not outlook(position.view()).hopeless
    assert find_knot(position) is None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_hopeless_means_lost_however_the_unseen_cards_lie(rules, baseline):
    random, worlds = Random(rules), []
    for view in (position.view() for position in tables(rules)):
        if outlook(view).hopeless:
            worlds += [another_world(view, random) for _ in range(4)]
    verdicts = baseline.verdicts(worlds, 10_000)
    assert "unwinnable" in verdicts
    assert "winnable" not in verdicts


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_knot_is_a_proof(rules, baseline):
    knotted = [(position, knot) for position in tables(rules) if (knot := find_knot(position))]
    verdicts = baseline.verdicts([position for position, _ in knotted], 10_000)
    assert "unwinnable" in verdicts
    assert "winnable" not in verdicts
    for position, knot in knotted:
        # In no game do the knot's cards all get home.
        for later in random_game(position, Random(0), 40)[0]:
            assert any(
                card.home not in (None, spots(later).get(card))
                or card + 1 in later.view().unseen_cards()
                for card in knot.cards
            )
