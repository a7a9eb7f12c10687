"""The fixed words in answers and requests."""

from typing import Literal, NamedTuple, get_args

from .cards import Card

Verdict = Literal["winnable", "unwinnable", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]
Part = Literal["finding", "chances", "par", "choices"]
ALL_PARTS: tuple[Part, ...] = get_args(Part)
USUAL_PARTS: tuple[Part, ...] = ("finding", "chances", "par")
ChoiceGrade = Literal["best", "good", "mistake"]
# A mistake breaks one of these, which are named after the puzzles' themes.
Rule = Literal["riders", "home", "hidden", "deal", "king", "space", "chains"]
SurveyPlayer = Literal["solver", "hints"]
Kind = Literal["won", "still_winnable", "mistake", "bad_luck", "never_winnable", "undecided"]


class Statement(NamedTuple):
    """One thing that the engine has to say. `code` is the key of its sentence."""

    code: str
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
