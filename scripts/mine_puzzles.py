"""Mines web/screens/puzzles/puzzles.json. The same seed and solver give the same file.

mining/candidates.py finds fair positions in which most moves lose. Here each is replayed, given its
theme and level, and proven again. docs/puzzles.md says what a puzzle must be.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from typing import TypedDict

import numpy as np
from mining import heuristics
from mining.candidates import Finder, find_candidate
from mining.proofs import answers_of
from mining.themes import LEVELS, THEMES, Dilemma, level_of, theme_of
from tables import write_table

from engine.board.table import NO_CARD
from scorpion import Move, Position, deal, read_position
from scorpion._game.cards import DECK
from scorpion._game.moves import DEAL
from scorpion._game.rules import Column

SEED = 1949
PUZZLES = 510
# A group is a game, a theme and a level. This limit keeps common groups from crowding out the rest.
MOST_IN_A_GROUP = 22
GAMES = ("scorpion", "scorpion", "wasp")


class Puzzle(TypedDict):
    position: str
    answers: list[str]
    tempting: str
    theme: str
    level: str


def read_move(written: np.void) -> Move:
    card, column = int(written["card"]), int(written["column"])
    return DEAL if card == NO_CARD else Move(DECK[card], column)


def next_position(finder: np.void, game: str) -> Position:
    """The next candidate, played from its deal through the plain rules."""
    start = deal(1, game)
    write_table(finder["deal"], start)
    find_candidate(finder)
    cards = (DECK[card] for card in finder["deal"]["cards"])
    columns = tuple(
        Column(*(tuple(islice(cards, len(part))) for part in each)) for each in start.columns
    )
    played = finder["played"]["items"][: finder["played"]["length"]]
    return Position(start.rules, columns, tuple(cards)).play([read_move(move) for move in played])


def dilemmas(finder: np.void, position: Position) -> list[Dilemma]:
    """Each trap with each key. A trap tempts, and loses at least half of the winnable layouts."""
    listed = finder["options"]["items"][: finder["options"]["length"]]
    options = {read_move(option["written"]): option for option in listed}
    choices = heuristics.choices(position)
    winners = [move for move in choices if not options[move]["loses"]]
    share_not_lost = {move: options[move]["not_lost"] / finder["compared"] for move in choices}
    if max(share_not_lost.values()) > 3 / 4:
        return []
    keys = [move for move in winners if options[move]["always_wins"]]
    traps = [move for move in choices if move not in winners and share_not_lost[move] <= 1 / 2]
    traps = [move for move in traps if heuristics.is_tempting(position, move)]
    traps.sort(key=lambda move: -heuristics.appeal(position, move))
    return [Dilemma(position, trap, key, winners) for trap, key in product(traps[:3], keys[:3])]


def mine(seed: int) -> Iterator[Puzzle]:
    finder = np.zeros(1, Finder.dtype)[0]
    finder["seed"] = seed
    groups: Counter[tuple[str, str, str]] = Counter()
    for game in cycle(GAMES):
        position = next_position(finder, game)
        themed = [
            (theme, dilemma)
            for dilemma in dilemmas(finder, position)
            if (theme := theme_of(dilemma))
        ]
        if not themed:
            continue
        theme, dilemma = min(themed, key=lambda each: list(THEMES).index(each[0]))
        level = level_of(dilemma)
        answers = answers_of(position) if groups[game, theme, level] < MOST_IN_A_GROUP else None
        if answers and 2 * len(answers) < len(position.legal_moves()):
            answers.sort(key=lambda move: move != dilemma.key)
            groups[game, theme, level] += 1
            yield Puzzle(
                position=str(position),
                answers=list(map(str, answers)),
                tempting=str(dilemma.trap),
                theme=theme,
                level=level,
            )


def order_of_play(puzzle: Puzzle) -> tuple[str, int, int]:
    """Within a level, short columns come first: a phone shows a long one in small print."""
    longest = max(len(up) for _, up in read_position(puzzle["position"]).columns)
    return puzzle["theme"], LEVELS.index(puzzle["level"]), longest


def write(puzzles: list[Puzzle]) -> None:
    """One to a line, in the order of play."""
    puzzles = sorted(puzzles, key=order_of_play)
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
