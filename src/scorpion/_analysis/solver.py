"""Can this position be won? The solver sees every card."""

import math
from dataclasses import dataclass
from numbers import Real

from .._engine import api
from .._game.errors import ScorpionError, wrong_type
from .._game.moves import Move
from .._game.rules import Position, View
from .._game.terms import Verdict


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the winning moves if there are any, and the seconds that the search took."""

    verdict: Verdict
    moves: tuple[Move, ...]
    seconds: float


def solve(position: Position, *, seconds: float = 10.0, positions: float | None = None) -> Solution:
    """Search for a win, for at most `seconds`, or else answer "unknown".

    `positions` limits the work instead, so that any machine gives the same answer.
    A winning line has been replayed through the plain rules.
    """
    check_position(position)
    check_seconds(seconds)
    if positions is None:
        positions = math.inf
    if not isinstance(positions, Real) or math.isnan(positions):
        raise wrong_type(positions, "positions as a number, such as 1_000_000")
    solution, spent = api.solve(position, positions, seconds)
    return Solution(solution.verdict, solution.moves, spent)


def check_position(position: object) -> None:
    if isinstance(position, View):
        raise ScorpionError("This needs the hidden cards: pass the position, not its view().")
    if not isinstance(position, Position):
        raise wrong_type(position, "a Position, from deal() or read_position()")


def check_seconds(seconds: float) -> None:
    if not isinstance(seconds, Real):
        raise wrong_type(seconds, "seconds as a number, such as 10")
    if not seconds > 0:
        raise ScorpionError(f"The time for a search must be more than 0 seconds, not {seconds}.")
