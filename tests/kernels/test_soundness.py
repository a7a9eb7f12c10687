"""No rule of the solver may lose a win. benchmarks/soundness.py is the long form of this."""

from collections import Counter
from random import Random

import pytest

from engine.solver.records import Uses
from scorpion import deal, read_position, solve
from scorpion._game.rule_sets import RULE_SETS
from support.close_calls import (
    TINY_LIMITS,
    close_games,
    close_heaps,
    compare,
    outcome_of,
    second_pass_deals,
)
from support.positions import brink, mid_game, scattered, searched

# Counting moves is for par alone: see test_par.py.
RULES_OF_SEARCH = set(Uses.dtype.names) - {"costly_knots"}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_pruning_changes_no_verdict(rules, baseline):
    random = Random(rules)
    positions = [mid_game(rules, random) for _ in range(60)]
    positions += [scattered(rules, random) for _ in range(150)]
    positions += [position for _ in range(20) for position in brink(rules, random)]
    compared = Counter()
    for position, expected in zip(positions, baseline.verdicts(positions), strict=True):
        if expected != "unknown":
            assert solve(position, seconds=600).verdict == expected, position
            compared[expected] += 1
    assert compared.total() > 200
    assert min(compared["winnable"], compared["unwinnable"]) > 10


@pytest.mark.parametrize("game", ["scorpion", "wasp"])
def test_every_rule_fires_on_close_calls_and_changes_no_verdict(game, baseline):
    verdicts, fired = Counter(), Counter()
    for rules in game, f"{game}-stuck", f"{game}-stay", f"{game}-stuck-stay":
        random = Random(rules)
        heaps = close_heaps(rules, random, 1000, walk=100) + close_games(rules, random, 10)
        if game == "wasp":
            heaps += second_pass_deals(rules, random, 5)
        clashes, tally, uses = compare(heaps, baseline)
        assert clashes == []
        verdicts, fired = verdicts + tally, fired + uses
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 400
    # Scorpion's close calls seldom fill even a tiny store of nogoods. The long searches below do.
    assert RULES_OF_SEARCH - set(fired) <= ({"nogoods_forgotten"} if game == "scorpion" else set())


@pytest.mark.parametrize(
    ("rules", "number"), [("scorpion", 16001), ("scorpion2", 51059291), ("wasp", 51065361)]
)
def test_a_win_survives_a_long_search(rules, number):
    """These are beyond the baseline, but a win is its own proof."""
    position = deal(number, rules)
    assert position.play(*solve(position).moves).is_won
    tiny = outcome_of(searched(position, 10**6, **TINY_LIMITS))
    assert tiny.verdict == "winnable"
    assert {"recalls", "restarts", "jumps", "nogoods_forgotten"} <= set(tiny.uses)


@pytest.mark.parametrize(
    "text",
    [
        "scorpion KH 7S 6S 5S 4H 3H 7H 6D 5D 8S / TD 9D 8D 7D TH 9H 8H 6H AH / / "
        "/ KS QS JS TS 3D 2D KD QD JH 4D JD AD / / 9S 4S 3S 2S AS / 5H QH 2H",
    ],
)
def test_the_second_pass_finds_a_win_that_needs_columns_rearranged_for_the_deal(text):
    position = read_position(text)
    assert position.play(*solve(position).moves).is_won
    assert searched(position, 10**6).uses.second_passes
