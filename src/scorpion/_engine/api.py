"""The only way into the engine from Python. `web/engine/engine.js` is its twin in the page."""

import math
import time
from collections.abc import Collection, Sequence

import numpy as np

from engine import entries
from engine.arena import POSITIONS
from engine.coach.game import MOST_PLAYED
from engine.player.grading import LEVELS
from engine.solver.records import VERDICT_NAMES

from .._game.deals import deal
from .._game.moves import Move
from .._game.rule_sets import Rules
from .._game.rules import Position, View
from .._game.terms import Difficulty, Verdict
from . import decoding
from .decoding import Advice, Cause, Finding, Knot, Outlook, Review, Solution
from .encoding import put, work_on

__all__ = ["MOST_PLAYED", "POSITIONS", "Cause", "Finding", "Knot"]

_NO_LIMIT = 1 << 62


def solve(
    position: Position, positions: float = POSITIONS["solve"], seconds: float = math.inf
) -> tuple[Solution, float]:
    """The solution, and the seconds that the search took."""
    arena = put(position, int(min(max(positions, 0), _NO_LIMIT)))
    entries.solve(arena, 0)  # Compiling must not count as searching.
    start = time.perf_counter()
    is_answered = work_on(arena, entries.solve, seconds)
    spent = time.perf_counter() - start
    if not is_answered:
        return Solution("unknown", ()), spent
    return decoding.read_solution(arena["answer"]["solution"], position), spent


def solve_decks(rules: Rules, decks: bytes, positions: int) -> list[Verdict]:
    """A verdict for each deck of 52 cards, for counting. These wins are not replayed."""
    cards = np.frombuffer(decks, np.uint8).reshape(-1, 52)
    verdicts = np.empty(len(cards), np.uint8)
    entries.solve_decks(put(deal(1, rules), positions), cards, verdicts)
    return [VERDICT_NAMES[verdict] for verdict in verdicts.tolist()]


def grade(position: Position) -> Difficulty | None:
    """The level of a position that a short search wins. None is no proof of a loss."""
    arena = put(position, POSITIONS["grade"])
    work_on(arena, entries.grade)
    is_won = decoding.read_solution(arena["answer"]["solution"], position).verdict == "winnable"
    return LEVELS[arena["answer"]["level"]] if is_won else None


def outlook(view: View) -> Outlook:
    arena = put(view)
    work_on(arena, entries.outlook)
    return decoding.read_outlook(arena["answer"]["advice"]["outlook"])


def hint(view: View) -> Advice:
    arena = put(view)
    work_on(arena, entries.hint)
    return decoding.read_advice(arena["answer"]["advice"])


def review(
    positions: Sequence[Position],
    moves: Sequence[Move],
    parts: Collection[str],
    budget: int = POSITIONS["review"],
    dealt_winnable: bool = False,
) -> Review:
    """`positions` are the start and one after each of the moves, which must be legal."""
    arena = put(positions[0], budget, moves, parts, dealt_winnable)
    work_on(arena, entries.review)
    return decoding.read_review(arena["answer"]["review"], positions)
