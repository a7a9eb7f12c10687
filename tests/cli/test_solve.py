"""`scorpion solve`, and through it how every command reads its input."""

import pytest

from scorpion import deal
from support.processes import ROOT

SAMPLES = ROOT / "tests/reading/samples"


def test_json_has_one_answer_for_each_position(scorpion):
    lost, won = scorpion("solve", "--json", stdin=f"{deal(1)}\n{deal(5)}\n").json()
    assert (lost["verdict"], lost["moves"]) == ("unwinnable", [])
    assert won["verdict"] == "winnable"
    assert deal(5).play(*won["moves"]).is_won
    assert 0 < won["seconds"] < 10


def test_the_line_printed_for_people_wins(scorpion):
    heading, *lines = scorpion("solve", "-", stdin=deal(5)).out.splitlines()
    moves = " ".join(lines).split()
    assert heading == f"Winnable in {len(moves)} moves (scorpion):"
    assert deal(5).play(*moves).is_won


def test_a_typed_file_is_solved_under_the_rules_given(scorpion):
    (answer,) = scorpion("solve", SAMPLES / "utf-16.txt", "--rules", "wasp-stay", "--json").json()
    assert deal(5, "wasp-stay").play(*answer["moves"]).is_won


def test_answers_before_a_bad_line_are_kept(scorpion):
    status, out, err = scorpion("solve", stdin=f"{deal(1)}\n{str(deal(2)).replace('4S', '4X')}")
    assert status == 2
    assert out.startswith("Unwinnable")
    assert err.startswith("Error: Line 2: '4X' is not a card")


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        ([], "", "There is no layout to read"),
        ([], deal(1).view(), "Line 1: __ is an unknown card"),
        (["missing.txt"], "", "Cannot read missing.txt: No such file"),
        ([SAMPLES], "", "Is a directory"),
        ([deal(1)], "", "in a file or on standard input"),
        (["--rules", "spider"], deal(1), "'spider' is not a rule set"),
        (["--seconds", "0"], deal(1), "0 is not a positive number"),
        (["--seconds", "nan"], deal(1), "nan is not a positive number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_named(scorpion, words, stdin, message):
    status, out, err = scorpion("solve", *words, stdin=stdin)
    assert (status, out) == (2, "")
    assert message in err


def test_a_mistyped_command_gets_a_suggestion(scorpion):
    status, _, err = scorpion("slove")
    assert status == 2
    assert "'solve'" in err


def test_how_a_text_was_read_is_said_on_standard_error(scorpion):
    unmarked = str(deal(5)).removeprefix("scorpion ").replace("_", "").replace(" / ", "\n")
    status, out, err = scorpion("solve", stdin=unmarked)
    assert (status, out.split()[0]) == (0, "Winnable")
    assert "Lines 1 to 8: Each line was read as one column." in err
