"""`scorpion survey`"""

import math
from contextlib import closing
from typing import get_args

import click

from .._analysis.survey import Tally
from .._analysis.survey import survey as count_deals
from .._game.rule_sets import Rules
from .._game.terms import SurveyPlayer
from . import options
from .progress import progress_bar
from .terminal import INTERRUPTED, counted, note, print_json

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


@click.command()
@click.option("--deals", metavar="A-B", required=True, help="The deal numbers to play.")
@options.rules
@click.option(
    "--player",
    type=click.Choice(get_args(SurveyPlayer)),
    default="solver",
    help="The solver sees every card; hints takes each first hint.",
)
@click.option(
    "--jobs", metavar="J", type=click.IntRange(1, 256), help="By default, one for each core."
)
@options.seconds
@options.as_json
def survey(
    deals: str, rules: Rules, player: SurveyPlayer, jobs: int | None, seconds: float, as_json: bool
) -> None:
    """Count how many deals are won. Ctrl+C prints the count so far."""
    first, last = options.read_deals(deals)
    total, tally = last - first + 1, Tally()
    tallies, status = count_deals(first, last, rules, player, jobs, seconds), 0
    try:
        with closing(tallies), progress_bar(total) as show:
            for tally in tallies:
                show(tally.deals, f"{tally.won:,} won")
    except KeyboardInterrupt:
        status = INTERRUPTED
    if tally.deals < total:
        note(f"Stopped after {tally.deals:,} of {counted(total, 'deal')}.")
    if as_json:
        print_json(tally)
    elif tally.deals:
        _print_tally(tally, rules, player)
    raise click.exceptions.Exit(status)


def _print_tally(tally: Tally, rules: Rules, player: SurveyPlayer) -> None:
    print(f"{counted(tally.deals, 'deal')} of {rules}, played by the {player}")
    width = len(f"{tally.deals:,}")
    print(f"Won      {tally.won:{width},}  {share(tally.won, tally.deals)}")
    print(f"Lost     {tally.lost:{width},}")
    print(f"Unknown  {tally.unknown:{width},}")
    if player == "hints" and tally.winnable:
        winnable = counted(tally.winnable, "winnable deal")
        print(f"Of the {winnable}, the hints won {share(tally.won, tally.winnable)}")
    print(f"Searching took {tally.seconds:,.2f} s of processor time.")


def share(part: int, whole: int) -> str:
    """With Wilson's interval, which stays sensible for small samples and near 0% and 100%."""
    middle = part + _Z**2 / 2
    spread = _Z * math.sqrt(part * (whole - part) / whole + _Z**2 / 4)
    low, high = (abs(middle + sign * spread) / (whole + _Z**2) for sign in (-1, 1))
    return f"{part / whole:.2%} (95% interval: {low:.2%} to {high:.2%})"
