"""Counts how many deals of a range can be won."""

import math
import os
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import partial
from itertools import accumulate

from .._engine import api
from .._game.deals import deal, shuffled
from .._game.rule_sets import Rules
from .._game.rules import Position
from .._game.terms import SurveyPlayer
from .._jobs import in_processes, interruptibly
from .hints import hint
from .solver import check_seconds, solve

_FIRST_LOOK = 100_000


@dataclass(frozen=True, slots=True)
class Tally:
    """`seconds` is processor time spent searching, added up over all jobs."""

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
    size = 4 if player == "hints" else 100 if rules.any_card_fills else 2000
    size = min(size, math.ceil((last - first + 1) / jobs))
    chunks = (
        partial(_count, range(start, min(start + size, last + 1)), rules, player, seconds)
        for start in range(first, last + 1, size)
    )
    if jobs == 1:
        tallies = (interruptibly(chunk) for chunk in chunks)
    else:
        # Compile once, not once in each job. Jobs are processes, since shuffling holds the GIL.
        interruptibly(_count, range(first, first + 1), rules, player, 0.001)
        tallies = in_processes(chunks, jobs)
    with closing(tallies):
        yield from accumulate(tallies)


def follow_hints(position: Position) -> Position:
    """Where a game ends for a player who takes every first hint, until it is hopeless."""
    while (advice := hint(position.view())).hints and not advice.hopeless:
        position = position.play(advice.hints[0].move)
    return position


def _count(numbers: range, rules: Rules, player: SurveyPlayer, seconds: float) -> Tally:
    decks = b"".join(bytes(shuffled(number)) for number in numbers)
    # Loading the kernels is not searching.
    api.solve_decks(rules, b"", 0)
    api.solve(deal(1, rules), 0)
    start = time.process_time()
    verdicts = api.solve_decks(rules, decks, _FIRST_LOOK)
    for index, verdict in enumerate(verdicts):
        if verdict == "unknown":
            verdicts[index] = solve(deal(numbers[index], rules), seconds=seconds).verdict
    winnable = [n for n, verdict in zip(numbers, verdicts, strict=True) if verdict == "winnable"]
    won, unknown = len(winnable), verdicts.count("unknown")
    if player == "hints":
        won = sum(follow_hints(deal(number, rules)).is_won for number in winnable)
    lost, spent = len(numbers) - won - unknown, time.process_time() - start
    return Tally(len(numbers), won, lost, unknown, spent, len(winnable))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
