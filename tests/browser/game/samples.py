"""Seeded positions and games from the Python rules."""

import csv
from pathlib import Path

from scorpion import deal

DATA = Path(__file__).parents[2] / "data"


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def random_game(rules, random, length=80):
    """The positions of a random game, and its moves. Builds are favoured, so that it gets far."""
    positions, line = [deal(random.randrange(1, 10**20), rules)], []
    while len(line) < length and (moves := positions[-1].legal_moves()):
        builds = [move for move in moves if move.card and positions[-1].columns[move.to].up]
        move = random.choice(builds if builds and random.random() < 0.8 else moves)
        line.append(str(move))
        positions.append(positions[-1].play(move))
    return positions, line
