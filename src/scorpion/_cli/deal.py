"""`scorpion deal`"""

from typing import Annotated

import typer

from .. import _deals
from .._rule_sets import read_rules
from .arguments import RuleSet, read_deals


def deal(
    which: Annotated[str, typer.Argument(metavar="[N | A-B]")],
    rules: RuleSet = "scorpion",
) -> None:
    """Print deals, one position a line."""
    first, last = read_deals(which)
    for number in range(first, last + 1):
        print(_deals.deal(number, read_rules(rules)))
