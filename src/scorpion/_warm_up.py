"""Compiles every kernel that a server needs, or loads it from disk."""

from ._deals import deal
from ._difficulty import grade
from ._hints import hint
from ._review import review
from ._search.guessing import may_make_a_space


def warm_up() -> None:
    position = deal(5, "wasp")
    review(position, [], ["chances"])
    hint(position.view())
    grade(position)
    may_make_a_space(position)
