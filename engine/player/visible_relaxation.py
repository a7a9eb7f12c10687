"""The relaxed game as a player can work it out, from the face-up cards alone."""

from ..board.bits import DECK, FLOOR, KINGS, NOT_KINGS, count, lowest
from ..board.board import Board, end_of, finished_runs
from ..jit import int64, kernel
from ..solver.relaxed import carries_its_home, movers

_FEW_UNSEEN = 4


@kernel
def play_in_sight(board: Board, moved: int, exposed: int) -> tuple[int, int]:
    """The relaxed game's builds and lifts, among face-up cards alone."""
    while True:
        before = moved
        ready = (exposed & ~board.hidden) >> 1 & board.up & NOT_KINGS & ~board.placed
        ready |= _lifting(board, moved, exposed)
        ready &= board.up & ~moved
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            if KINGS >> card & 1 or not carries_its_home(board, card, moved):
                moved |= 1 << card
                exposed |= 1 << board.under[card]
        if moved == before:
            return moved, exposed


@kernel
def _lifting(board: Board, moved: int, exposed: int) -> int:
    return 0 if board.runs_stay else finished_runs(board.placed | moved, exposed & board.up)


@kernel
def with_luck(board: Board, moved: int, exposed: int, cards: int) -> tuple[int, int]:
    """Go on as if these cards had found their places, and every hidden card had left."""
    cards &= board.up & ~board.placed & ~moved
    moved |= cards
    while cards:
        exposed |= 1 << board.under[lowest(cards)]
        cards &= cards - 1
    for column in range(3):
        end = end_of(board, FLOOR + column)
        if board.hidden >> end & 1 and board.up >> board.under[end] & 1:
            exposed |= 1 << board.under[end]
    return play_in_sight(board, moved, exposed)


@kernel
def is_plainly_lost(board: Board) -> bool:
    """Whether the game is lost wherever the hidden cards lie."""
    if board.hidden and not board.has_stock and not _can_turn_a_card(board):
        return True
    if board.any_card_fills:
        return False
    lucky = board.hidden >> 1 | KINGS
    moved, _ = with_luck(board, int64(0), board.exposed, lucky)
    return bool(board.up & ~board.placed & ~moved)


@kernel
def _can_turn_a_card(board: Board) -> bool:
    # Until it first uncovers a hidden card, the relaxed game does not depend on which one that is.
    moved = movers(board, board.exposed) & DECK
    while moved:
        if board.hidden >> board.under[lowest(moved)] & 1:
            return True
        moved &= moved - 1
    return False


@kernel
def has_secrets(board: Board) -> bool:
    """One unseen card is no secret, and with no secrets a solver is not peeking."""
    return bool(count(board.hidden) > 1)


@kernel
def has_few_worlds(board: Board) -> bool:
    """Whether the solver can soon try every way that the unseen cards may lie."""
    return bool(count(board.hidden) <= _FEW_UNSEEN)
