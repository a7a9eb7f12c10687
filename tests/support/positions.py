"""Seeded positions, and an unpruned search to judge them."""

import subprocess
from itertools import islice
from pathlib import Path

from scorpion import Position, deal, read_position, review, solve
from scorpion._engine.encoding import put
from scorpion._game.cards import RUNS
from scorpion._game.rule_sets import read_rules
from scorpion._game.rules import Column

ROOT = Path(__file__).parents[2]


def rows(name):
    lines = (ROOT / "tests/data" / name).read_text().splitlines()[1:]
    return [line.split("\t") for line in lines]


def random_game(position, random, most_moves):
    """The positions and moves of a game played at random."""
    positions, moves = [position], []
    while len(moves) < most_moves and not positions[-1].is_won and positions[-1].legal_moves():
        moves.append(random.choice(positions[-1].legal_moves()))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


def winnable_deal(rules, random):
    while True:
        position = deal(random.randrange(1, 10**9), rules)
        if line := solve(position, positions=5000).moves:
            return position, line


def mid_game(rules, random):
    """Part of a win and then a few moves at random, which leaves either verdict likely."""
    position, line = winnable_deal(rules, random)
    position = position.play(*line[: random.randrange(12, len(line) - 5)])
    return random_game(position, random, random.randrange(6))[0][-1]


def scattered(rules, random, cuts_a_run=range(2, 7)):
    """Pieces of runs, heaped at random. Such tables are small to search, and full of knots."""
    stay = read_rules(rules).runs_stay
    pieces = []
    for run in random.sample(RUNS, 4 if stay else random.choice([2, 3, 4, 4])):
        cuts = [0, *sorted(random.sample(range(1, 13), random.choice(cuts_a_run))), 13]
        pieces += [list(map(str, run[cuts[i] : cuts[i + 1]])) for i in range(len(cuts) - 1)]
    random.shuffle(pieces)
    stock = [pieces[i].pop() for i in range(3)] if random.random() < 0.4 else []
    columns = [[] for _ in range(7)]
    for index, piece in enumerate(pieces):
        columns[index if index < 6 else random.randrange(7)] += piece
    random.shuffle(columns)
    for column in columns:
        for row in range(min(random.choice([0, 0, 0, 0, 1, 2]), len(column))):
            column[row] = "_" + column[row]
    return read_position(f"{rules} " + " / ".join(" ".join(pile) for pile in [*columns, stock]))


def careless_game(rules, random):
    """A winnable position, and moves at random of which the last loses."""
    while True:
        start = random.choice([mid_game, scattered, scattered])(rules, random)
        moves = random_game(start, random, 12)[1]
        lost_by = review(start, moves, []).losing_move
        if lost_by is not None:
            return start, moves[: lost_by + 1]


def brink(rules, random):
    """The last position that the solver calls winnable in a careless game, and the next one."""
    start, (*kept, losing) = careless_game(rules, random)
    return [before := start.play(kept), before.play(losing)]


def another_world(view, random):
    """A position that looks like the view, with the unseen cards shuffled."""
    unseen = iter(random.sample(view.unseen_cards(), len(view.unseen_cards())))
    columns = tuple(Column(tuple(islice(unseen, down)), up) for down, up in view.columns)
    return Position(view.rules, columns, tuple(unseen))


def searched(position, positions, work=10**9, **limits):
    """The search's record, which the next question overwrites."""
    return run_search(put(position, positions), limits, work)


def run_search(machine, limits, work=10**9):
    """Solve the question that was just begun, and count the uses of each rule from zero."""
    search = machine.arena.search
    search.uses = ()
    for name, value in limits.items():
        setattr(search.limits, name, value)
    while not machine.call("solve", work):
        pass
    return search


class Baseline:
    """benchmarks/baseline.c, which prunes nothing but repeated positions."""

    def __init__(self, folder, source="benchmarks/baseline.c"):
        self.program = Path(folder) / Path(source).stem
        subprocess.run(["cc", "-O2", "-o", self.program, ROOT / source], check=True)

    def run(self, positions, limit):
        """For each position: the verdict, the positions visited and the microseconds taken."""
        text = "".join(f"{position}\n" for position in positions)
        done = subprocess.run(
            [self.program, str(limit)], input=text, text=True, capture_output=True, check=True
        )
        return [line.split()[:3] for line in done.stdout.splitlines()]

    def verdicts(self, positions, limit=30_000):
        return [row[0] for row in self.run(positions, limit)]


def droppable_moves(position, line):
    """The moves that this winning line wins without."""
    needless = []
    for index, move in enumerate(line):
        try:
            if position.play(*line[index + 1 :]).is_won:
                needless.append(move)
        except ValueError:
            pass
        position = position.play(move)
    return needless
