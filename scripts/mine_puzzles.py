"""Mines web/puzzles/puzzles.json. The same seed and solver give the same file.

The sieve plays shuffled deals and finds fair positions in which most moves lose. Here each is
replayed, given its theme and level, and proven again. docs/puzzles.md says what a puzzle must be.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from typing import TypedDict

import numpy as np
from mining import looks
from mining.proofs import answers_of
from mining.sieve import SIEVE, sift
from mining.themes import LEVELS, THEMES, Fork, level_of, theme_of

from engine.board.table import NO_CARD
from engine.jit import Record
from engine.native import arena_for
from scorpion import Move, Position, deal, read_position
from scorpion._game.cards import DECK
from scorpion._game.moves import DEAL
from scorpion._game.rules import Column

SEED = 1949
PUZZLES = 510
# No shelf may crowd out the rarer ones. A shelf is a game, a theme and a level.
MOST_ON_A_SHELF = 22
GAMES = ("scorpion", "scorpion", "wasp")


class Puzzle(TypedDict):
    position: str
    answers: list[str]
    tempting: str
    theme: str
    level: str


def read_move(written: Record) -> Move:
    card, column = int(written["card"]), int(written["column"])
    return DEAL if card == NO_CARD else Move(DECK[card], column)


def next_position(sieve: Record, game: str) -> Position:
    """The sieve's next find, played from its deal through the plain rules."""
    start = deal(1, game)
    sieve["deal"] = arena_for(start)["question"]["game"]["table"]
    sift(sieve)
    cards = (DECK[card] for card in sieve["deal"]["cards"])
    columns = tuple(
        Column(*(tuple(islice(cards, len(part))) for part in each)) for each in start.columns
    )
    played = sieve["played"]["items"][: sieve["played"]["length"]]
    return Position(start.rules, columns, tuple(cards)).play([read_move(move) for move in played])


def forks(sieve: Record, position: Position) -> list[Fork]:
    """Each trap with each key. A trap tempts, and loses at least half of the winnable layouts."""
    listed = sieve["options"]["items"][: sieve["options"]["length"]]
    options = {read_move(option["written"]): option for option in listed}
    choices = looks.choices(position)
    winners = [move for move in choices if not options[move]["loses"]]
    luck = {move: options[move]["lucky"] / sieve["compared"] for move in choices}
    if max(luck.values()) > 3 / 4:
        return []
    keys = [move for move in winners if options[move]["is_sure"]]
    traps = [move for move in choices if move not in winners and luck[move] <= 1 / 2]
    traps = [move for move in traps if looks.is_tempting(position, move)]
    traps.sort(key=lambda move: -looks.appeal(position, move))
    return [Fork(position, trap, key, winners) for trap, key in product(traps[:3], keys[:3])]


def mine(seed: int) -> Iterator[Puzzle]:
    sieve = np.zeros(1, SIEVE)[0]
    sieve["seed"] = seed
    shelves: Counter[tuple[str, str, str]] = Counter()
    for game in cycle(GAMES):
        position = next_position(sieve, game)
        themed = [(theme, fork) for fork in forks(sieve, position) if (theme := theme_of(fork))]
        if not themed:
            continue
        theme, fork = min(themed, key=lambda each: list(THEMES).index(each[0]))
        level = level_of(fork)
        answers = answers_of(position) if shelves[game, theme, level] < MOST_ON_A_SHELF else None
        if answers and 2 * len(answers) < len(position.legal_moves()):
            answers.sort(key=lambda move: move != fork.key)
            shelves[game, theme, level] += 1
            yield Puzzle(
                position=str(position),
                answers=list(map(str, answers)),
                tempting=str(fork.trap),
                theme=theme,
                level=level,
            )


def turn_of(puzzle: Puzzle) -> tuple[str, int, int]:
    """Within a level, short columns come first: a phone shows a long one in small print."""
    longest = max(len(up) for _, up in read_position(puzzle["position"]).columns)
    return puzzle["theme"], LEVELS.index(puzzle["level"]), longest


def write(puzzles: list[Puzzle]) -> None:
    """One to a line, in the order of play."""
    puzzles = sorted(puzzles, key=turn_of)
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in puzzles)
    target = Path(__file__).parents[1] / "web/screens/puzzles/puzzles.json"
    target.write_text(f"[\n{lines}\n]\n", "utf-8")


def main() -> None:
    puzzles = []
    for found, puzzle in zip(range(1, PUZZLES + 1), mine(SEED), strict=False):
        puzzles.append(puzzle)
        print(f"\r{found} of {PUZZLES}", end="", file=sys.stderr)
    print(file=sys.stderr)
    write(puzzles)


if __name__ == "__main__":
    main()
