"""Review lost games of up to 60 moves: how long it takes, and what it finds."""

import statistics
import time
from collections import Counter
from random import Random

from scorpion import Move, Position, review, solve
from support.positions import random_game, winnable_deal

GAMES = 30


def lost_game(rules: str, random: Random) -> tuple[Position, list[Move]]:
    """Part of a win, then moves at random. Scorpion runs dry sooner, so 40 moves will do there."""
    while True:
        start, line = winnable_deal(rules, random)
        good = list(line[: random.randrange(10, 40)])
        positions, moves = random_game(start.play(*good), random, 60 - len(good))
        is_long = len(good + moves) >= (60 if rules == "wasp" else 40)
        if is_long and solve(positions[-1], positions=100_000).verdict == "unwinnable":
            return start, good + moves


def measure(rules: str) -> None:
    random = Random(rules)
    quick, whole, kinds, proven, lengths = [], [], Counter(), 0, []
    for start, moves in (lost_game(rules, random) for _ in range(GAMES)):
        began = time.perf_counter()
        review(start, moves, [])
        between = time.perf_counter()
        found = review(start, moves)
        whole.append(time.perf_counter() - between)
        quick.append(between - began)
        kinds[found.finding.kind] += 1
        proven += found.par.proven
        lengths.append(len(moves))
    print(f"{rules}: {GAMES} games, of {statistics.median(lengths):.0f} moves at the median")
    for name, times in ("the losing move", quick), ("the whole review", whole):
        median, most = statistics.median(times) * 1e3, max(times) * 1e3
        print(f"  {name}: median {median:.0f} ms, most {most:.0f} ms")
    print(f"  findings: {dict(kinds)}; par proven shortest in {proven}")


if __name__ == "__main__":
    measure("scorpion")
    measure("wasp")
