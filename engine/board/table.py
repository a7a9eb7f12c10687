"""Positions and moves as they enter and leave the engine: piles of cards, and columns."""

import numpy as np

from ..jit import Record, int64, kernel, record
from .bits import DECK, FLOOR, FOUNDATIONS, KINGS, STOCK, SUIT, lowest
from .board import Board, cover_of, end_of, floor_of, set_up
from .move import DEAL, card_of, move_of, spot_of

NO_CARD = 255
COLUMNS = 7
TABLE = record(
    cards=(np.uint8, 52),  # the columns and then the stock; NO_CARD for one that is not known
    sizes=(np.uint8, COLUMNS + 1),
    face_down=(np.uint8, COLUMNS + 1),
    any_card_fills=np.bool_,
    deal_when_stuck=np.bool_,
    runs_stay=np.bool_,
)
WRITTEN_MOVE = record(card=np.uint8, column=np.uint8)  # The deal has NO_CARD.


@kernel
def lay_out(board: Board, table: Record) -> None:
    """Make this table the board. The unseen cards stand in for unknown ones, in deck order."""
    for card in range(52):
        board.under[card] = FOUNDATIONS if KINGS >> card & 1 else card + 1
    board.hidden = board.stock[0] = board.stock[1] = board.stock[2] = 0
    unseen, index = _unseen(table), 0
    for pile in range(COLUMNS + 1):
        spot = FLOOR + pile
        for row in range(table.sizes[pile]):
            card = int64(table.cards[index])
            if card == NO_CARD:
                card = lowest(unseen)
                unseen &= unseen - 1
            board.hidden |= (row < table.face_down[pile]) << card
            if pile == COLUMNS:
                board.stock[row], spot = card, STOCK
            board.under[card], spot, index = spot, card, index + 1
    board.has_stock = table.sizes[COLUMNS] > 0
    board.any_card_fills, board.runs_stay = table.any_card_fills, table.runs_stay
    board.deal_when_stuck = table.deal_when_stuck
    set_up(board)


@kernel
def _unseen(table: Record) -> int:
    """As `View.unseen_cards`: of the suits that are out of sight, the first have lifted."""
    total, unseen = 0, DECK
    for pile in range(COLUMNS + 1):
        total += table.sizes[pile]
    for index in range(total):
        if table.cards[index] != NO_CARD:
            unseen &= ~(1 << table.cards[index])
    for ace in range(0, 52, 13):
        if total < 52 and unseen >> ace & SUIT == SUIT:
            unseen ^= SUIT << ace
            total += 13
    return unseen


@kernel
def conceal(view: Board, board: Board, table: Record) -> None:
    """Make `view` what a player sees of the board, by way of a table without its hidden cards."""
    index = 0
    for column in range(COLUMNS):
        spot, first, face_down = FLOOR + column, index, 0
        while not board.exposed >> spot & 1:
            spot = cover_of(board, spot)
            face_down += board.hidden >> spot & 1
            table.cards[index] = NO_CARD if board.hidden >> spot & 1 else spot
            index += 1
        table.sizes[column], table.face_down[column] = index - first, face_down
    table.sizes[COLUMNS] = table.face_down[COLUMNS] = 3 * board.has_stock
    for row in range(table.sizes[COLUMNS]):
        table.cards[index + row] = NO_CARD
    table.any_card_fills, table.runs_stay = board.any_card_fills, board.runs_stay
    table.deal_when_stuck = board.deal_when_stuck
    lay_out(view, table)


@kernel
def read_move(board: Board, written: Record) -> int:
    if written.card == NO_CARD:
        return DEAL
    return move_of(int64(written.card), end_of(board, FLOOR + written.column))


@kernel
def write_move(written: Record, board: Board, move: int) -> None:
    written.card = NO_CARD if move == DEAL else card_of(move)
    written.column = 0 if move == DEAL else floor_of(board, spot_of(move)) - FLOOR
