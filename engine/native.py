"""Arenas for tools that run kernels natively: training, mining and the tests of single kernels.

Numba compiles each `@entry` anew in each process, so anything that can should ask engine.wasm.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from scorpion import Move, Position
from scorpion._engine.encoding import put
from scorpion._game.rules import View

from . import entries
from .arena import ARENA

_MEMORY = np.zeros(ARENA.itemsize, np.uint8)


def arena_for(
    table: Position | View,
    positions: int = 0,
    moves: Sequence[Move] = (),
    parts: Collection[str] = (),
) -> Any:
    """The one native arena, with this question begun and the last one forgotten."""
    question = bytes(put(table, positions, moves, parts).arena.question)
    start = ARENA.fields["question"][1]
    _MEMORY[start : start + len(question)] = np.frombuffer(question, np.uint8)
    arena = _MEMORY.view(ARENA)[0]
    entries.begin(arena)
    return arena
