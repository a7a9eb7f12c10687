"""Writes a question into the arena."""

from collections.abc import Collection, Sequence

from .._game.moves import Move
from .._game.rules import STOCK_SIZE, Position, View
from .machine import Machine, this_threads_machine
from .manifest import MANIFEST, Record

_NO_CARD: int = MANIFEST["noCard"]


def put(
    table: Position | View,
    positions: int = 0,
    moves: Sequence[Move] = (),
    parts: Collection[str] = (),
) -> Machine:
    """This thread's machine, with the question begun and the last one forgotten."""
    machine = this_threads_machine()
    question = machine.arena.question
    write_table(question.game.table, table)
    question.game.moves.length = len(moves)
    for index, move in enumerate(moves):
        question.game.moves.items[index] = (_NO_CARD if move.card is None else move.card, move.to)
    question.positions = positions
    question.parts[:] = [part in parts for part in MANIFEST["parts"]]
    machine.call("begin")
    return machine


def write_table(record: Record, table: Position | View) -> None:
    piles: list[tuple[tuple[int, ...], tuple[int, ...]]]
    if isinstance(table, View):
        piles = [((_NO_CARD,) * down, up) for down, up in table.columns]
        piles.append(((_NO_CARD,) * STOCK_SIZE * table.has_stock, ()))
    else:
        piles = [*table.columns, (table.stock, ())]
    cards = [card for down, up in piles for card in down + up]
    record.cards[: len(cards)] = cards
    record.sizes[:] = [len(down) + len(up) for down, up in piles]
    record.face_down[:] = [len(down) for down, _ in piles]
    record.any_card_fills = table.rules.any_card_fills
    record.deal_when_stuck = table.rules.deal_when_stuck
    record.runs_stay = table.rules.runs_stay


def write_deal_number(deals: Record, number: int) -> None:
    deals.number[:] = [number >> shift & 0xFFFFFFFF for shift in (0, 32, 64)]
