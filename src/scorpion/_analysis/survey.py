"""Counts how many deals of a range can be won."""

import math
import os
import threading
import time
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import astuple, dataclass
from itertools import islice

from .._engine import api
from .._game.deals import deal
from .._game.rule_sets import Rules
from .._game.rules import Position
from .._game.terms import SurveyPlayer
from .solver import check_seconds, solve

_FIRST_LOOK = 100_000
# On Windows, Ctrl+C is heard only between waits.
_WAIT_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Tally:
    """`seconds` is processor time spent dealing and searching, added up over all jobs."""

    deals: int = 0
    won: int = 0
    lost: int = 0
    unknown: int = 0
    seconds: float = 0.0
    winnable: int = 0  # by the solver, whoever plays

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


def survey(
    first: int,
    last: int,
    rules: Rules,
    player: SurveyPlayer = "solver",
    jobs: int | None = None,
    seconds: float = 10.0,
) -> Generator[Tally]:
    """The running count over deals `first` to `last`. `seconds` limits the search of each deal.

    The hint player plays the winnable deals. Its `lost` takes in those that no play could win.
    """
    check_seconds(seconds)
    jobs = jobs or _cores()
    size = 4 if player == "hints" else 200 if rules.any_card_fills else api.MOST_DEALS
    size = min(size, math.ceil((last - first + 1) / jobs))
    batches = (range(start, min(start + size, last + 1)) for start in range(first, last + 1, size))
    total, ended = Tally(), threading.Event()
    running: set[Future[Tally]] = set()
    api.load()
    # The engine lets go of the GIL, so threads use every core.
    with ThreadPoolExecutor(jobs, initializer=api.cancel_on, initargs=(ended,)) as threads:
        try:
            while True:
                for numbers in islice(batches, 2 * jobs - len(running)):
                    running.add(threads.submit(_count, numbers, rules, player, seconds))
                if not running:
                    return
                done, running = wait(running, _WAIT_SECONDS, FIRST_COMPLETED)
                for batch in done:
                    total += batch.result()
                    yield total
        finally:
            ended.set()


def follow_hints(position: Position) -> Position:
    """Where a game ends for a player who takes every first hint, until it is hopeless."""
    while (advice := api.hint(position.view())).hints and not advice.hopeless:
        position = position.play(advice.hints[0].move)
    return position


def _count(numbers: range, rules: Rules, player: SurveyPlayer, seconds: float) -> Tally:
    start = time.thread_time()
    verdicts = api.survey(rules, numbers, _FIRST_LOOK)
    for index, verdict in enumerate(verdicts):
        if verdict == "unknown":
            verdicts[index] = solve(deal(numbers[index], rules), seconds=seconds).verdict
    winnable = [n for n, verdict in zip(numbers, verdicts, strict=True) if verdict == "winnable"]
    won, unknown = len(winnable), verdicts.count("unknown")
    if player == "hints":
        won = sum(follow_hints(deal(number, rules)).is_won for number in winnable)
    lost, spent = len(numbers) - won - unknown, time.thread_time() - start
    return Tally(len(numbers), won, lost, unknown, spent, len(winnable))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
