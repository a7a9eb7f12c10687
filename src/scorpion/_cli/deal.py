"""`scorpion deal`"""

from collections.abc import Iterator
from datetime import date
from typing import get_args

import click

from .._game import deals
from .._game.daily import daily as daily_deal
from .._game.daily import read_date
from .._game.errors import ScorpionError
from .._game.rule_sets import Rules
from .._game.terms import Difficulty
from . import options
from .terminal import note


@click.command()
@click.argument("which", metavar="[N | A-B | DATE]", required=False)
@options.rules
@click.option(
    "--winnable",
    is_flag=True,
    help="A random deal that good play wins. Of N or A-B, each that is proven winnable.",
)
@click.option(
    "--difficulty",
    type=click.Choice(get_args(Difficulty)),
    help="A random deal that good play wins, of this level.",
)
@click.option("--daily", is_flag=True, help="The deal of DATE (2026-03-31), or of today.")
def deal(
    which: str | None, rules: Rules, winnable: bool, difficulty: Difficulty | None, daily: bool
) -> None:
    """Print deals, one position a line.

    Give a number, a range, or nothing for a random deal.
    """
    if difficulty and (which or daily):
        raise ScorpionError("--difficulty picks a random deal, so it takes no number or date.")
    if daily:
        day = date.today() if which is None else read_date(which)
        _print_chosen(daily_deal(day, rules).number, rules)
    elif which is None:
        _print_chosen(_random_number(rules, winnable, difficulty), rules)
    else:
        first, last = options.read_deals(which)
        numbers = range(first, last + 1)
        for number in _winnable_among(numbers, rules) if winnable else numbers:
            print(deals.deal(number, rules))


def _print_chosen(number: int, rules: Rules) -> None:
    note(f"Deal {number}")
    print(deals.deal(number, rules))


def _random_number(rules: Rules, winnable: bool, difficulty: Difficulty | None) -> int:
    if not (winnable or difficulty):
        return deals.random_number()
    # The engine is imported late here and below, so that a plain deal does not wait for it.
    from .._analysis.winnable_deals import fair_number

    return fair_number(rules, difficulty)


def _winnable_among(numbers: range, rules: Rules) -> Iterator[int]:
    from .._analysis.solver import solve
    from .._analysis.winnable_deals import not_proven_lost

    found = False
    for number in not_proven_lost(numbers[0], numbers[-1], rules):
        verdict = solve(deals.deal(number, rules)).verdict
        if verdict == "winnable":
            found = True
            note(f"Deal {number}")
            yield number
        elif verdict == "unknown":
            note(f"Deal {number} is left out: the solver could not settle it.")
    if not found:
        note("No deal here is proven winnable.")
