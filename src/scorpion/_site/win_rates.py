"""The survey's figures. They stand in pages/win-rates.csv, and nowhere else."""

import csv
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from .._game.rule_sets import Rules, read_rules


@dataclass(frozen=True)
class WinRate:
    """`won` and its interval are percentages, with as many places as were published."""

    rules: Rules
    deals: int
    won: Decimal
    low: Decimal
    high: Decimal
    unknown: int

    @property
    def is_plain(self) -> bool:
        return str(self.rules) == self.rules.game


def read_win_rates(built: Path) -> list[WinRate]:
    _, *rows = csv.reader((built / "pages/win-rates.csv").read_text("utf-8").splitlines())
    return [
        WinRate(read_rules(rules), int(deals), Decimal(won), Decimal(low), Decimal(high), int(left))
        for rules, deals, won, low, high, left in rows
    ]
