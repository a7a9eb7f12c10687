"""Columns written down the page, as they lie on the table. Each line is a row."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..._game.moves import COLUMNS
from ..._game.rules import STOCK_SIZE
from .faults import fault, remark
from .headings import STOCK, Place
from .lines import Line
from .piles import Piles, is_square
from .words import NO_BAR, Word


class Table(NamedTuple):
    piles: Piles
    is_staggered: bool  # Some card stands to the right of an empty place.
    notes: list[str]


def down(rows: list[Line], stock: Line | None, headings: list[Place]) -> Table:
    while len(rows) > 1 and not rows[-1].cards:
        rows = rows[:-1]
    _check_numbers(rows)
    notes = []
    if not stock and len(rows) > 2 and len(rows[-1].words) == len(rows[-1].cards) == STOCK_SIZE:
        is_stock = _ends_in_stock(rows)
        if is_stock or is_square(rows[:-1]):
            notes.append(remark("last_is_stock" if is_stock else "last_is_row"))
        if is_stock:
            rows, stock = rows[:-1], rows[-1]
    if is_square(rows):
        rows = [replace(row, words=row.cards) for row in rows]
        places = [_columns(headings)] * COLUMNS
    elif _has_cells(rows):
        places = _by_cell(rows, headings)
    else:
        places = _by_alignment(rows, headings)
        if any(len(row.words) < COLUMNS for row in rows):
            notes.append(remark("aligned"))
    piles = _stacked(rows, places)
    if stock and piles[STOCK]:
        raise fault("past_last_column", piles[STOCK][0].line, word=piles[STOCK][0].text)
    is_staggered = any(len(left) < len(right) for left, right in pairwise(piles[:STOCK]))
    return Table([*piles[:STOCK], stock.cards if stock else piles[STOCK]], is_staggered, notes)


def _check_numbers(rows: list[Line]) -> None:
    for above, row in pairwise(rows):
        if above.place is not None and row.place not in (None, above.place + 1):
            raise fault("row_out_of_order", row.number, row=row.place, above=above.place)


def _ends_in_stock(rows: list[Line]) -> bool:
    """Three cards under a table are the stock if set apart, or if nothing at all has marks."""
    before, above, last = rows[-3:]
    if last.label:
        return False
    marks = {_marks(word) for row in rows for word in row.cards}
    is_set_apart = last.number - above.number > above.number - before.number or bool(above.label)
    is_marked = bool(above.cards) and _marks(last.cards[-1]) != _marks(above.cards[-1])
    return is_set_apart or is_marked or (is_square(rows[:-1]) and len(marks) == 1)


def _marks(word: Word) -> str:
    return word.marks.strip(f"{NO_BAR}|") if word.is_named else "?"


def _has_cells(rows: list[Line]) -> bool:
    """Whether commas, tabs or bars part all the cards, so that empty cells can be counted."""
    pairs = [pair for row in rows for pair in pairwise(row.words)]
    return bool(pairs) and all(left.cell < right.cell for left, right in pairs)


def _columns(headings: list[Place]) -> list[int]:
    """Which column each one is, from left to right."""
    return [each.pile for each in headings if each.pile != STOCK] or list(range(COLUMNS))


def _by_cell(rows: list[Line], headings: list[Place]) -> list[list[int]]:
    """A card goes to the heading of its cell, and to the stock if that heads no column."""
    top, piles = rows[0], [heading.pile for heading in headings] or list(range(COLUMNS))
    is_in_cells = bool(headings) and all(a.cell < b.cell for a, b in pairwise(headings))
    heading_cells = [heading.cell for heading in headings] if is_in_cells else range(len(piles))
    columns = {cell: pile for cell, pile in zip(heading_cells, piles, strict=True) if pile != STOCK}
    if top.label:
        shift = -heading_cells[0]  # A row's cells are counted from the end of its label.
    else:
        is_ruled = top.text.lstrip(" ").startswith("|") and top.text.count("|") > COLUMNS
        shift = int(is_ruled and not is_in_cells)
    cells = [word.cell for row in rows for word in row.cards]
    if sum(cell > max(columns) + shift for cell in cells) not in (0, STOCK_SIZE):
        # The sheet has empty columns on its left.
        shift = max(shift, min(cells) - heading_cells[0])
    return [[columns.get(word.cell - shift, STOCK) for word in row.words] for row in rows]


def _by_alignment(rows: list[Line], headings: list[Place]) -> list[list[int]]:
    """A short row's cards go under those of the last full row, or else under the headings."""
    # In the top rows, seven cards may be six columns and the stock.
    has_seven = any(len(row.words) >= COLUMNS for row in rows[STOCK_SIZE:])
    guides, places = headings or _spaced_out(rows[0]), []
    for row in rows:
        piles = _in_order(row, headings)
        if len(row.words) > COLUMNS or (len(row.words) == COLUMNS and (has_seven or not guides)):
            guides = [Place(p, w.start, w.end, 0) for p, w in zip(piles, row.words, strict=True)]
        else:
            piles = _under(row, guides)
        places.append(piles)
    return places


def _in_order(row: Line, headings: list[Place]) -> list[int]:
    has_stock = len(row.words) > COLUMNS and len(headings) > COLUMNS
    piles = [heading.pile for heading in headings] if has_stock else _columns(headings)
    return (piles + [STOCK] * len(row.words))[: len(row.words)]


def _spaced_out(top: Line) -> list[Place]:
    """With no headings, the top row's gaps show the empty columns, if it is evenly spaced."""
    for edges in ([word.start for word in top.words], [word.end for word in top.words]):
        steps = [right - left for left, right in pairwise(edges)]
        pitch = min(steps, default=0)
        if pitch and all(step % pitch == 0 for step in steps):
            slots = [(edge - edges[0]) // pitch for edge in edges]
            margin = len(top.text) - len(top.text.lstrip(" ")) + 1 if top.label else 0
            skipped = max(0, min((top.words[0].start - margin) // pitch, STOCK - 1 - slots[-1]))
            return [
                Place(min(slot + skipped, STOCK), word.start, word.end, 0)
                for slot, word in zip(slots, top.words, strict=True)
            ]
    return []


def _under(row: Line, guides: list[Place]) -> list[int]:
    piles: list[int] = []
    for word in row.words:
        above = [each.pile for each in guides if each.start < word.end and word.start < each.end]
        if len(above) != 1 or above[0] in piles or "\t" in row.text:
            raise fault("under_no_column", row.number, word=word.text)
        piles += above
    return piles


def _stacked(rows: list[Line], places: list[list[int]]) -> Piles:
    piles: Piles = [[] for _ in range(STOCK + 1)]
    for index, (row, row_places) in enumerate(zip(rows, places, strict=True)):
        for word, pile in zip(row.words, row_places, strict=True):
            if word.card and pile != STOCK and len(piles[pile]) < index:
                raise fault("gap_above", row.number, word=word.text, column=pile + 1)
            if word.card:
                piles[pile].append(word)
    return piles
