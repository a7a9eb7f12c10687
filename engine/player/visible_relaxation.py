"""The relaxed game (see solver/relaxed.py) as a player can work it out from face-up cards."""

from ..board.bits import DECK, FLOOR, KINGS, NOT_KINGS, STOCK_SIZE, CardSet, SpotSet, count, lowest
from ..board.board import Board, end_of, finished_runs
from ..jit import int64, kernel
from ..solver.relaxed import carries_its_home, relaxed_movers

_FEW_UNSEEN = 4


@kernel
def visible_builds(board: Board, moved: CardSet, exposed: SpotSet) -> tuple[CardSet, SpotSet]:
    """Make the relaxed game's builds and lifts among face-up cards, and return the two sets."""
    while True:
        before = moved
        ready = (exposed & ~board.hidden) >> 1 & board.face_up & NOT_KINGS & ~board.placed
        ready |= _lifting(board, moved, exposed)
        ready &= board.face_up & ~moved
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            if KINGS >> card & 1 or not carries_its_home(board, card, moved):
                moved |= 1 << card
                exposed |= 1 << board.under[card]
        if moved == before:
            return moved, exposed


@kernel
def _lifting(board: Board, moved: CardSet, exposed: SpotSet) -> CardSet:
    return 0 if board.runs_stay else finished_runs(board.placed | moved, exposed & board.face_up)


@kernel
def with_luck(
    board: Board, moved: CardSet, exposed: SpotSet, cards: CardSet
) -> tuple[CardSet, SpotSet]:
    """Go on as if these cards had found their places, and the cards just dealt had left."""
    cards &= board.face_up & ~board.placed & ~moved
    moved |= cards
    while cards:
        exposed |= 1 << board.under[lowest(cards)]
        cards &= cards - 1
    for column in range(STOCK_SIZE):
        end = end_of(board, FLOOR + column)
        if board.hidden >> end & 1 and board.face_up >> board.under[end] & 1:
            exposed |= 1 << board.under[end]
    return visible_builds(board, moved, exposed)


@kernel
def is_visibly_lost(board: Board) -> bool:
    """Whether the game is lost wherever the hidden cards lie.

    It is if no card can ever turn over. In Scorpion it also is if some card cannot move even with
    the best luck: every King finds a space, and every hidden home turns up. For example:

        scorpion _KS _QS JS TS 4S..AS / 5S 9S..6S / / / / / /    is hopeless

    Luck would let the JS move, but it takes the TS along with the 4S still on it. So the 4S and the
    9S go on covering each other's homes.
    """
    if board.hidden and not board.has_stock and not _can_turn_a_card(board):
        return True
    if board.any_card_fills:
        return False
    lucky = board.hidden >> 1 | KINGS
    moved, _ = with_luck(board, int64(0), board.exposed, lucky)
    return bool(board.face_up & ~board.placed & ~moved)


@kernel
def _can_turn_a_card(board: Board) -> bool:
    # Until it first uncovers a hidden card, the relaxed game does not depend on which one that is.
    moved = relaxed_movers(board, board.exposed) & DECK
    while moved:
        if board.hidden >> board.under[lowest(moved)] & 1:
            return True
        moved &= moved - 1
    return False


@kernel
def has_unknown_cards(board: Board) -> bool:
    """Whether two or more cards are hidden. A single one is known, as the only card not in view."""
    return count(board.hidden) > 1


@kernel
def has_few_worlds(board: Board) -> bool:
    """Whether the solver can soon try every way that the unseen cards may lie."""
    return count(board.hidden) <= _FEW_UNSEEN
