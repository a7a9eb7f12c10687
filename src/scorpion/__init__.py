"""Scorpion solitaire: deal, play, solve. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._game.deals import deal
from ._game.errors import IllegalMoveError, NotationError, ScorpionError
from ._game.moves import Move
from ._game.notation import read_position
from ._game.rules import Position

if TYPE_CHECKING:
    from ._analysis.hints import hint
    from ._analysis.review import review
    from ._analysis.solver import Solution, solve

__all__ = [
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "ScorpionError",
    "Solution",
    "deal",
    "hint",
    "read_position",
    "review",
    "solve",
]

_SEARCHING = {"Solution": "solver", "solve": "solver", "hint": "hints", "review": "review"}


def __getattr__(name: str) -> object:
    # Dealing and playing do not need the engine, so they do not wait for it to load.
    if name not in _SEARCHING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"._analysis.{_SEARCHING[name]}", __name__), name)
