"""Hands a position to natively compiled kernels, for the scripts that have kernels of their own."""

import numpy as np

from scorpion import Position


def write_table(table: np.void, position: Position) -> None:
    """Fill in a `Table` of engine/board/table.py."""
    piles = [*position.columns, (position.stock, ())]
    cards = [card for down, up in piles for card in (*down, *up)]
    table["cards"][: len(cards)] = cards
    table["sizes"] = [len(down) + len(up) for down, up in piles]
    table["face_down"] = [len(down) for down, _ in piles]
    for rule in "any_card_fills", "deal_when_stuck", "runs_stay":
        table[rule] = getattr(position.rules, rule)
