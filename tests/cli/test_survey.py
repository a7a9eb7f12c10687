"""`scorpion survey`"""

import json
import os
import pty
import re
import signal
import subprocess

import pytest

from scorpion import deal, solve
from scorpion._cli.survey import share
from support.processes import SCORPION, running


def test_the_counts_are_the_solvers(scorpion):
    won = sum(solve(deal(number)).verdict == "winnable" for number in range(1, 51))
    (tally,) = scorpion("survey", "--deals", "1-50", "--jobs", 1, "--json").json()
    assert [tally[key] for key in ("deals", "won", "lost", "unknown")] == [50, won, 50 - won, 0]
    assert share(won, 50) in scorpion("survey", "--deals", "1-50", "--jobs", 1).out


def test_the_count_is_the_same_with_any_number_of_jobs(scorpion):
    for jobs in 1, 3:
        (tally,) = scorpion("survey", "--deals", "1-5000", "--jobs", jobs, "--json").json()
        assert (tally["deals"], tally["won"], tally["lost"]) == (5000, 587, 4413)


def test_the_hint_player_is_measured_on_the_winnable_deals(scorpion):
    words = ["survey", "--deals", "1-20", "--jobs", 1, "--player", "hints"]
    (tally,) = scorpion(*words, "--json").json()
    assert f"the hints won {share(tally['won'], tally['winnable'])}" in scorpion(*words).out


@pytest.mark.parametrize(
    ("part", "whole", "low", "high"),
    [(81, 263, "25.53", "36.62"), (0, 20, "0.00", "16.11"), (1, 29, "0.61", "17.18")],
)
def test_intervals_are_wilsons(part, whole, low, high):
    assert share(part, whole).endswith(f"(95% interval: {low}% to {high}%)")


def test_it_shows_progress_and_ctrl_c_prints_what_it_has():
    screen, terminal = pty.openpty()
    with running(
        [SCORPION, "survey", "--deals", "1-1000000000", "--jobs", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
    ) as survey:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9]\d*/1000000000", shown):
            shown += os.read(screen, 4096)
        os.killpg(survey.pid, signal.SIGINT)
        tally = json.loads(survey.stdout.readline())
        assert survey.wait() == 130
    shown += os.read(screen, 65536)
    os.close(screen)
    assert tally["won"] + tally["lost"] + tally["unknown"] == tally["deals"] > 0
    assert f"Stopped after {tally['deals']:,} of".encode() in shown
    assert b"Traceback" not in shown
