"""The arguments and options that several commands share."""

import math
from pathlib import Path

import click

from .._game.deals import read_deal_number
from .._game.errors import NotationError, quoted
from .._game.rule_sets import GAMES, Rules, read_rules

_RULE_SETS = f"{', '.join(GAMES)}, with -stuck and -stay for the house rules."


def _positive(_context: object, _option: object, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter(f"{seconds:g} is not a positive number of seconds.")
    return seconds


def _rule_set(_context: object, _option: object, text: str | None) -> Rules | None:
    return None if text is None else read_rules(text)


file = click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one answer a line.")
seconds = click.option(
    "--seconds", default=10.0, callback=_positive, help="The longest search for one position."
)
rules = click.option(
    "--rules", metavar="R", default="scorpion", callback=_rule_set, help=f"One of {_RULE_SETS}"
)
fallback_rules = click.option(
    "--rules", metavar="R", callback=_rule_set, help=f"If the text names none: {_RULE_SETS}"
)
FILE_HELP = "FILE is a text file. Without it, or with -, standard input is read."


def read_deals(text: str) -> tuple[int, int]:
    """The first and last number of `N` or `A-B`."""
    start, _, end = text.partition("-")
    if not (start and end):
        start = end = text
    first, last = read_deal_number(start), read_deal_number(end)
    if first > last:
        raise NotationError(f"{quoted(text)} runs backwards: write the smaller number first.")
    return first, last
