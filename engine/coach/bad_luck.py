"""The hidden card that made a sound move lose.

It is one that saves the move by changing places with another hidden card. Of those, a player most
easily sees the part of a card that the cause names, and then of the one that the move turns up.
Otherwise it is the card with the most such swaps.
"""

from ..board.bits import FLOOR, STOCK, STOCK_SIZE, Card, CardSet, lowest
from ..board.board import Board, derive_fields, floor_of, play
from ..board.move import DEAL, Move, card_of
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import WON, Search
from ..statements import Code, Statement, set_statement, set_statement_about
from ..structs import List, Struct, append, append_slot

_POSITIONS_FOR_A_SWAP = 300
_LEAD = 52  # This is more than any number of saving swaps.


class Swaps(Struct):
    board: Board  # the position with two hidden cards swapped


@kernel
def name_unlucky_card(
    reason: List[Statement],
    before: Board,
    played: Move,
    suspects: CardSet,
    swaps: Swaps,
    search: Search,
) -> None:
    """Add one statement. The cause names the `suspects`."""
    turned = 1 << int64(before.under[card_of(played)]) & before.hidden if played != DEAL else 0
    unlucky, most, cards = int64(0), 0, before.hidden
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        score = _count_saving_swaps(before, played, card, swaps, search)
        if score:
            score += _LEAD * (2 * (suspects >> card & 1) + (turned >> card & 1))
        if score > most:
            unlucky, most = card, score
    if not most:
        set_statement(append_slot(reason), Code.FINDING_LAY_BADLY)
    elif turned >> unlucky & 1:
        set_statement_about(append_slot(reason), Code.FINDING_TURNED_UP, (unlucky,))
    else:
        _say_where(append_slot(reason), before, unlucky)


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
def _say_where(statement: Statement, board: Board, card: Card) -> None:
    if board.under[card] == STOCK:
        set_statement_about(statement, Code.FINDING_LAY_IN_STOCK, (card,))
        for column in range(STOCK_SIZE):
            if board.stock[column] == card:
                append(statement.numbers, column + 1)
        return
    set_statement_about(statement, Code.FINDING_LAY_FACE_DOWN, (card,))
    append(statement.numbers, floor_of(board, card) - FLOOR + 1)
