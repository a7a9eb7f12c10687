"""`scorpion deal`"""

import subprocess
from datetime import date

import pytest

from scorpion import deal, read_position, solve
from support.processes import SCORPION


def test_a_range_prints_one_position_a_line(scorpion):
    status, out, err = scorpion("deal", "31999-32001", "--rules", "wasp-stay")
    assert (status, err) == (0, "")
    assert out.splitlines() == [str(deal(number, "wasp-stay")) for number in (31999, 32000, 32001)]


def test_a_random_deal_says_its_number_aside(scorpion):
    _, out, err = scorpion("deal")
    assert read_position(out) == deal(err.removeprefix("Deal ").strip())


@pytest.mark.parametrize("option", ["--winnable", "--difficulty=hard"])
def test_a_winnable_deal_can_be_won(scorpion, option):
    position = read_position(scorpion("deal", option).out)
    assert position.play(*solve(position).moves).is_won


def test_winnable_sifts_a_range(scorpion):
    assert scorpion("deal", "1-10", "--winnable") == (0, f"{deal(5)}\n", "Deal 5\n")
    assert scorpion("deal", "1", "--winnable") == (0, "", "No deal here is proven winnable.\n")


@pytest.mark.parametrize("words", [["--daily", "2031-07-04"], ["--daily=2031-07-04"]])
def test_the_daily_is_the_servers(scorpion, api, words):
    served = api.get("api/daily?rules=wasp&date=2031-07-04").json()
    assert scorpion("deal", *words, "--rules", "wasp").out == served["position"] + "\n"


def test_the_daily_is_todays_by_default(scorpion):
    before, printed, after = date.today(), scorpion("deal", "--daily"), date.today()
    assert printed in [scorpion("deal", "--daily", day) for day in (before, after)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["0"], "'0' is not a deal number"),
        (["1-x"], "'x' is not a deal number"),
        (["5-"], "'5-' is not a deal number"),
        (["1" + "0" * 20], "is not a deal number"),
        (["9-3"], "'9-3' runs backwards"),
        (["1", "--rules", "spider"], "'spider' is not a rule set"),
        (["--daily", "2026-13-01"], "'2026-13-01' is not a date"),
        (["--daily", "--rules", "wasp-stuck"], "without house rules"),
        (["5", "--difficulty", "easy"], "takes no number or date"),
    ],
)
def test_bad_input_is_named(scorpion, words, message):
    status, out, err = scorpion("deal", *words)
    assert (status, out) == (2, "")
    assert message in err


def test_an_endless_range_stops_quietly_when_its_reader_does():
    pipeline = f"'{SCORPION}' deal 1-{'9' * 20} | head -n 1"
    done = subprocess.run(pipeline, shell=True, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{deal(1)}\n", "")
