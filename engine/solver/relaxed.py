"""The relaxed game, which proves dead ends.

In the relaxed game a card once exposed stays exposed, a space once made is never used up, and the
stock is to hand without covering anything. Whatever can happen in the real game can happen in the
relaxed one, so a card that never moves there never moves at all.
"""

from ..board.bits import DECK, FLOOR, FLOORS, KINGS, NOT_KINGS, STOCK, lowest
from ..board.board import Board, finished_runs
from ..jit import int64, kernel


@kernel
def stock_of(board: Board) -> int:
    if not board.has_stock:
        return 0
    cards: int = 1 << board.stock[0] | 1 << board.stock[1] | 1 << board.stock[2]
    return cards


@kernel
def put_stock_to_hand(board: Board) -> None:
    """Let each stock card wait face up in a column of its own, which leaves no space behind.

    This game can free cards in any order that the real one can, whenever the deal comes. A stock
    card that lands on its home or in a space could move there; one that lands elsewhere only adds a
    cover and a link that riders may pass through. So what is lost here is lost in the real game.
    """
    stock = stock_of(board)
    board.has_stock = False
    board.hidden &= ~stock
    board.up |= stock
    board.exposed |= stock


@kernel
def play_out(board: Board, moved: int, exposed: int, parked: int) -> tuple[int, int, int]:
    """Go on with every build and lift. `parked` cards wait in spaces, and may yet go home."""
    while True:
        before = moved, parked
        up = (board.up | exposed) & (~moved | parked)
        ready = exposed >> 1 & up & NOT_KINGS & (~board.placed | parked)
        if not board.runs_stay:
            ready |= finished_runs((board.placed | moved) & ~parked, exposed) & up
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            if KINGS >> card & 1 or not carries_its_home(board, card, moved):
                moved |= 1 << card
                parked &= ~(1 << card)
                exposed |= 1 << board.under[card]
        if before == (moved, parked):
            return moved, exposed, parked


@kernel
def movers(board: Board, exposed: int) -> int:
    """The cards that leave their spots in the relaxed game, starting with these spots exposed."""
    moved = int64(0)
    while not (board.any_card_fills and exposed & FLOORS):
        moved, exposed, _ = play_out(board, moved, exposed, int64(0))
        kings = (board.up | exposed) & KINGS & ~moved & ~board.placed
        if not exposed & FLOORS or not (kings or board.any_card_fills):
            return moved
        moved |= kings
        while kings:
            exposed |= 1 << board.under[lowest(kings)]
            kings &= kings - 1
    return DECK  # One space that is never used up lets every card move.


@kernel
def carries_its_home(board: Board, card: int, moved: int) -> bool:
    """Whether the home rides on this card, with none of `moved` to take it off."""
    load, home = board.carried[card], 1 << card + 1
    between = (load & ~board.carried[card + 1] | home) & ~(1 << card)
    return bool(load & home != 0 and between & moved == 0)


@kernel
def never_moving(board: Board) -> int:
    """Cards that must move for a win and never can. If there are any, the game is lost."""
    return left_behind(board, movers(board, board.exposed | stock_of(board)))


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
