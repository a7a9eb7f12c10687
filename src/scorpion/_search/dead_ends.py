"""A costlier proof that a position is lost. It adds two things to the relaxed game.

Order: a card waits for certain others, so by the time it moves they lie on their homes. If every
way down from its own home then leads through the card itself, the home rides on it, and it is stuck.

Counting: each King that moves uses up a space.
"""

from .bits import DECK, KINGS, NOT_KINGS, count, lowest, wide
from .board import FLOOR, FLOORS, Array, Board, finished_runs
from .jit import kernel
from .relaxed import left_behind


@kernel
def is_knotted(board: Board, must: Array) -> bool:
    if board.has_stock:
        return False
    for spot in range(FLOOR):
        must[spot] = 0
    moved, exposed = _relax_in_order(board, must, wide(0), board.exposed, wide(0))
    if board.any_card_fills and exposed & FLOORS:
        return False
    kings = KINGS & ~board.placed
    # Try each set of Kings that the spaces allow, smaller sets first.
    reached, chosen = 1, 0
    while True:
        index = _index_of(chosen)
        if reached >> index & 1:
            now_moved, now_exposed = _relax_in_order(board, must, moved, exposed, chosen)
            if not left_behind(board, now_moved):
                return False
            if count(now_exposed & FLOORS) > count(chosen):
                waiting = kings & ~chosen & (board.up | now_exposed)
                while waiting:
                    reached |= 1 << _index_of(chosen | waiting & -waiting)
                    waiting &= waiting - 1
        chosen = (chosen - kings) & kings
        if not chosen:
            return True


@kernel
def _index_of(kings: int) -> int:
    return (kings >> 12 | kings >> 24 | kings >> 36 | kings >> 48) & 15


@kernel
def _relax_in_order(
    board: Board, must: Array, moved: int, exposed: int, kings: int
) -> tuple[int, int]:
    """Go on with the relaxed game, in which only `kings` take spaces.

    `must[spot]` comes to hold the cards that have to move before that spot is exposed.
    """
    while True:
        before = moved
        up = (board.up | exposed) & ~moved
        ready = exposed >> 1 & up & ~board.placed & NOT_KINGS | up & kings
        if not board.runs_stay:
            ready |= finished_runs(board.placed | moved, exposed) & ~moved
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            earlier = must[card] if board.hidden >> card & 1 else 0
            if NOT_KINGS >> card & 1:
                earlier |= must[card + 1]
                if not _home_may_be_clear(board, card, earlier, moved):
                    continue
            moved |= 1 << card
            exposed |= 1 << board.under[card]
            must[board.under[card]] = earlier | 1 << card
        if moved == before:
            return moved, exposed


@kernel
def _home_may_be_clear(board: Board, card: int, surely_moved: int, maybe_moved: int) -> bool:
    """Whether some way leads from the home down to a floor without passing the card."""
    waiting = 1 << card + 1
    seen = waiting | 1 << card
    while waiting:
        other = lowest(waiting)
        this = 1 << other
        if maybe_moved & KINGS & this:
            return True
        spots = (maybe_moved & this) << 1 | (0 if surely_moved & this else 1 << board.under[other])
        if spots & ~DECK:
            return True
        waiting = waiting ^ this | spots & ~seen
        seen |= spots
    return False
