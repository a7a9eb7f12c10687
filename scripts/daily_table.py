"""Makes the table of daily deals and proves every one of them: make daily-table

Players rely on a date's deal never changing, so a table that exists is only checked.
"""

import gzip
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from itertools import product

from rich.progress import track

from scorpion import deal, solve
from scorpion._analysis.difficulty import is_winnable
from scorpion._game.daily import DAILY_GAMES, DAYS, FIRST_DAY, TABLE, candidates, daily_number
from scorpion._game.rule_sets import Rules

SLOTS = list(product(range(len(DAILY_GAMES)), range(DAYS)))


def choose(slot):
    game, index = slot
    deals = (deal(number, DAILY_GAMES[game]) for number in candidates(game, index))
    return next(choice for choice, position in enumerate(deals) if is_winnable(position))


def is_proven(slot):
    game, index = slot
    rules = Rules(DAILY_GAMES[game])
    position = deal(daily_number(FIRST_DAY + timedelta(index), rules), rules)
    return position.play(*solve(position).moves).is_won


def for_every_slot(function, description):
    with ProcessPoolExecutor() as pool:
        return list(track(pool.map(function, SLOTS, chunksize=200), description, len(SLOTS)))


def main():
    if not TABLE.exists():
        TABLE.write_bytes(gzip.compress(bytes(for_every_slot(choose, "Choosing")), mtime=0))
    proven = sum(for_every_slot(is_proven, "Proving"))
    print(f"{proven:,} of {len(SLOTS):,} daily deals won by a replayed line.")
    sys.exit(proven != len(SLOTS))


if __name__ == "__main__":
    main()
