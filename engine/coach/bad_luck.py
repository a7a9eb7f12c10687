"""The hidden card that made a sound move lose.

It is one that saves the move by changing places with another hidden card. A player most easily sees
the harm of a card that has a part in the cause, then of the one that the move turns up, and then of
one that can no longer be reached, above all if a face-up card is waiting for it. Among equals, it
is the card with the most such swaps.
"""

from ..board.bits import FLOOR, NOT_KINGS, STOCK, STOCK_SIZE, Card, lowest
from ..board.board import Board, derive_fields, floor_of, play
from ..board.move import DEAL, Move, card_of
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import WON, Search
from ..statements import Code, Statement, set_statement, set_statement_about
from ..structs import List, Struct, append, append_slot
from .blocking_proof import out_of_reach
from .loss import Loss

_POSITIONS_FOR_A_SWAP = 300
_LEAD = 52  # This is more than any number of saving swaps.


class Swaps(Struct):
    board: Board  # the position with two hidden cards swapped


@kernel
def name_unlucky_card(reason: List[Statement], loss: Loss, swaps: Swaps, search: Search) -> None:
    """Add one statement."""
    before, played, unreachable = (
        loss.before,
        loss.played,
        out_of_reach(loss.after, loss.reachability),
    )
    turned = 1 << int64(before.under[card_of(played)]) & before.hidden if played != DEAL else 0
    awaited = unreachable & (before.face_up & NOT_KINGS) << 1
    unlucky, most, cards = int64(0), 0, before.hidden
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        score = _count_saving_swaps(before, played, card, swaps, search)
        if score:
            plainness = 6 * (loss.suspects >> card & 1) + 3 * (turned >> card & 1)
            score += _LEAD * (plainness + (unreachable >> card & 1) + (awaited >> card & 1))
        if score > most:
            unlucky, most = card, score
    if not most:
        set_statement(append_slot(reason), Code.FINDING_LAY_BADLY)
    elif turned >> unlucky & 1:
        set_statement_about(append_slot(reason), Code.FINDING_TURNED_UP, (unlucky,))
    else:
        _say_where(append_slot(reason), before, unlucky, unreachable >> unlucky & 1 == 1)


@kernel
def _count_saving_swaps(
    before: Board, played: Move, card: Card, swaps: Swaps, search: Search
) -> int:
    wins, others = 0, before.hidden & ~(1 << card)
    while others:
        swaps.board = before
        _swap(swaps.board, card, lowest(others))
        others &= others - 1
        play(swaps.board, played)
        wins += search_briefly(search, swaps.board, int64(_POSITIONS_FOR_A_SWAP)) == WON
    return wins


@kernel
def _swap(board: Board, one: Card, other: Card) -> None:
    board.under[one], board.under[other] = board.under[other], board.under[one]
    for card in range(52):
        if board.under[card] == one or board.under[card] == other:
            board.under[card] ^= one ^ other
    for column in range(STOCK_SIZE):
        if board.stock[column] == one or board.stock[column] == other:
            board.stock[column] ^= one ^ other
    derive_fields(board)


@kernel
def _say_where(statement: Statement, board: Board, card: Card, is_out_of_reach: bool) -> None:
    if board.under[card] == STOCK:
        set_statement_about(statement, Code.FINDING_LAY_IN_STOCK, (card,))
        for column in range(STOCK_SIZE):
            if board.stock[column] == card:
                append(statement.numbers, column + 1)
        return
    code = Code.FINDING_LAY_OUT_OF_REACH if is_out_of_reach else Code.FINDING_LAY_FACE_DOWN
    set_statement_about(statement, code, (card,))
    append(statement.numbers, floor_of(board, card) - FLOOR + 1)
