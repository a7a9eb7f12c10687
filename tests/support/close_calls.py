"""Small positions that the relaxed game cannot decide, and on which the solver takes moves back.

They are pieces of runs, heaped in columns. Few heaps are close calls, but one that is often stays
so when two pieces change places. So a random walk finds them, and climbs to ones that use more of
the solver's rules. They are kept as bytes, since a million `Position`s would take longer to make
than to solve.
"""

from collections import Counter
from itertools import islice, pairwise
from typing import NamedTuple

from engine.solver.records import VERDICT_NAMES, WON, Uses
from engine.solver.transposition_table import FIRST_SIZE
from scorpion import deal
from scorpion._engine.encoding import put
from scorpion._game.cards import DECK
from support.positions import random_game, run_search, winnable_deal

TINY_LIMITS = {"slots": FIRST_SIZE, "blocks": 1, "shortest_try": 16, "before_probing": 0}
# Probes prove nearly every Wasp loss before the second pass is due.
NO_PROBES = TINY_LIMITS | {"before_probing": 1 << 60}
_MOST_POSITIONS = 2000
_PATIENCE = 100
_REASONS_SOUGHT = (3, 10, 30, 100)
_NEW_COLUMN = b"\xff"
_RUNS = [bytes(range(king, king - 13, -1)) for king in range(12, 52, 13)]
_NAMES = [str(card) for card in DECK]


class Heap(NamedTuple):
    rules: str
    columns: tuple[bytes, ...]
    face_down: tuple[int, ...]
    stock: bytes

    def __str__(self):
        piles = [
            " ".join("_" * (row < down) + _NAMES[card] for row, card in enumerate(pile))
            for pile, down in zip((*self.columns, self.stock), (*self.face_down, 3), strict=True)
        ]
        return f"{self.rules} " + " / ".join(piles)


class Outcome(NamedTuple):
    verdict: str
    reasons: int
    uses: dict[str, int]


class Solver:
    """Solves heaps of one rule set, until the engine is asked something else."""

    def __init__(self, rules, limits=()):
        self.rules, self.limits = rules, dict(limits)
        self.machine = put(deal(1, rules), _MOST_POSITIONS)
        self.table, self.search = self.machine.arena.question.game.table, self.machine.arena.search

    def solve(self, heap):
        cards = b"".join(heap.columns) + heap.stock
        self.table.cards[: len(cards)] = cards
        self.table.sizes[:] = *map(len, heap.columns), len(heap.stock)
        self.table.face_down[:] = *heap.face_down, len(heap.stock)
        self.machine.call("begin")
        return run_search(self.machine, self.limits)

    def is_close_call(self):
        search = self.search
        line = search.depth if search.verdict == WON else 0
        return line < search.visited < _MOST_POSITIONS


def outcome_of(search):
    fired = {name: count for name in Uses.dtype.names if (count := getattr(search.uses, name))}
    return Outcome(VERDICT_NAMES[search.verdict], search.learned, fired)


def compare(heaps, baseline, limit=20_000):
    """Solve heaps of one rule set under each choice of limits, and ask the baseline.

    Returns the positions on which two verdicts clash, a tally of the baseline's verdicts, and for
    each rule the number of searches that it fired in and that the baseline bore out.
    """
    outcomes = [
        list(map(outcome_of, map(Solver(heaps[0].rules, limits).solve, heaps)))
        for limits in ({}, TINY_LIMITS, NO_PROBES)
    ]
    # The baseline's time goes where it could show a loss to be false.
    losses = [heap for heap, *found in zip(heaps, *outcomes, strict=True) if _has_loss(found)]
    known = dict(zip(losses, baseline.verdicts(losses, limit), strict=True))
    rest = [heap for heap in heaps if heap not in known]
    known |= zip(rest, baseline.verdicts(rest, 500), strict=True)
    clashes, tally, fired = [], Counter(), Counter()
    for heap, *found in zip(heaps, *outcomes, strict=True):
        expected = known[heap]
        if {"winnable", "unwinnable"} <= {expected, *(each.verdict for each in found)}:
            clashes.append(str(heap))
        tally[expected if found[0].verdict != "unknown" else "unknown"] += 1
        for each in found:
            if each.verdict == expected != "unknown":
                fired.update(each.uses.keys())
    return clashes, tally, fired


