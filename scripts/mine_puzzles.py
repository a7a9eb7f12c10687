"""Adds puzzles to web/screens/puzzles/puzzles.json where it has few. It never removes one.

mining/candidates.py finds fair positions in which most moves lose. Here each is replayed, given its
theme and level, and proven again. docs/puzzles.md says what a puzzle must be.
"""

import json
import random
import time
from collections import Counter
from collections.abc import Iterable
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple, TypedDict

import click
import numpy as np
from mining import heuristics
from mining.candidates import Finder, find_candidate
from mining.proofs import answers_of
from mining.themes import LEVELS, Dilemma, level_of, theme_of
from tables import write_table

from engine.board.table import NO_CARD
from scorpion import Move, Position, deal, read_position
from scorpion._game.cards import DECK
from scorpion._game.moves import DEAL
from scorpion._game.rules import Column

FILE = Path(__file__).parents[1] / "web/screens/puzzles/puzzles.json"
# This limit keeps common groups from crowding out the rest.
MOST_IN_A_GROUP = 45
# A search ends early after this many candidates in a row that no group had room for.
PATIENCE = 1_000

Group = tuple[str, str, str]  # a game, a theme and a level


class Search(NamedTuple):
    game: str
    stops_at_a_space: bool


# The searches that fill their groups soonest come first, and leave their time to the others.
SEARCHES = [Search(game, stops) for stops in (False, True) for game in ("scorpion", "wasp")]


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


def group_of(puzzle: Puzzle) -> Group:
    return puzzle["position"].split()[0], puzzle["theme"], puzzle["level"]


def puzzle_at(finder: np.void, position: Position, sizes: Counter[Group]) -> Puzzle | None:
    """A position can teach several themes. It goes to the smallest group that it fits."""
    fitting = [
        ((position.rules.game, theme, level_of(dilemma)), dilemma)
        for dilemma in dilemmas(finder, position)
        if (theme := theme_of(dilemma))
    ]
    fitting = [(group, dilemma) for group, dilemma in fitting if sizes[group] < MOST_IN_A_GROUP]
    answers = answers_of(position) if fitting else None
    if not answers or 2 * len(answers) >= len(position.legal_moves()):
        return None
    (_, theme, level), dilemma = min(fitting, key=lambda each: sizes[each[0]])
    answers.sort(key=lambda move: move != dilemma.key)
    return Puzzle(
        position=str(position),
        answers=list(map(str, answers)),
        tempting=str(dilemma.trap),
        theme=theme,
        level=level,
    )


def mine(puzzles: dict[str, Puzzle], search: Search, seed: int, seconds: float) -> None:
    """Add to `puzzles`, which are kept by position, until the time is up or no more are found."""
    finder = np.zeros(1, Finder.dtype)[0]
    finder["seed"], finder["stops_at_a_space"] = seed, search.stops_at_a_space
    sizes = Counter(map(group_of, puzzles.values()))
    end, fruitless = time.process_time() + seconds, 0
    while time.process_time() < end and fruitless < PATIENCE:
        puzzle = puzzle_at(finder, next_position(finder, search.game), sizes)
        fruitless += 1
        if puzzle and puzzle["position"] not in puzzles:
            puzzles[puzzle["position"]] = puzzle
            sizes[group_of(puzzle)] += 1
            fruitless = 0


def order_of_play(puzzle: Puzzle) -> tuple[str, int, int]:
    """Within a level, short columns come first: a phone shows a long one in small print."""
    longest = max(len(up) for _, up in read_position(puzzle["position"]).columns)
    return puzzle["theme"], LEVELS.index(puzzle["level"]), longest


def write(puzzles: Iterable[Puzzle]) -> None:
    """One to a line, in the order of play."""
    ordered = sorted(puzzles, key=order_of_play)
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in ordered)
    FILE.write_text(f"[\n{lines}\n]\n", "utf-8")


@click.command(help=__doc__)
@click.option("--minutes", default=8.0, show_default=True, help="The most processor time to take.")
def main(minutes: float) -> None:
    puzzles = {each["position"]: each for each in json.loads(FILE.read_text("utf-8"))}
    end = time.process_time() + 60 * minutes
    for index, search in enumerate(SEARCHES):
        # The seed follows from the file, so that a later run meets other deals.
        seed = random.Random(f"{len(puzzles)} {index}").getrandbits(62)
        mine(puzzles, search, seed, (end - time.process_time()) / (len(SEARCHES) - index))
        write(puzzles.values())
        click.echo(f"{len(puzzles)} puzzles after {search}", err=True)
    sizes = Counter(map(group_of, puzzles.values()))
    for game, theme in sorted({group[:2] for group in sizes}):
        click.echo(f"{game:9}{theme:8}" + "".join(f"{sizes[game, theme, n]:5}" for n in LEVELS))


if __name__ == "__main__":
    main()
