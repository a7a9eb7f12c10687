from collections import Counter
from random import Random

import pytest

from scorpion import deal, review, solve
from scorpion._engine.encoding import put
from support.positions import Baseline, scattered


@pytest.fixture(scope="module")
def shortest(tmp_path_factory):
    return Baseline(tmp_path_factory.mktemp("shortest"), "tests/support/shortest.c")


def costly_knots():
    return put(deal(1)).arena.search.uses.costly_knots


@pytest.mark.parametrize("game", ["scorpion", "wasp"])
def test_par_is_as_short_as_a_plain_search_finds(game, shortest):
    before, compared = costly_knots(), Counter()
    count = 300 if game == "scorpion" else 150  # Most of Scorpion's are lost.
    for rules in game, f"{game}-stuck", f"{game}-stay", f"{game}-stuck-stay":
        random = Random(rules)
        cuts = range(2, 6) if game == "scorpion" else range(1, 3 if "stay" in rules else 4)
        positions = [scattered(rules, random, cuts) for _ in range(count)]
        wins = [position for position in positions if solve(position).moves]
        for position, length in zip(wins, shortest.verdicts(wins, 2000), strict=True):
            if length != "unknown":
                par = review(position, [], ["par"]).par
                assert (len(par.moves), par.proven) == (int(length), True), position
                compared[bool(position.stock)] += 1
    assert min(compared[True], compared[False]) >= 15
    assert costly_knots() > before
