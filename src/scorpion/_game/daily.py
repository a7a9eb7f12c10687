"""The daily deals: one winnable deal for each date and game, the same for ever.

Each day has a block of candidate numbers, and its deal is the first of them that the solver won.
`daily.bin.gz` holds that choice, a byte for each day and game, so that no later solver changes it.
"""

import gzip
import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from .errors import NotationError, ScorpionError, quoted
from .rule_sets import Rules

TABLE = Path(__file__).with_name("daily.bin.gz")
# The table's own order, which a new game must not disturb.
DAILY_GAMES = ("scorpion", "wasp", "scorpion2", "wasp2")
FIRST_DAY = date(2026, 1, 1)
DAYS = (date(2066, 1, 1) - FIRST_DAY).days


def daily_number(day: date, rules: Rules) -> int:
    """The deal number of a date. Dates outside 2026 to 2065 go round the table again."""
    if not has_dailies(rules):
        raise ScorpionError(
            f"The daily deal is played without house rules: use {rules.game}, not {rules}."
        )
    game, index = DAILY_GAMES.index(rules.game), (day - FIRST_DAY).days % DAYS
    return candidates(game, index)[choices(rules.game)[index]]


def choices(game: str) -> bytes:
    """For each day, which of its candidates is the deal."""
    first = DAILY_GAMES.index(game) * DAYS
    return _table()[first : first + DAYS]


def has_dailies(rules: Rules) -> bool:
    return str(rules) in DAILY_GAMES


def candidates(game: int, index: int) -> range:
    """The date, the game and a count, as digits. No game's daily gives away another's cards."""
    first = int(f"{FIRST_DAY + timedelta(index):%Y%m%d}{game}000")
    return range(first, first + 256)


def read_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise NotationError(f"{quoted(text)} is not a date: write year-month-day, as in 2026-03-31.")


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())
