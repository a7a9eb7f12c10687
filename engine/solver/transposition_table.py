"""The transposition table: the Zobrist keys of the positions that a search has visited.

It starts small, so that a short search has little to clear, and doubles up to its limit. A key that
finds its bucket full replaces another. That position may then be searched again, which costs time
but never a win.
"""

from ..jit import kernel
from .records import Search

FIRST_SIZE = 256
BUCKET = 8


@kernel
def clear_transpositions(search: Search) -> None:
    search.slots, search.stored = FIRST_SIZE, 0
    for slot in range(FIRST_SIZE):
        search.transpositions[slot] = 0


@kernel
def insert_if_new(search: Search, key: int) -> bool:
    """Store a key, and return whether it was new."""
    free = first = key >> 20 & search.slots - 1
    for probe in range(BUCKET):
        if search.transpositions[first ^ probe] == key:
            return False
        if search.transpositions[first ^ probe] == 0:
            free = first ^ probe
    search.transpositions[free] = key
    search.stored += 1
    if 3 * search.stored > search.slots and search.slots < search.limits.slots:
        _double(search)
    return True


@kernel
def remove_key(search: Search, key: int) -> None:
    first = key >> 20 & search.slots - 1
    for probe in range(BUCKET):
        if search.transpositions[first ^ probe] == key:
            search.transpositions[first ^ probe] = 0
            search.stored -= 1


@kernel
def _double(search: Search) -> None:
    """Double the table. One more bit of each key then counts, and says which half it belongs in."""
    size = search.slots
    for slot in range(size):
        key = search.transpositions[slot]
        moves_up = key >> 20 & size != 0
        search.transpositions[slot + size] = key if moves_up else 0
        search.transpositions[slot] = 0 if moves_up else key
    search.slots = 2 * size
