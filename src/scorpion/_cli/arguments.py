"""The arguments that several commands share, and their readers."""

import io
import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from .._game.deals import read_deal_number
from .._game.errors import NotationError, ScorpionError, quoted
from .._game.moves import COLUMNS
from .._game.rule_sets import Rules, read_rules
from .._text.reading import decoded_lines
from .terminal import note

_RULE_SETS = "scorpion, wasp, scorpion2 or wasp2, with -stuck and -stay for the house rules."


def _positive(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise typer.BadParameter(f"{seconds:g} is not a positive number of seconds.")
    return seconds


File = Annotated[
    Path | None,
    typer.Argument(metavar="FILE", help="A text file. Without it, or with -, standard input."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one answer a line.")]
Seconds = Annotated[
    float, typer.Option(callback=_positive, help="The longest search for one position.")
]
RuleSet = Annotated[str, typer.Option("--rules", metavar="R", help=_RULE_SETS)]
FallbackRules = Annotated[
    str | None, typer.Option("--rules", metavar="R", help=f"If the text names none: {_RULE_SETS}")
]


def fallback_rules(text: str | None) -> Rules | None:
    return None if text is None else read_rules(text)


def lines_of(file: Path | None) -> Iterator[str]:
    if file is None or str(file) == "-":
        if sys.stdin.isatty():
            note("Type or paste the layout, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        assert isinstance(sys.stdin.buffer, io.BufferedReader)
        yield from decoded_lines(sys.stdin.buffer)
        return
    try:
        with file.open("rb") as stream:
            yield from decoded_lines(stream)
    except OSError as error:
        if str(file).count("/") == COLUMNS and " " in str(file):
            raise ScorpionError("Give the position in a file or on standard input.") from None
        raise ScorpionError(f"Cannot read {file}: {error.strerror}.") from None


def read_deals(text: str) -> tuple[int, int]:
    """The first and last number of `N` or `A-B`."""
    start, _, end = text.partition("-")
    if not (start and end):
        start = end = text
    first, last = read_deal_number(start), read_deal_number(end)
    if first > last:
        raise NotationError(f"{quoted(text)} runs backwards: write the smaller number first.")
    return first, last
