"""Mines every deal that ships with the game: make deals

A deal that today's engine still grades as before is kept, and any other is replaced. A daily whose
date has come, or comes within a week, is never replaced: offline copies hold it already.
"""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, get_args

from scorpion import deal
from scorpion._engine.api import find_deal, grade
from scorpion._game import daily
from scorpion._game.rule_sets import RULE_SETS
from scorpion._game.terms import Difficulty

SHIPPED = Path(__file__).parents[1] / "web/game/fair-deals.json"
LEVELS: tuple[Difficulty, ...] = get_args(Difficulty)
EACH_LEVEL, EACH_LEVEL_WITH_HOUSE_RULES = 160, 20
# These take too long to find on a phone, so the page never looks for them. See web/app/dealer.js.
LONG_LISTS = {("wasp", "hard"): 480}


def level_of(number: int, rules: str) -> Difficulty | None:
    return grade(deal(number, rules)).level


def fair_deals(rules: str, level: Difficulty, after: int) -> Iterator[int]:
    while True:
        after, _ = find_deal(RULE_SETS[rules], after, level)
        yield after


def mine_for_new_games(rules: str, old: dict[str, Sequence[int]]) -> dict[str, list[int]]:
    """Each level's deals, as the gaps between their numbers, which compress better."""
    usual = EACH_LEVEL if rules in daily.DAILY_GAMES else EACH_LEVEL_WITH_HOUSE_RULES
    mined = {}
    for level in LEVELS:
        wanted = LONG_LISTS.get((rules, level), usual)
        earlier = list(accumulate(old.get(level, ())))
        numbers = [number for number in earlier if level_of(number, rules) == level][:wanted]
        more = fair_deals(rules, level, max(earlier, default=0))
        numbers += [next(more) for _ in range(wanted - len(numbers))]
        mined[str(level)] = [later - number for number, later in pairwise([0, *numbers])]
    print(f"New games of {rules} are done.", flush=True)
    return mined


def mine_dailies(game: str, old: dict[str, Any]) -> dict[str, Any]:
    numbers = old.get("numbers", [0] * daily.CYCLE)
    fixed = (date.today() + timedelta(7) - daily.FIRST_FAIR_DAY).days
    for level in LEVELS:
        days = [day for day in range(daily.CYCLE) if daily.WEEK[day % 7] == level]
        # Each game and level has a range of its own, above the numbers that New game deals.
        first = int(f"{daily.DAILY_GAMES.index(game) + 1}{LEVELS.index(level)}") * 10**9
        more = fair_deals(game, level, max(first, *(numbers[day] for day in days)))
        for day in days:
            if not numbers[day] or (day > fixed and level_of(numbers[day], game) != level):
                numbers[day] = next(more)
    early_days = range((daily.FIRST_FAIR_DAY - daily.FIRST_DAY).days)
    early = (daily.early_number(daily.FIRST_DAY + timedelta(day), game) for day in early_days)
    initials = "".join((level_of(number, game) or "-")[0] for number in early)
    print(f"Dailies of {game} are done.", flush=True)
    return {"early_levels": initials, "numbers": numbers}


def main() -> None:
    jobs = [
        (SHIPPED, mine_for_new_games, RULE_SETS),
        (daily.FAIR_TABLE, mine_dailies, daily.DAILY_GAMES),
    ]
    with ProcessPoolExecutor() as pool:
        for file, mine, names in jobs:
            old = json.loads(file.read_bytes())
            mined = pool.map(mine, names, [old.get(name, {}) for name in names])
            rows = (
                f'"{name}":{json.dumps(each, separators=(",", ":"))}'
                for name, each in zip(names, mined, strict=True)
            )
            file.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
