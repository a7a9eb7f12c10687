"""api/solve, api/hint, api/outlook and api/review."""

import pytest

from scorpion import deal
from scorpion._server import limits


def solved(api, position):
    return api.get("api/solve", params={"position": str(position)})


def test_a_win_comes_with_its_moves(api):
    answer = solved(api, deal(5)).json()
    assert answer["verdict"] == "winnable"
    assert deal(5).play(*answer["moves"]).is_won


def test_a_loss_comes_with_none(api):
    assert solved(api, deal(1)).json() == {"verdict": "unwinnable", "moves": []}


def test_a_solve_that_outgrows_its_short_try_gets_a_long_one(api, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_SOLVE_POSITIONS", 1)
    assert solved(api, deal(5)).json()["verdict"] == "winnable"


def test_a_solve_past_its_work_limit_is_unknown_and_is_not_cached(api, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_SOLVE_POSITIONS", 1)
    monkeypatch.setattr(limits, "SOLVE_POSITIONS", 2)
    answer = solved(api, deal(5))
    assert answer.json() == {"verdict": "unknown", "moves": []}
    assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("route", "position"),
    [("solve", deal(5)), ("hint", deal(5).view()), ("outlook", deal(5).view())],
    ids=["solve", "hint", "outlook"],
)
def test_answers_are_cached_until_the_next_release(api, route, position):
    address = f"api/{route}?position={position}"
    headers = api.get(address).headers
    assert headers["Cache-Control"] == "public, max-age=600"
    assert api.get(address, headers={"If-None-Match": headers["ETag"]}).status_code == 304
    assert api.get(address, headers={"If-None-Match": 'W/"older"'}).status_code == 200
