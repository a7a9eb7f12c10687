"""The JSON that the server gives, as the command line does. Fields may be added, never changed.

Each is made from the search's own result of the same name, with `model_validate`.
"""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from .._game.terms import ChoiceGrade, Kind, Rule, Verdict

# A card, a move or a position, in the notation.
Written = Annotated[str, BeforeValidator(str)]


class _Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Solution(_Answer):
    verdict: Verdict
    moves: list[Written]


class Knot(_Answer):
    cards: list[Written]
    sentence: str


class Outlook(_Answer):
    hopeless: bool
    knot: Knot | None


class InsteadOf(_Answer):
    move: Written
    sentence: str


class Hint(_Answer):
    move: Written
    reason: str
    line: list[Written]
    instead_of: InsteadOf | None


class Advice(_Answer):
    hints: list[Hint]
    hopeless: bool
    knot: Knot | None


class Cause(_Answer):
    kind: str
    sentence: str
    cards: list[Written]
    line: list[Written]
    position: Written


class Finding(_Answer):
    kind: Kind
    sentence: str
    better_move: Written | None
    winning_move: Written | None
    knot: Knot | None
    knot_at: int | None
    cause: Cause | None
    rule: Rule | None
    position: Written | None


class Choice(_Answer):
    index: int
    grade: ChoiceGrade
    better: Written | None


class Par(_Answer):
    moves: list[Written]
    proven: bool


class Review(_Answer):
    verdicts: list[Verdict]
    losing_move: int | None
    finding: Finding | None
    chances: list[float] | None
    par: Par | None
    choices: list[Choice] | None
