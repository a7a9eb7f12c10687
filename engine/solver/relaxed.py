"""The relaxed game: an easier game that needs no search, and proves many losses.

In the relaxed game a card once exposed stays exposed, a space once made is never used up, and the
stock's cards can be played without being dealt. Whatever can happen in the real game can happen in
the relaxed one, so a card that never moves there never moves at all. For example:

    scorpion KS..TS 4S..AS / 5S 9S..6S / / / / / /    is unwinnable

The 4S needs the 5S, which only the 9S can expose by leaving. The 9S needs the TS, which only the 4S
can expose. Neither can go first, even in the relaxed game. The converse is false: see
`put_stock_in_reserve`.

The relaxed game changes no board. Its state is two sets: the cards that have `moved`, and the spots
that are `exposed`.
"""

from ..board.bits import (
    DECK,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    STOCK,
    Card,
    CardSet,
    SpotSet,
    lowest,
)
from ..board.board import Board, finished_runs
from ..jit import int64, kernel


@kernel
def stock_of(board: Board) -> CardSet:
    if not board.has_stock:
        return 0
    return 1 << board.stock[0] | 1 << board.stock[1] | 1 << board.stock[2]


@kernel
def put_stock_in_reserve(board: Board) -> None:
    """Let each stock card wait face up in a column of its own, which leaves no space behind.

    This game can free cards in any order that the real one can, whenever the deal comes. A stock
    card that lands on its home or in a space could move there; one that lands elsewhere only adds a
    cover and a link that riders may pass through. So what is lost here is lost in the real game. A
    win here proves nothing. For example:

        scorpion 5S / QS..TS / / 8S..6S 3S..AS / / / / 9S 4S KS    is unwinnable

    From the reserve the 9S would go on the TS and the 4S on the 5S, and win. But the only real move
    is the deal, which puts each on the other's home.
    """
    stock = stock_of(board)
    board.has_stock = False
    board.hidden &= ~stock
    board.face_up |= stock
    board.exposed |= stock


@kernel
def relaxed_builds(
    board: Board, moved: CardSet, exposed: SpotSet, parked: CardSet
) -> tuple[CardSet, SpotSet, CardSet]:
    """Make every build and lift of the relaxed game, and return the three sets as they then are.

    `parked` cards have been moved into spaces, and may yet go home.
    """
    while True:
        before = moved, parked
        face_up = (board.face_up | exposed) & (~moved | parked)
        ready = exposed >> 1 & face_up & NOT_KINGS & (~board.placed | parked)
        if not board.runs_stay:
            ready |= finished_runs((board.placed | moved) & ~parked, exposed) & face_up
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
def relaxed_movers(board: Board, exposed: SpotSet) -> CardSet:
    """The cards that leave their spots in the relaxed game, starting with these spots exposed."""
    moved = int64(0)
    while not (board.any_card_fills and exposed & FLOORS):
        moved, exposed, _ = relaxed_builds(board, moved, exposed, int64(0))
        kings = (board.face_up | exposed) & KINGS & ~moved & ~board.placed
        if not exposed & FLOORS or not (kings or board.any_card_fills):
            return moved
        moved |= kings
        while kings:
            exposed |= 1 << board.under[lowest(kings)]
            kings &= kings - 1
    return DECK  # One space that is never used up lets every card move.


@kernel
def carries_its_home(board: Board, card: Card, moved: CardSet) -> bool:
    """Whether the card's home is one of its passengers, and no card between them has `moved`."""
    load, home = board.carried[card], 1 << card + 1
    between = (load & ~board.carried[card + 1] | home) & ~(1 << card)
    return load & home != 0 and between & moved == 0


@kernel
def never_moving(board: Board) -> CardSet:
    """Cards that must move for a win and never can. If there are any, the game is lost."""
    return still_to_move(board, relaxed_movers(board, board.exposed | stock_of(board)))


@kernel
def still_to_move(board: Board, moved: CardSet) -> CardSet:
    """The cards that must move for a win, apart from those that have `moved`."""
    stuck = DECK & ~board.placed & ~moved
    kings = stuck & KINGS
    while kings:  # A face-down King on a floor is where it should be.
        king = lowest(kings)
        kings &= kings - 1
        if FLOOR <= board.under[king] < STOCK:
            stuck ^= 1 << king
    return stuck
