"""The table of positions that a search has seen.

It starts small, so a short search clears little, and doubles up to its limit. Once full it
forgets old positions, which costs time but never a win.
"""

from ..jit import kernel
from .records import Search

FIRST_SIZE = 256
BUCKET = 8


@kernel
def clear(search: Search) -> None:
    search.slots, search.noted = FIRST_SIZE, 0
    for slot in range(FIRST_SIZE):
        search.seen[slot] = 0


@kernel
def is_new(search: Search, key: int) -> bool:
    """Whether this key is new. It is noted either way."""
    free = first = key >> 20 & search.slots - 1
    for probe in range(BUCKET):
        if search.seen[first ^ probe] == key:
            return False
        if search.seen[first ^ probe] == 0:
            free = first ^ probe
    search.seen[free] = key
    search.noted += 1
    if 3 * search.noted > search.slots and search.slots < search.limits.slots:
        _double(search)
    return True


@kernel
def forget(search: Search, key: int) -> None:
    first = key >> 20 & search.slots - 1
    for probe in range(BUCKET):
        if search.seen[first ^ probe] == key:
            search.seen[first ^ probe] = 0
            search.noted -= 1


@kernel
def _double(search: Search) -> None:
    size = search.slots
    for slot in range(size):
        key = search.seen[slot]
        moves_up = key >> 20 & size != 0
        search.seen[slot + size] = key if moves_up else 0
        search.seen[slot] = 0 if moves_up else key
    search.slots = 2 * size
