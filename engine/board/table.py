"""Positions and moves as they enter and leave the engine: piles of cards, and columns."""

from typing import Annotated

from ..jit import int64, kernel
from ..structs import Array, Struct, UInt8
from .bits import COLUMNS, DECK, FLOOR, FOUNDATIONS, KINGS, STOCK, STOCK_SIZE, SUIT, CardSet, lowest
from .board import Board, cover_of, derive_fields, end_of, floor_of
from .move import DEAL, Move, card_of, move_of, spot_of

NO_CARD = 255


class Table(Struct):
    """A position as piles of cards. The piles are the columns, and then the stock."""

    cards: Annotated[Array[UInt8], 52]  # pile after pile, with NO_CARD for a card that is not known
    sizes: Annotated[Array[UInt8], COLUMNS + 1]
    face_down: Annotated[Array[UInt8], COLUMNS + 1]
    any_card_fills: bool
    deal_when_stuck: bool
    runs_stay: bool


class WrittenMove(Struct):
    card: UInt8  # NO_CARD for the deal
    column: UInt8  # counted from 0


@kernel
def lay_out(board: Board, table: Table) -> None:
    """Pack a table into a board. The unseen cards, in deck order, stand in for unknown ones."""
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
    derive_fields(board)


@kernel
def _unseen(table: Table) -> CardSet:
    """The cards that may be face down, as `View.unseen_cards` gives them.

    If the table is short of cards, the first suits that show no card are taken to have lifted.
    """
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
def conceal(view: Board, board: Board, table: Table) -> None:
    """Make `view` what a player sees of the board. `table` is scratch memory.

    The view is built from a table that names no hidden card, so nothing worked out from it can
    depend on where those really lie.
    """
    index = 0
    for column in range(COLUMNS):
        spot, first, face_down = FLOOR + column, index, 0
        while not board.exposed >> spot & 1:
            spot = cover_of(board, spot)
            face_down += board.hidden >> spot & 1
            table.cards[index] = NO_CARD if board.hidden >> spot & 1 else spot
            index += 1
        table.sizes[column], table.face_down[column] = index - first, face_down
    table.sizes[COLUMNS] = table.face_down[COLUMNS] = STOCK_SIZE * board.has_stock
    for row in range(table.sizes[COLUMNS]):
        table.cards[index + row] = NO_CARD
    table.any_card_fills, table.runs_stay = board.any_card_fills, board.runs_stay
    table.deal_when_stuck = board.deal_when_stuck
    lay_out(view, table)


@kernel
def read_move(board: Board, written: WrittenMove) -> Move:
    if written.card == NO_CARD:
        return DEAL
    return move_of(int64(written.card), end_of(board, FLOOR + written.column))


@kernel
def write_move(written: WrittenMove, board: Board, move: Move) -> None:
    written.card = NO_CARD if move == DEAL else card_of(move)
    written.column = 0 if move == DEAL else floor_of(board, spot_of(move)) - FLOOR
