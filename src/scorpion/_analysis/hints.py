"""Hints. They are worked out from a `View`, which cannot hold a hidden card."""

from dataclasses import dataclass

from .._engine import api
from .._game.cards import Card
from .._game.errors import ScorpionError, wrong_type
from .._game.moves import Move
from .._game.rules import Position, View
from .._text.sentences import in_words


@dataclass(frozen=True, slots=True)
class Knot:
    """Cards that wait for each other, so that none of them can ever be played."""

    cards: tuple[Card, ...]
    sentence: str


@dataclass(frozen=True, slots=True)
class Outlook:
    """Whether the visible cards prove the game lost, and the knot if that is why."""

    hopeless: bool
    knot: Knot | None


@dataclass(frozen=True, slots=True)
class InsteadOf:
    """A tempting move that is a mistake, and what is wrong with it."""

    move: Move
    sentence: str


@dataclass(frozen=True, slots=True)
class Hint:
    """`line` is the move and those after it, up to a payoff. Only the first has an `instead_of`."""

    move: Move
    reason: str
    line: tuple[Move, ...]
    instead_of: InsteadOf | None


@dataclass(frozen=True, slots=True)
class Advice:
    """Hints, best first, and whether the visible cards prove that no win is left."""

    hints: tuple[Hint, ...]
    hopeless: bool
    knot: Knot | None


def hint(view: View) -> Advice:
    """The best moves for what a player can see, as in `hint(position.view())`."""
    if isinstance(view, Position):
        raise ScorpionError("A hint must not see hidden cards: give it position.view().")
    if not isinstance(view, View):
        raise wrong_type(view, "what a player sees, from position.view()")
    advice = api.hint(view)
    hints = tuple(
        Hint(move, in_words(*why), line, _instead_of(objection))
        for move, why, line, objection in advice.hints
    )
    return Advice(hints, advice.hopeless, knot_in_words(advice.knot))


def _instead_of(objection: api.Objection | None) -> InsteadOf | None:
    if not objection:
        return None
    return InsteadOf(objection.move, in_words(objection.not_yet, objection.why))


def outlook(view: View) -> Outlook:
    hopeless, knot = api.outlook(view)
    return Outlook(hopeless, knot_in_words(knot))


def knot_in_words(knot: api.Knot | None) -> Knot | None:
    return Knot(knot.cards, in_words(*knot.why)) if knot else None
