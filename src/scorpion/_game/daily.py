"""The daily deals: one for each date and game. A deal whose date has come never changes.

From FIRST_FAIR_DAY on they are fair, and their levels follow the week. `fair_dailies.json` lists
them for CYCLE days, after which they go round.

Earlier dates have deals that are only known to be winnable. Each such day has a block of candidate
numbers, and `daily.bin.gz` holds which of them is its deal: a byte for each game and each of DAYS
days from FIRST_DAY. Dates before FIRST_DAY go round that table backwards.
"""

import gzip
import json
import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .errors import NotationError, ScorpionError, quoted
from .rule_sets import Rules
from .terms import Difficulty

EARLY_TABLE = Path(__file__).with_name("daily.bin.gz")
FAIR_TABLE = Path(__file__).with_name("fair_dailies.json")
# This is the early table's own order, which a new game must not disturb.
DAILY_GAMES = ("scorpion", "wasp", "scorpion2", "wasp2")
FIRST_DAY = date(2026, 1, 1)
DAYS = (date(2066, 1, 1) - FIRST_DAY).days
FIRST_FAIR_DAY = date(2027, 1, 11)
CYCLE = 105 * 7
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_LEVELS: dict[str, Difficulty] = {level[0]: level for level in WEEK}


class Daily(NamedTuple):
    """The level is None unless the deal is known to be fair."""

    number: int
    level: Difficulty | None


def daily(day: date, rules: Rules) -> Daily:
    if str(rules) not in DAILY_GAMES:
        raise ScorpionError(
            f"The daily deal is played without house rules: use {rules.game}, not {rules}."
        )
    table = _fair_table()[rules.game]
    if day >= FIRST_FAIR_DAY:
        return Daily(table["numbers"][(day - FIRST_FAIR_DAY).days % CYCLE], WEEK[day.weekday()])
    initial = table["early_levels"][(day - FIRST_DAY).days] if day >= FIRST_DAY else ""
    return Daily(early_number(day, rules.game), _LEVELS.get(initial))


def early_number(day: date, game: str) -> int:
    """The date, the game and a count, as digits. No game's daily gives away another's cards."""
    index = (day - FIRST_DAY).days % DAYS
    block = f"{FIRST_DAY + timedelta(index):%Y%m%d}{DAILY_GAMES.index(game)}000"
    return int(block) + _early_choices(game)[index]


def table_for_the_page(game: str) -> str:
    """A game's dailies, as web/game/dailies.js reads them."""
    table = _fair_table()[game]
    return json.dumps(
        {
            "digit": DAILY_GAMES.index(game),
            "earlyChoices": "".join(chr(ord("0") + choice) for choice in _early_choices(game)),
            "earlyLevels": table["early_levels"],
            "week": WEEK,
            "numbers": table["numbers"],
        },
        separators=(",", ":"),
    )


def read_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise NotationError(f"{quoted(text)} is not a date: write year-month-day, as in 2026-03-31.")


@cache
def _early_choices(game: str) -> bytes:
    first = DAILY_GAMES.index(game) * DAYS
    return gzip.decompress(EARLY_TABLE.read_bytes())[first : first + DAYS]


@cache
def _fair_table() -> Any:
    return json.loads(FAIR_TABLE.read_bytes())
