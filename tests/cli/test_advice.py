"""`scorpion hint` and `scorpion review` say what the API says."""

import json

import pytest

from scorpion import deal, solve

START = deal(5)
LOSING = ["JC-5", "deal"]
CROSSED = (
    "scorpion JC TS / JS TC / KC QC / KS QS / 9C 8C 7C 6C 5C 4C 3C 2C AC / "
    "9S 8S 7S 6S 5S 4S 3S 2S AS / /"
)


@pytest.mark.parametrize("typed", [START, START.view()], ids=["all known", "masked"])
def test_hints_are_the_servers(scorpion, api, typed):
    served = api.get(f"api/hint?position={START.view()}").json()
    assert scorpion("hint", "--json", stdin=typed).json() == [served]
    printed = [line.split(maxsplit=1) for line in scorpion("hint", stdin=typed).out.splitlines()]
    assert printed == [[each["move"], each["reason"]] for each in served["hints"]]
    assert {move for move, _ in printed} <= set(map(str, START.legal_moves()))
    assert printed


def test_a_tempting_mistake_is_warned_of(scorpion, api):
    position = (
        "scorpion KH QH JH TH 9H JS TS 9S 8S 7S 6S 5S 4S 3S / / 2S AS / KS QS TC 9C 8C 7C 6C "
        "/ 5C 4C 3C 2C AC QC JC / KC 8H 7H 6H 5H 4H 3H 2H AH / /"
    )
    instead_of = api.get(f"api/hint?position={position}").json()["hints"][0]["instead_of"]
    assert instead_of["move"] == "5C-4"
    assert f"Avoid 5C-4: {instead_of['sentence']}" in scorpion("hint", stdin=position).out


def test_a_hopeless_position_is_called_so_with_its_knot(scorpion, api):
    outlook = api.get(f"api/outlook?position={CROSSED}").json()
    assert outlook["hopeless"]
    assert sorted(outlook["knot"]["cards"]) == ["JC", "JS", "TC", "TS"]
    verdict, cause, *_ = scorpion("hint", stdin=CROSSED).out.splitlines()
    assert "cannot be won" in verdict
    assert outlook["knot"]["sentence"].lower() in cause.lower()


def test_a_won_game_needs_no_hint(scorpion):
    assert scorpion("hint", stdin=START.play(*solve(START).moves)).out == "This game is won.\n"


def test_the_review_is_the_servers(scorpion, api):
    game = {"position": str(START), "moves": LOSING}
    served = api.post("api/review", json=game).json()
    assert served["verdicts"] == ["winnable", "winnable", "unwinnable"]
    assert served["losing_move"] == 1
    assert START.play(*served["par"]["moves"]).is_won
    assert scorpion("review", "--json", stdin=json.dumps(game)).json() == [served]

    printed = " ".join(scorpion("review", "--moves", "jc-5, Deal", stdin=START).out.split())
    assert "Move 2, deal, lost the game." in printed
    assert served["finding"]["sentence"] in printed
    assert "{position} Why it is lost: {sentence}".format(**served["finding"]["cause"]) in printed
    assert f"as the cards really lay: {served['finding']['winning_move']}" in printed
    assert " ".join(served["par"]["moves"]) in printed


def test_choices_are_given_when_asked_for(scorpion, api):
    game = {"position": str(START), "moves": LOSING}
    served = api.post("api/review", json=game | {"parts": ["choices"]}).json()["choices"]
    assert (served[-1]["index"], served[-1]["grade"]) == (1, "mistake")
    assert api.post("api/review", json=game).json()["choices"] is None
    assert (
        scorpion("review", "--choices", "--json", stdin=json.dumps(game)).json()[0]["choices"]
        == served
    )
    printed = scorpion("review", "--choices", stdin=json.dumps(game)).out
    assert f"2 deal   mistake Better: {served[-1]['better']}.\n" in printed


def test_the_server_works_out_only_the_parts_asked_for(api):
    game = {"position": str(START), "moves": LOSING, "parts": ["chances"]}
    served = api.post("api/review", json=game).json()
    assert (served["finding"], served["par"], len(served["chances"])) == (None, None, 3)


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        ([], f"{START}\nJC-5 AS-1", "Move 2: AS-1 is not legal"),
        (["--moves", "JC"], START, "'JC' is not a move"),
        (["--moves", "deal"], f"{START}\nJC-5", "has moves already"),
        ([], START.view(), "__ is an unknown card"),
    ],
    ids=["illegal", "unreadable", "twice", "unknown"],
)
def test_a_game_that_cannot_be_reviewed(scorpion, words, stdin, message):
    status, out, err = scorpion("review", *words, stdin=stdin)
    assert (status, out) == (2, "")
    assert message in err
