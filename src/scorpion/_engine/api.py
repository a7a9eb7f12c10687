"""The only way into the engine from Python. `web/engine/api.js` is its twin in the page."""

import math
import threading
import time
from collections.abc import Collection, Sequence

from .._game.deals import deal
from .._game.moves import Move
from .._game.rule_sets import Rules
from .._game.rules import Position, View
from .._game.terms import Difficulty, Verdict
from . import decoding
from .decoding import Advice, Cause, Grade, Knot, Objection, Outlook, Review, Solution
from .encoding import put, write_deal_number
from .machine import this_threads_machine
from .manifest import MANIFEST

__all__ = ["MOST_DEALS", "MOST_PLAYED", "POSITIONS", "Cause", "Knot", "Objection", "Review"]

POSITIONS: dict[str, int] = MANIFEST["positions"]
MOST_PLAYED: int = MANIFEST["mostPlayed"]
MOST_DEALS: int = MANIFEST["mostDeals"]
_NO_LIMIT = 1 << 62


def solve(
    position: Position, positions: float = POSITIONS["solve"], seconds: float = math.inf
) -> tuple[Solution, float]:
    """The solution, and the seconds that the search took."""
    machine = put(position, int(min(max(positions, 0), _NO_LIMIT)))
    start = time.perf_counter()
    is_answered = machine.work_on("solve", seconds)
    spent = time.perf_counter() - start
    if not is_answered:
        return Solution("unknown", ()), spent
    return decoding.read_solution(machine.arena.answer.solution, position), spent


def survey(
    rules: Rules, numbers: range, positions: int, most_wins: int = MOST_DEALS
) -> list[Verdict]:
    """A verdict for each of these consecutive deals. These wins are not replayed.

    The list ends early after `MOST_DEALS` deals, or after `most_wins` winnable ones.
    """
    machine = put(deal(1, rules), positions)
    deals = machine.arena.question.deals
    write_deal_number(deals, numbers.start)
    deals.count, deals.most_wins = len(numbers[:MOST_DEALS]), most_wins
    machine.work_on("survey")
    return decoding.read_survey(machine.arena.answer.survey)


def grade(position: Position) -> Grade:
    machine = put(position, POSITIONS["grade"])
    machine.work_on("grade")
    return decoding.read_grade(machine.arena.answer, position)


def find_deal(rules: Rules, after: int, level: Difficulty | None = None) -> tuple[int, Difficulty]:
    """The number and level of a fair deal soon after this number. Its win is replayed."""
    machine = put(deal(1, rules), POSITIONS["find_deal"])
    deals, levels = machine.arena.question.deals, MANIFEST["levels"]
    write_deal_number(deals, after)
    deals.level = levels.index(level) if level else len(levels)
    machine.work_on("find_deal")
    number = decoding.read_deal_number(deals)
    found = decoding.read_grade(machine.arena.answer, deal(number, rules)).level
    assert found
    return number, found


def outlook(view: View) -> Outlook:
    machine = put(view)
    machine.work_on("outlook")
    return decoding.read_outlook(machine.arena.answer.advice.outlook)


def hint(view: View) -> Advice:
    machine = put(view)
    machine.work_on("hint")
    return decoding.read_advice(machine.arena.answer.advice)


def review(
    positions: Sequence[Position],
    moves: Sequence[Move],
    parts: Collection[str],
    budget: int = POSITIONS["review"],
) -> Review:
    """`positions` are the start and one after each of the moves, which must be legal."""
    machine = put(positions[0], budget, moves, parts)
    machine.work_on("review")
    return decoding.read_review(machine.arena.answer.review, positions)


def load() -> None:
    """Load the engine now, where threads that start together would each translate it."""
    this_threads_machine()


def cancel_on(event: threading.Event) -> None:
    """Once this event is set, every question from the calling thread raises `CancelledError`."""
    this_threads_machine().cancelled = event
