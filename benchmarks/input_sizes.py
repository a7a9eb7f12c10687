"""Time and memory for a usual request and for one ten times its size: make bench-input_sizes

Memory is the most that Python held during the call. No ratio should be far above 10.
"""

import random
import statistics
import time
import tracemalloc

from rich.console import Console
from rich.table import Table

from scorpion import deal, read_position, review, solve
from scorpion._text.reading import read_layout, read_layouts

START = deal(5, "wasp")
TYPED = ["Stuck on this one, and glad of any help", *str(START).split(" / ")]


def wandering_game(length):
    """Wasp, where cards can go to and fro for ever: most of a win, and then random moves."""
    chance = random.Random(1)
    moves = list(solve(START).moves[:-15])
    position = START.play(*moves)
    while len(moves) < length:
        move = chance.choice(position.legal_moves())
        if (after := position.play(move)).legal_moves() and not after.is_won:
            position = after
            moves.append(move)
    return moves


def cases(size):
    moves = wandering_game(60 * size)
    return {
        "A position, padded": lambda: read_position(str(START).replace(" ", " " * size)),
        "A typed layout, with notes": lambda: read_layout([TYPED[0]] * 7 * (size - 1) + TYPED),
        "100 layouts in a file": lambda: sum(1 for _ in read_layouts([str(START)] * 100 * size)),
        "Verdicts of 60 moves": lambda: review(START, moves, []),
        "Whole review of 60 moves": lambda: review(START, moves),
    }


def measure(call):
    """Milliseconds, the median of five, and kilobytes."""
    seconds = []
    for _ in range(5):
        started = time.process_time()
        call()
        seconds.append(time.process_time() - started)
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return statistics.median(seconds) * 1000, peak / 1024


def main():
    table = Table("Input", "ms", "at 10×", "ratio", "KB", "at 10×", "ratio")
    for (name, usual), large in zip(cases(1).items(), cases(10).values(), strict=True):
        pairs = zip(measure(usual), measure(large), strict=True)
        table.add_row(name, *(f"{x:,.1f}" for a, b in pairs for x in (a, b, b / a)))
    Console().print(table)


if __name__ == "__main__":
    main()
