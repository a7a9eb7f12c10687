"""The engine's answers, read out of the arena: cards, moves and codes, never words.

A win is replayed through the plain rules as it is read.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from .._game.cards import DECK, Card
from .._game.moves import DEAL, Move
from .._game.rules import Position
from .._game.terms import ChoiceGrade, Difficulty, Kind, Rule, Statement, Verdict
from .manifest import MANIFEST, Record

_VERDICTS: list[Verdict] = MANIFEST["verdicts"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]


class Knot(NamedTuple):
    cards: tuple[Card, ...]
    why: tuple[Statement, ...]


class Outlook(NamedTuple):
    hopeless: bool
    knot: Knot | None


class Objection(NamedTuple):
    move: Move
    not_yet: Statement
    why: Statement
    lesson: Statement
    rule: Rule


class Hint(NamedTuple):
    move: Move
    why: tuple[Statement, ...]
    line: tuple[Move, ...]
    instead_of: Objection | None


class Advice(NamedTuple):
    hints: tuple[Hint, ...]
    hopeless: bool
    knot: Knot | None


class Cause(NamedTuple):
    kind: str
    why: tuple[Statement, ...]
    cards: tuple[Card, ...]
    line: tuple[Move, ...]
    lead: tuple[Move, ...]
    way: tuple[Move, ...]


class Finding(NamedTuple):
    kind: Kind
    why: Statement
    reason: tuple[Statement, ...]
    rule: Rule | None
    better_move: Move | None
    winning_move: Move | None
    win: tuple[Move, ...]  # the whole win that starts with that move
    knot: Knot | None
    knot_at: int | None


class Choice(NamedTuple):
    index: int  # type: ignore[assignment]  # This is its name in the JSON, though tuples have one.
    grade: ChoiceGrade
    better: Move | None
    mistake: Objection
    merit: int


class Grade(NamedTuple):
    """`is_winnable` is false too when a short search cannot tell. Only a fair deal has a level."""

    is_winnable: bool
    level: Difficulty | None


class Par(NamedTuple):
    moves: tuple[Move, ...]
    proven: bool


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]
    losing_move: int | None
    cause: Cause | None
    finding: Finding | None
    choices: tuple[Choice, ...] | None
    chances: tuple[float, ...] | None
    par: Par | None


def read_solution(solution: Record, position: Position) -> Solution:
    verdict = _VERDICTS[solution.verdict]
    return Solution(verdict, _win(solution.win, position) if verdict == "winnable" else ())


def read_grade(answer: Record, position: Position) -> Grade:
    is_winnable = read_solution(answer.solution, position).verdict == "winnable"
    is_fair = is_winnable and answer.grade.is_fair
    return Grade(is_winnable, MANIFEST["levels"][answer.grade.level] if is_fair else None)


def read_deal_number(deals: Record) -> int:
    return sum(word << 32 * index for index, word in enumerate(deals.number))


def read_survey(survey: Record) -> list[Verdict]:
    return [_VERDICTS[verdict] for verdict in _items(survey.verdicts)]


def read_outlook(outlook: Record) -> Outlook:
    return Outlook(outlook.hopeless, _knot(outlook.knot))


def read_advice(advice: Record) -> Advice:
    return Advice(tuple(map(_hint, _items(advice.hints))), *read_outlook(advice.outlook))


def read_review(review: Record, positions: Sequence[Position]) -> Review:
    ready = dict(zip(MANIFEST["parts"], review.ready, strict=True))
    last_won, first_lost = review.verdicts.last_won, review.verdicts.first_lost
    if last_won >= 0:
        _win(review.verdicts.win, positions[last_won])
    verdicts: list[Verdict] = [
        "winnable" if index <= last_won else "unknown" if index < first_lost else "unwinnable"
        for index in range(len(positions))
    ]
    losing = last_won if 0 < first_lost == last_won + 1 < len(positions) else None
    before = None if losing is None else positions[losing]
    par = review.par
    return Review(
        tuple(verdicts),
        losing,
        _cause(review.cause) if ready["cause"] else None,
        _finding(review.finding, before, first_lost) if ready["finding"] else None,
        tuple(map(_choice, _items(review.choices))) if ready["choices"] else None,
        _chances(review.chances) if ready["chances"] else None,
        Par(_win(par.moves, positions[0]), par.proven) if ready["par"] else None,
    )


def _hint(hint: Record) -> Hint:
    instead_of = next(map(_objection, _items(hint.instead_of)), None)
    return Hint(_move(hint.move), _statements(hint.why), _moves(hint.line), instead_of)


def _objection(record: Record) -> Objection:
    not_yet, why, lesson = map(_statement, (record.not_yet, record.why, record.lesson))
    return Objection(_move(record.move), not_yet, why, lesson, _rule(lesson))


def _rule(lesson: Statement) -> Rule:
    return cast(Rule, lesson.code.removeprefix("rule."))


def _choice(choice: Record) -> Choice:
    grade: ChoiceGrade = MANIFEST["grades"][choice.grade]
    better = None if grade == "best" else _move(choice.better)
    return Choice(choice.index, grade, better, _objection(choice.mistake), choice.merit)


def _cause(cause: Record) -> Cause | None:
    why = _statements(cause.why)
    if not why:
        return None
    kind, line = why[0].code.split(".")[1], _moves(cause.line)
    return Cause(kind, why, _cards(cause.cards), line, line[: cause.lead], _moves(cause.way))


def _chances(chances: Record) -> tuple[float, ...]:
    return tuple(chance / MANIFEST["certain"] for chance in _items(chances))


def _finding(finding: Record, before: Position | None, first_lost: int) -> Finding:
    kind: Kind = MANIFEST["kinds"][finding.kind]
    knot, reason = _knot(finding.knot), _statements(finding.reason)
    win = _win(finding.win, before) if before else ()
    return Finding(
        kind,
        _statement(finding.why),
        reason,
        rule=_rule(reason[-1]) if kind == "mistake" else None,
        better_move=_move(finding.better_move) if kind == "mistake" else None,
        winning_move=win[0] if win else None,
        win=win,
        knot=knot,
        knot_at=first_lost if knot else None,
    )


def _win(line: Record, position: Position) -> tuple[Move, ...]:
    moves = _moves(line)
    if not position.play(*moves).is_won:
        raise AssertionError(f"The search gave a line that does not win {position}")
    return moves


def _knot(knot: Record) -> Knot | None:
    cards = _cards(knot.cards)
    return Knot(cards, _statements(knot.why)) if cards else None


def _statements(statements: Record) -> tuple[Statement, ...]:
    return tuple(map(_statement, _items(statements)))


def _statement(statement: Record) -> Statement:
    numbers = tuple(_items(statement.numbers))
    return Statement(MANIFEST["codes"][str(statement.code)], _cards(statement.cards), numbers)


def _cards(cards: Record) -> tuple[Card, ...]:
    return tuple(DECK[card] for card in _items(cards))


def _moves(line: Record) -> tuple[Move, ...]:
    return tuple(map(_move, _items(line)))


def _move(written: Record) -> Move:
    card, column = written.card, written.column
    return DEAL if card == MANIFEST["noCard"] else Move(DECK[card], column)


def _items(records: Record) -> list[Record]:
    return list(records.items[: records.length])
