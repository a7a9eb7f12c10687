"""The fixed words in answers and requests."""

from typing import Literal, NamedTuple, get_args

from .cards import Card

Verdict = Literal["winnable", "unwinnable", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]
Part = Literal["finding", "chances", "par"]
ALL_PARTS: tuple[Part, ...] = get_args(Part)
SurveyPlayer = Literal["solver", "hints"]
Kind = Literal["won", "still_winnable", "mistake", "bad_luck", "never_winnable", "undecided"]


class Statement(NamedTuple):
    """One thing that the engine has to say. `code` is the key of its sentence."""

    code: str
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
