"""Scorpion solitaire: deal, play, solve. Only the names in `__all__` are public."""

from ._deals import deal
from ._errors import IllegalMoveError, NotationError, ScorpionError
from ._moves import Move
from ._notation import read_position
from ._rules import Position

__all__ = [
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "ScorpionError",
    "deal",
    "read_position",
]
