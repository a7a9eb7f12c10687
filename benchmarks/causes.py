"""Lose games by a mix of good and careless play: how many get a cause, of what kind, how fast."""

import argparse
import statistics
import time
from collections import Counter
from random import Random

from scorpion._engine import api
from support.causes import check_cause, lost_game

GAMES = ("scorpion", "wasp", "scorpion2", "wasp2")


def shares(counts: Counter[str], games: int) -> str:
    return ", ".join(f"{name} {count / games:.1%}" for name, count in counts.most_common())


def measure(rules: str, games: int, seed: str, hinted: float) -> None:
    random = Random(rules + seed)
    kinds: Counter[str] = Counter()
    walls: Counter[str] = Counter()
    times = []
    ways = 0
    for _ in range(games):
        positions, moves = lost_game(rules, random, hinted)
        began = time.process_time()
        found = api.review(positions, moves, ["cause"])
        times.append(1e3 * (time.process_time() - began))
        if found.cause and found.losing_move is not None:
            check_cause(found.cause, positions[found.losing_move], moves[found.losing_move])
            kinds[found.cause.kind] += 1
            walls[found.cause.why[-1].code.partition(".")[2]] += 1
            ways += bool(found.cause.way)
    print(f"{rules}: a cause for {kinds.total() / games:.1%} of {games} lost games")
    print(f"  what the move did: {shares(kinds, games)}")
    print(f"  why it stays so: {shares(walls, games)}")
    print(f"  with a way past it to show: {ways / games:.1%}")
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"  the losing move and its cause: median {median:.1f} ms,", end=" ")
    print(f"99th percentile {slow:.0f} ms, most {max(times):.0f} ms", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="")
    parser.add_argument(
        "--hinted", type=float, default=0.5, help="the share of games whose good moves are Hint's"
    )
    options = parser.parse_args()
    api.review(*lost_game("scorpion", Random(0)), [])
    for name in GAMES:
        measure(name, options.games, options.seed, options.hinted)
