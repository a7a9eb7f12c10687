"""The JSON that the command line and the server both give. Fields may be added, never changed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ._moves import Move
from ._solver import Solution, Verdict


@dataclass
class Solved:
    verdict: Verdict
    moves: list[str]


def solved(solution: Solution) -> Solved:
    return Solved(solution.verdict, _texts(solution.moves))


def _texts(items: Iterable[Move]) -> list[str]:
    return [str(item) for item in items]
