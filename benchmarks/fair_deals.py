"""How fair deals play for players that the test of fairness does not use, and what they cost.

    make bench-fair_deals ARGS="scorpion --deals 100"

The deals come from today's search, at numbers on which nothing was tuned, a third at each level.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import get_args

from scorpion import Move, Position, deal, review
from scorpion._engine.api import find_deal, grade, survey
from scorpion._game.daily import DAILY_GAMES
from scorpion._game.rule_sets import RULE_SETS
from scorpion._game.terms import Difficulty
from support.fair_deals import play_by_hints, play_plainly

FIRST_DEAL = 200_000_000
LEVELS = get_args(Difficulty)


def ending(start: Position, moves: list[Move]) -> str:
    if start.play(moves).is_won:
        return "won"
    finding = review(start, moves, ["finding"]).finding
    assert finding
    return finding.kind


def share(endings: Counter[str], kind: str) -> str:
    return f"{endings[kind] / endings.total():.1%}"


def measure(rules: str, deals: int, is_played: bool) -> str:
    luck, lines = random.Random(rules), []
    endings: dict[str, Counter[str]] = {name: Counter() for name in ("hints", "plain", "slipping")}
    for index, level in enumerate(LEVELS):
        number, seconds, plain = FIRST_DEAL, [], Counter[str]()
        for _ in range(index, deals, len(LEVELS)):
            start = time.process_time()
            number, _ = find_deal(RULE_SETS[rules], number, level)
            seconds.append(time.process_time() - start)
            if is_played:
                game = deal(number, rules)
                endings["hints"][ending(game, play_by_hints(game))] += 1
                endings["slipping"][ending(game, play_by_hints(game, luck))] += 1
                plain[ending(game, play_plainly(game, luck))] += 1
        endings["plain"] += plain
        line = f"  {level}: a deal in {statistics.fmean(seconds):.2f} s"
        lines.append(line + (f"; the plain player wins {share(plain, 'won')}" if plain else ""))
    for name, each in endings.items() if is_played else ():
        lines.append(f"  {name}: won {share(each, 'won')}, bad luck {share(each, 'bad_luck')}")
    return "\n".join([f"{rules}, {deals} deals", *lines, cost_of_a_test(rules)])


def cost_of_a_test(rules: str) -> str:
    verdicts = survey(RULE_SETS[rules], range(FIRST_DEAL, FIRST_DEAL + 4000), 20_000, most_wins=100)
    deals = [deal(n, rules) for n, each in enumerate(verdicts, FIRST_DEAL) if each == "winnable"]
    start = time.process_time()
    fair = sum(bool(grade(each).level) for each in deals)
    each = (time.process_time() - start) / len(deals)
    return f"  {fair} of {len(deals)} winnable deals are fair; each test takes {each * 1e3:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=DAILY_GAMES)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--only-find", action="store_true", help="time the search, and play none")
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(measure, each, given.deals, not given.only_find) for each in given.rules
        ]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main()
