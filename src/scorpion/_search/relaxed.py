"""The relaxed game, which proves dead ends and safe moves.

In the relaxed game a card once exposed stays exposed, a space once made is never used up, and the
stock is to hand without covering anything. Whatever can happen in the real game can happen in the
relaxed one, so a card that never moves there never moves at all.
"""

from .bits import DECK, KINGS, NOT_KINGS, SUIT, lowest, wide
from .board import FLOOR, FLOORS, STOCK, Board, finished_runs
from .jit import kernel


@kernel
def stock_of(board: Board) -> int:
    if not board.has_stock:
        return 0
    cards: int = 1 << board.stock[0] | 1 << board.stock[1] | 1 << board.stock[2]
    return cards


@kernel
def relax(board: Board, frozen: int, spaces: int) -> tuple[int, int]:
    """The cards that leave their spots, and the spots exposed, when `frozen` cards stay put.

    Only the floors in `spaces` may be filled.
    """
    exposed, moved = board.exposed | stock_of(board), wide(0)
    free = ~board.placed & ~frozen & DECK
    fillers = free if board.any_card_fills else free & KINGS
    while True:
        up = (board.up | exposed) & ~moved
        ready = exposed >> 1 & up & free & NOT_KINGS
        into_space = up & fillers if exposed & spaces else 0
        into_space |= _lifting(board, moved, exposed)
        ready |= into_space
        before = moved
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            if into_space >> card & 1 or not carries_its_home(board, card, moved):
                moved |= 1 << card
                exposed |= 1 << board.under[card]
        if moved == before:
            return moved, exposed


@kernel
def _lifting(board: Board, moved: int, exposed: int) -> int:
    if board.runs_stay:
        return 0
    kings: int = finished_runs(board.placed | moved, exposed) & ~moved
    return kings


@kernel
def carries_its_home(board: Board, card: int, moved: int) -> bool:
    """Whether the home rides on this card, with none of `moved` to take it off."""
    load, home = board.carried[card], 1 << card + 1
    between = (load & ~board.carried[card + 1] | home) & ~(1 << card)
    return bool(load & home != 0 and between & moved == 0)


@kernel
def never_moving(board: Board) -> int:
    """Cards that must move for a win and never can. If there are any, the game is lost."""
    moved, exposed = relax(board, wide(0), wide(FLOORS))
    if board.any_card_fills and exposed & FLOORS:
        return 0
    return left_behind(board, moved)


@kernel
def left_behind(board: Board, moved: int) -> int:
    """The cards that a win needs moved, other than these."""
    stuck: int = DECK & ~board.placed & ~moved
    kings = stuck & KINGS
    while kings:  # A face-down King on a floor is where it should be.
        king = lowest(kings)
        kings &= kings - 1
        if FLOOR <= board.under[king] < STOCK:
            stuck ^= 1 << king
    return stuck


@kernel
def is_safe(board: Board, card: int) -> bool:
    """Whether this legal build can be played now without losing any win. The stock must be dealt.

    Every win plays it sooner or later. Playing it first changes one thing for the moves before it:
    the card's column and its home's column are joined. That refuses a move only if the move would
    have put the home on top of the card. If no moves of the other cards can do that, nothing is lost.
    """
    home = card + 1
    if _on_a_finished_stem(board, home):
        return True
    moved, exposed = relax(board, 1 << card, wide(FLOORS))
    if board.any_card_fills and exposed & FLOORS:
        moved = DECK & ~board.placed
    return not _may_come_to_lie_on(board, home, card, moved)


@kernel
def _on_a_finished_stem(board: Board, card: int) -> bool:
    to_the_king = (SUIT << card // 13 * 13) >> card << card
    return bool(board.placed & to_the_king == to_the_king)


@kernel
def _may_come_to_lie_on(board: Board, start: int, goal: int, moved: int) -> bool:
    """Follow every spot that a card has now or may move to, downwards from `start`."""
    seen = waiting = 1 << start
    while waiting and not seen >> goal & 1:
        card = lowest(waiting)
        spots = (1 << board.under[card] | (moved & NOT_KINGS & 1 << card) << 1) & DECK
        waiting = waiting & (waiting - 1) | spots & ~seen
        seen |= spots
    return bool(seen >> goal & 1)
