from collections import Counter
from random import Random

import pytest

from engine.solver.records import LOST, WON
from engine.solver.transposition_table import FIRST_SIZE
from scorpion import ScorpionError, deal, read_position, solve
from scorpion._analysis.survey import survey
from scorpion._game.rule_sets import RULE_SETS, read_rules
from support.close_calls import NO_PROBES
from support.positions import droppable_moves, rows, searched, winnable_deal

HARD_LOSS = deal(40009533, "wasp")


def test_the_known_verdicts():
    for verdict, text in rows("verdicts.tsv"):
        assert solve(read_position(text), seconds=600).verdict == verdict, text


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_line_wins_and_needs_every_move(rules):
    random = Random(rules)
    for _ in range(4):
        position, line = winnable_deal(rules, random)
        assert position.play(*line).is_won
        assert droppable_moves(position, line) == []


def test_the_hard_deals_take_few_positions():
    for rules, number in rows("hard-deals.tsv"):
        assert solve(deal(int(number), rules), positions=500_000).verdict != "unknown", number


def test_a_proof_that_needs_many_nogoods_keeps_them():
    assert solve(deal(992, "wasp"), positions=500_000).verdict == "unwinnable"


def test_a_search_that_reaches_a_limit_says_unknown():
    assert solve(HARD_LOSS, positions=1000).verdict == "unknown"
    assert solve(HARD_LOSS, seconds=1e-9).verdict == "unknown"


@pytest.mark.parametrize("seconds", [0, -1, float("nan")])
def test_a_search_needs_some_time(seconds):
    with pytest.raises(ScorpionError, match="more than 0 seconds"):
        solve(deal(1), seconds=seconds)


def test_a_full_table_forgets_positions_but_no_win():
    random, overflowed = Random(1), 0
    for position in (deal(random.randrange(1, 10**9), "wasp") for _ in range(600)):
        tiny = searched(position, 5000, **NO_PROBES)
        verdict, overflowed = tiny.verdict, overflowed + (tiny.stored > FIRST_SIZE)
        assert {verdict, searched(position, 5000).verdict} != {LOST, WON}, position
    assert overflowed


def test_a_search_in_slices_is_the_same_search():
    whole = searched(HARD_LOSS, 10**8)
    verdict, visited = whole.verdict, whole.visited
    sliced = searched(HARD_LOSS, 10**8, work=777)
    assert (sliced.verdict, sliced.visited) == (verdict, visited)
    assert verdict == LOST


@pytest.mark.parametrize("rules", ["scorpion", "wasp2-stuck-stay"])
def test_a_survey_counts_what_the_solver_finds(rules):
    verdicts = Counter(solve(deal(number, rules)).verdict for number in range(31950, 32050))
    *_, tally = survey(31950, 32049, read_rules(rules), jobs=1)
    assert (tally.deals, tally.won, tally.lost) == (
        100,
        verdicts["winnable"],
        verdicts["unwinnable"],
    )
