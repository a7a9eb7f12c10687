"""Compare the solver with baseline.c on a million positions that both settle, in every rule set.

All are close calls: the relaxed game cannot decide them, and the solver takes moves back. Each is
solved with the usual limits, with tiny ones, and without probes.

It takes a quarter of an hour or more. Give it a number to compare fewer.
"""

import sys
import tempfile
import time
from collections import Counter
from random import Random

from scorpion._game.rule_sets import RULE_SETS
from support.close_calls import close_games, close_heaps, compare, second_pass_deals
from support.positions import Baseline

HEAPS_A_ROUND, GAMES_A_ROUND, DEALS_A_ROUND = 1000, 3, 3


def main(wanted: int = 1_000_000) -> int:
    random, seen, clashes, verdicts = Random(1), set(), [], Counter()
    fired = {"Scorpion": Counter(), "Wasp": Counter()}
    with tempfile.TemporaryDirectory() as folder:
        baseline = Baseline(folder)
        while verdicts["winnable"] + verdicts["unwinnable"] < wanted:
            for name, rules in RULE_SETS.items():
                heaps = close_heaps(name, random, HEAPS_A_ROUND, walk=200)
                heaps += close_games(name, random, GAMES_A_ROUND)
                deals = second_pass_deals(name, random, DEALS_A_ROUND * rules.any_card_fills)
                for batch, limit in (heaps, 2000), (deals, 20_000):
                    if fresh := [heap for heap in dict.fromkeys(batch) if heap not in seen]:
                        seen.update(fresh)
                        wrong, tally, uses = compare(fresh, baseline, limit)
                        clashes += wrong
                        verdicts += tally
                        fired["Wasp" if rules.any_card_fills else "Scorpion"] += uses
            print(
                f"{time.process_time():.0f} s: {dict(verdicts)}, {len(clashes)} clashes", flush=True
            )
    for game, uses in fired.items():
        print(f"{game}: searches that used each rule, and that the baseline bore out")
        for rule, searches in uses.most_common():
            print(f"  {rule.replace('_', ' ')}: {searches:,}")
    print(*clashes, sep="\n")
    return bool(clashes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
