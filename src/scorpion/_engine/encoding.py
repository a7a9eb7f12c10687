"""Writes a question into the arena, and lets the engine work on it."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Sequence

import numba
import numpy as np

from engine import entries
from engine.arena import ARENA
from engine.board.table import NO_CARD
from engine.coach.review import PARTS
from engine.jit import Record

from .._game.moves import Move
from .._game.rules import STOCK_SIZE, Position, View

# Between slices Python looks at the clock, and hears Ctrl+C.
_SLICE = 50_000


class _Arena:
    """Stands in for the record, which NumPy would describe field by field at each call."""

    _numba_type_ = numba.from_dtype(ARENA)

    def __init__(self) -> None:
        self.data = np.zeros(ARENA.itemsize, np.uint8)  # Numba takes a record's memory from here.
        self._record = self.data.view(ARENA)[0]

    def __getitem__(self, field: str) -> Record:
        return self._record[field]


class _Arenas(threading.local):
    """One for each thread. Pages of memory that a search never reaches cost nothing."""

    def __init__(self) -> None:
        self.mine = _Arena()


_arenas = _Arenas()


def put(
    table: Position | View,
    positions: int = 0,
    moves: Sequence[Move] = (),
    parts: Iterable[str] = (),
    dealt_winnable: bool = False,
) -> Record:
    """This thread's arena, with the question in it and the last one forgotten."""
    arena = _arenas.mine
    question = arena["question"]
    write_table(question["game"]["table"], table)
    written = question["game"]["moves"]
    written["length"] = len(moves)
    if moves:
        written["items"][: len(moves)] = [
            (NO_CARD if move.card is None else move.card, move.to) for move in moves
        ]
    question["positions"], question["parts"] = positions, [part in parts for part in PARTS]
    question["dealt_winnable"] = dealt_winnable
    entries.begin(arena)
    return arena


def work_on(arena: Record, entry: Callable[[Record, int], bool], seconds: float = math.inf) -> bool:
    """False if the time ran out before the answer came."""
    deadline = time.perf_counter() + seconds
    while not entry(arena, _SLICE):
        if time.perf_counter() > deadline:
            return False
    return True


def write_table(record: Record, table: Position | View) -> None:
    piles: list[tuple[Sequence[int], Sequence[int]]]
    if isinstance(table, View):
        piles = [([NO_CARD] * down, up) for down, up in table.columns]
        piles.append(([NO_CARD] * STOCK_SIZE * table.has_stock, ()))
    else:
        piles = [*table.columns, (table.stock, ())]
    cards = bytes(card for pile in piles for part in pile for card in part)
    record["cards"][: len(cards)] = memoryview(cards)
    record["sizes"] = [len(down) + len(up) for down, up in piles]
    record["face_down"] = [len(down) for down, _ in piles]
    record["any_card_fills"] = table.rules.any_card_fills
    record["deal_when_stuck"] = table.rules.deal_when_stuck
    record["runs_stay"] = table.rules.runs_stay
