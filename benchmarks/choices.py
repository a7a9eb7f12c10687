"""Play fair deals plainly, or by hints with slips: how many choices they have, and what is said.

Each first hint, and what is said against each mistake, is checked by the plain rules.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import accumulate
from random import Random

from scorpion import Position, deal, hint
from scorpion._engine import api
from support.fair_deals import play_by_hints, play_plainly, shipped_deals
from support.hints import check_hint
from support.objections import check_objection


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.0%}" for name, count in counts.most_common())


def measure(rules: str, games: int) -> None:
    random = Random(rules)
    grades: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    hints: Counter[str] = Counter()
    counts, times, warnings = [], [], []
    numbers = [number for level in shipped_deals()[rules].values() for number in level]
    for game, number in enumerate(random.sample(numbers, games)):
        start = deal(number, rules)
        moves = (play_plainly if game % 2 else play_by_hints)(start, random)
        positions = list(accumulate(moves, Position.play, initial=start))
        began = time.process_time()
        choices = api.review(positions, moves, ["choices"]).choices or ()
        times.append(1e3 * (time.process_time() - began) / len(moves))
        counts.append(len(choices))
        for index, grade, better, mistake, _merit in choices:
            grades[grade] += 1
            reasons[mistake.why.code.removeprefix("mistake.")] += 1
            preferred = better if grade == "mistake" else moves[index]
            check_objection(mistake.why, positions[index], mistake.move, preferred)
        for position in positions[:-1]:
            for first in hint(position.view()).hints[:1]:
                hints.update(check_hint(position, first))
                warnings.append(first.instead_of is not None)
    print(
        f"{rules}: choices in {games} games: median {statistics.median(counts)}, {sorted(counts)}"
    )
    print(f"  grades: {shares(grades)}\n  reasons: {shares(reasons)}")
    print(f"  grading a move: {statistics.fmean(times):.1f} ms on average")
    print(f"  first hints: {shares(hints)}; with instead_of {statistics.fmean(warnings):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    for name in "scorpion", "wasp":
        measure(name, options.games)
