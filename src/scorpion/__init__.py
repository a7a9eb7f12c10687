"""Scorpion solitaire: deal, play, solve. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._deals import deal
from ._errors import IllegalMoveError, NotationError, ScorpionError
from ._moves import Move
from ._notation import read_position
from ._rules import Position

if TYPE_CHECKING:
    from ._hints import hint
    from ._review import review
    from ._solver import Solution, solve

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

_SEARCHING = {"Solution": "._solver", "solve": "._solver", "hint": "._hints", "review": "._review"}


def __getattr__(name: str) -> object:
    # Numba is slow to import, and dealing and playing do not need it.
    if name not in _SEARCHING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_SEARCHING[name], __name__), name)
