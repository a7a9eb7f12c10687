"""Compiles every kernel that a server needs, or loads it from disk."""

from .._engine import api
from .._game.deals import deal


def warm_up() -> None:
    position = deal(5)
    api.solve(position)
    api.grade(position)
    api.outlook(position.view())
    api.hint(position.view())
    api.review([position], [], [])
