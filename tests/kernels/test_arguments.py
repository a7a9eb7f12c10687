"""What callers pass to the searches: it works, or the error says what to pass."""

import math

import pytest

from scorpion import ScorpionError, deal, hint, review, solve

START = deal(5)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: solve(START.view()), "pass the position, not its view"),
        (lambda: solve(str(START)), "Pass a Position, from deal"),
        (lambda: solve(START, seconds="10"), "Pass seconds as a number"),
        (lambda: solve(START, positions="many"), "Pass positions as a number"),
        (lambda: solve(START, positions=math.nan), "such as 1_000_000"),
        (lambda: hint(None), "from position.view"),
        (lambda: review(START.view(), []), "needs the hidden cards"),
        (lambda: review(START, None), "Pass the moves as a list"),
        (lambda: review(START, [7]), "Pass each move as a Move or as text"),
        (lambda: review(START, [], "par"), "Pass parts as a list"),
    ],
)
def test_a_wrong_type_is_told_what_to_pass(call, advice):
    with pytest.raises(ScorpionError, match=advice):
        call()


@pytest.mark.parametrize("positions", [1e6, math.inf, 10**30])
def test_any_number_limits_the_positions(positions):
    assert solve(START, positions=positions).verdict == "winnable"


def test_moves_may_come_as_one_text():
    assert review(START, "JC-5 deal", []).losing_move == 1