def close_heaps(rules, random, count, walk):
    return [heap for heap, _ in islice(close_calls(Solver(rules), random, walk), count)]


def close_games(rules, random, count):
    """Close calls from real deals: part of a win, and then moves at random."""
    heaps = {}
    while len(heaps) < count:
        start, line = winnable_deal(rules, random)
        games = [
            random_game(start.play(*line[:played]), random, 6)[0]
            for played in random.sample(range(10, 40), 4)
        ]
        solver = Solver(rules)
        for heap in (heap_of(position) for game in games for position in game):
            solver.solve(heap)
            if solver.is_close_call():
                heaps[heap] = None
    return list(heaps)[:count]


def second_pass_deals(rules, random, count):
    """In Wasp a heap that makes a space before the deal is won at once, but a whole deal is not."""
    solver, heaps = Solver(rules), []
    while len(heaps) < count:
        heap = heap_of(deal(random.randrange(1, 10**9), rules))
        if solver.solve(heap).uses.second_passes and solver.search.visited < 100:
            heaps.append(heap)
    return heaps


def heap_of(position):
    columns = tuple(bytes([*down, *up]) for down, up in position.columns)
    face_down = tuple(len(down) for down, _ in position.columns)
    return Heap(str(position.rules), columns, face_down, bytes(position.stock))


def close_calls(solver, random, walk):
    """Endless heaps, each with its outcome. At most `walk` of them in a row are related."""
    while True:
        pieces, stock = _pieces(solver.rules, random)
        face_down = [random.choice([0, 0, 0, 1, 2]) for _ in range(7)]
        seen, misses, height, sought = set(), 0, 0, random.choice(_REASONS_SOUGHT)
        while len(seen) < walk and misses < (_PATIENCE if seen else 10):
            trial, one, other = pieces.copy(), *random.choices(range(len(pieces)), k=2)
            trial[one], trial[other] = trial[other], trial[one]
            heap = _heap(solver.rules, trial, face_down, stock)
            misses += 1
            if not heap or heap in seen:
                continue
            solver.solve(heap)
            if solver.is_close_call():
                outcome, misses = outcome_of(solver.search), 0
                seen.add(heap)
                reached = 10 * len(outcome.uses) + min(outcome.reasons, sought)
                if reached >= height:
                    pieces, height = trial, reached
                yield heap, outcome


def _has_loss(outcomes):
    return any(each.verdict == "unwinnable" for each in outcomes)


def _pieces(rules, random):
    pieces = []
    for run in random.sample(_RUNS, 4 if "stay" in rules else random.choice([2, 3, 4, 4])):
        cuts = [0, *sorted(random.sample(range(1, 13), random.randrange(2, 10))), 13]
        pieces += [run[start:end] for start, end in pairwise(cuts)]
    random.shuffle(pieces)
    stock = b""
    if random.random() < 0.5:
        stock = bytes(piece[-1] for piece in pieces[:3])
        pieces[:3] = [piece[:-1] for piece in pieces[:3]]
    # Every column starts with a piece, since a space makes most heaps easy.
    columns = [pieces[column::7] for column in range(7)]
    return [piece for column in columns for piece in (_NEW_COLUMN, *column)][1:], stock


def _heap(rules, pieces, face_down, stock):
    """None if a run would have lifted."""
    columns = tuple(b"".join(pieces).split(_NEW_COLUMN))
    if "stay" not in rules and any(column[-13:] in _RUNS for column in columns):
        return None
    hidden = (min(down, len(pile[1:])) for down, pile in zip(face_down, columns, strict=True))
    return Heap(rules, columns, tuple(hidden), stock)
