"""The review of a game: where it was lost, and why. It sees every card."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .._engine import api
from .._game.cards import Card
from .._game.errors import IllegalMoveError, ScorpionError, quoted, wrong_type
from .._game.moves import Move, as_moves
from .._game.rules import Position
from .._game.terms import ALL_PARTS, USUAL_PARTS, ChoiceGrade, Kind, Part, Rule, Verdict
from .._text.sentences import in_words
from .hints import Knot, knot_in_words
from .solver import check_position


@dataclass(frozen=True, slots=True)
class Cause:
    """Why the game is lost. `line` plays on from the position after the losing move.

    The sentence is about `position`, which is at the start of that line or at its end.
    """

    kind: str
    sentence: str
    cards: tuple[Card, ...]
    line: tuple[Move, ...]
    position: Position


@dataclass(frozen=True, slots=True)
class Finding:
    """`better_move` could be seen to be better. `winning_move` keeps the real deal winnable.

    The sentence is about `position`, the one before the losing move, if there is such a move.
    """

    kind: Kind
    sentence: str
    better_move: Move | None
    winning_move: Move | None
    knot: Knot | None
    knot_at: int | None
    cause: Cause | None
    rule: Rule | None
    position: Position | None


@dataclass(frozen=True, slots=True)
class Choice:
    """A move made where the moves really differed. `index` counts from 0."""

    index: int
    grade: ChoiceGrade
    better: Move | None


@dataclass(frozen=True, slots=True)
class Par:
    moves: tuple[Move, ...]
    proven: bool


@dataclass(frozen=True, slots=True)
class Review:
    """`verdicts` and `chances` have an entry for the start and one after each move."""

    verdicts: tuple[Verdict, ...]
    losing_move: int | None
    finding: Finding | None
    chances: tuple[float, ...] | None
    par: Par | None
    choices: tuple[Choice, ...] | None


def review(
    position: Position, moves: Iterable[Move | str], parts: Collection[Part] = USUAL_PARTS
) -> Review:
    """Review the game that these moves play from this position.

    `losing_move` counts from 0. The finding, the chances, par and the choices are None unless among
    `parts`. The choices are graded from the visible cards alone.
    """
    check_position(position)
    _check_parts(parts)
    line = _read_line(moves)
    positions = _positions(position, line)
    found = api.review(positions, line, parts)
    finding = _finding_in_words(found, positions)
    par = Par(*found.par) if found.par else None
    choices = None if found.choices is None else tuple(Choice(*each[:3]) for each in found.choices)
    return Review(found.verdicts, found.losing_move, finding, found.chances, par, choices)


def _check_parts(parts: object) -> None:
    if not isinstance(parts, Collection) or (parts and isinstance(parts, str)):
        raise wrong_type(parts, "parts as a list, such as ['finding', 'par']")
    for part in parts:
        if part not in ALL_PARTS:
            raise ScorpionError(
                f"{quoted(str(part))} is not a part of a review: {', '.join(ALL_PARTS)}."
            )


def _read_line(moves: object) -> list[Move]:
    if not isinstance(moves, Iterable):
        raise wrong_type(moves, "the moves as a list, such as ['7H-3', 'deal']")
    line = list(as_moves(moves.split() if isinstance(moves, str) else moves))
    if len(line) > api.MOST_PLAYED:
        raise ScorpionError(f"A review takes at most {api.MOST_PLAYED:,} moves.")
    return line


def _positions(start: Position, line: list[Move]) -> list[Position]:
    positions = [start]
    for number, move in enumerate(line, 1):
        try:
            positions.append(positions[-1].play(move))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {number}: {error}") from None
    return positions


def _finding_in_words(found: api.Review, positions: list[Position]) -> Finding | None:
    finding, losing = found.finding, found.losing_move
    if not finding:
        return None
    first_lost = positions[0 if losing is None else losing + 1]
    return Finding(
        finding.kind,
        in_words(finding.why, *finding.reason),
        finding.better_move,
        finding.winning_move,
        knot_in_words(finding.knot),
        finding.knot_at,
        _cause_in_words(found.cause, first_lost) if found.cause else None,
        finding.rule,
        None if losing is None else positions[losing],
    )


def _cause_in_words(cause: api.Cause, first_lost: Position) -> Cause:
    position = first_lost.play(*cause.lead)
    return Cause(cause.kind, in_words(*cause.why), cause.cards, cause.line, position)
