"""The solver against baseline.c, in one run on one core, by processor time. It takes ten minutes.

Give it a deal number to start from, to measure another range.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from random import Random

from rich.console import Console
from rich.table import Table

from engine.arena import ARENA
from scorpion import deal, solve
from scorpion._analysis.survey import Tally, survey
from scorpion._engine import api
from scorpion._game.rule_sets import GAMES, RULE_SETS
from support.positions import Baseline, droppable_moves, rows, winnable_deal

FIRST = 70_000_001  # Nothing was tuned on the deals from here.
DEALS = {"scorpion": 1_000_000, "scorpion2": 100_000, "wasp": 10_000, "wasp2": 10_000}
HARD_DEALS = [deal(int(number), rules) for rules, number in rows("hard-deals.tsv")]


def seconds_for(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def baseline_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        found = Baseline(folder).run(map(deal, range(1, 501)), 10_000_000)
    return statistics.mean(int(microseconds) for *_, microseconds in found) / 1e6


def count(game: str, first: int) -> Tally:
    *_, tally = survey(first, first + DEALS[game] - 1, RULE_SETS[game], jobs=1, seconds=10)
    return tally


def spread(game: str, first: int) -> str:
    """Each of these times includes the shuffle, a call from Python and a look at the clock."""
    times = [
        seconds_for(partial(api.survey, RULE_SETS[game], range(number, number + 1), 10**8))
        for number in range(first, first + DEALS[game])
    ]
    slowest = f"{max(times) * 1e3:,.0f} ms (deal {first + times.index(max(times))})"
    return f"median {statistics.median(times) * 1e6:.0f} µs, slowest {slowest}"


def hard_deals() -> str:
    settled = []
    for position in HARD_DEALS:
        start = time.process_time()
        if solve(position, seconds=10).verdict != "unknown":
            settled.append(time.process_time() - start)
    quick, unknown = sum(seconds < 1 for seconds in settled), len(HARD_DEALS) - len(settled)
    return f"{quick} within 1 s, {unknown} unknown at 10 s, slowest {max(settled):.2f} s"


def lines(game: str) -> str:
    random = Random(game)
    wins = [winnable_deal(game, random) for _ in range(200)]
    lengths = [len(line) for _, line in wins]
    needless = sum(len(droppable_moves(*win)) for win in wins)
    return f"median {statistics.median(lengths):.0f}, most {max(lengths)}, {needless} droppable"


def main(first: int = FIRST) -> None:
    table = Table("Measure", "Result", "Aim")
    tallies = {game: count(game, first) for game in DEALS}
    ours, theirs = tallies["scorpion"].seconds / DEALS["scorpion"], baseline_seconds()
    speed = f"{theirs / ours:,.0f}× faster ({ours * 1e6:.1f} µs, {theirs * 1e3:.0f} ms)"
    table.add_row("Scorpion: mean against the baseline", speed, "15,000×")
    for game, tally in tallies.items():
        name, mean = GAMES[game], tally.seconds / tally.deals * 1e6
        table.add_row(f"{name}: a search", f"mean {mean:.0f} µs, {spread(game, first)}")
        table.add_row(f"{name}: unknown at 10 s", f"{tally.unknown} of {tally.deals:,}", "none")
        table.add_row(f"{name}: moves in 200 lines", lines(game), "median 60, 0 droppable")
    table.add_row(f"{len(HARD_DEALS)} hard deals", hard_deals(), "90%, none")
    table.add_row(
        "The arena, which is all that a search uses", f"{ARENA.itemsize / 2**20:.0f} MB", "256 MB"
    )
    Console(width=140).print(table)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
