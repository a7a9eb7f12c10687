"""Piles written across the page. Which line is which: by its label, or by its place."""

from dataclasses import replace

from ..._game.moves import COLUMNS
from ..._game.rules import STOCK_SIZE, UNKNOWN
from .faults import excerpt, fault
from .headings import STOCK
from .lines import Line, labelled
from .words import BLANK, UNDERSCORE, Word, cards_in

Piles = list[list[Word]]


def between_slashes(lines: list[Line]) -> list[Line]:
    """A line for each pile of a whole position, which a mail program may have wrapped anywhere."""
    piles: list[Line] = []
    for line in lines:
        first, *others = (labelled(line.number, part) for part in line.text.split("/"))
        if piles and piles[-1].words and not first.label:
            piles[-1].words += first.words
        elif piles and piles[-1].words:
            piles.append(first)
        else:
            piles[-1:] = [first]
        piles += others
    if not piles[-1].label:
        piles[-1].label = "stock"
    return piles


def split_stock(lines: list[Line]) -> tuple[list[Line], Line | None]:
    """The other lines, and the stock if its label or its marks make it plain."""
    stocks = [index for index, line in enumerate(lines) if line.label == "stock"]
    if len(stocks) > 1:
        raise fault("stock_twice", lines[stocks[1]].number, other=lines[stocks[0]].number)
    if stocks:
        return _with_cards_below(lines, stocks[0])
    first, last = lines[0], lines[-1]
    if _could_be_stock(last) and _is_hidden(last.cards[-1]):
        return lines[:-1], last
    if _could_be_stock(first) and (first.cards[-1].card == UNKNOWN or is_square(lines[1:])):
        return lines[1:], first
    return lines, None


def is_square(lines: list[Line]) -> bool:
    return [len(line.cards) for line in lines] == [COLUMNS] * COLUMNS


def across(lines: list[Line], stock: Line | None) -> Piles:
    """The seven columns and the stock, where each line is one of them."""
    lines = _joined(lines)
    if all(line.place is None for line in lines):
        lines = _with_spaces(lines, stock)
    placed = {STOCK: stock} if stock else {}
    first = 0 if any(line.place == 0 for line in lines) else 1
    index = -1
    for line in lines:
        index = index + 1 if line.place is None else line.place - first
        if line.place is None and (index in placed or index > STOCK):
            raise fault("pile_too_many", line.number)
        if index > STOCK or (index == STOCK and stock):
            raise fault("no_such_column", line.number, column=line.place)
        if index in placed:
            raise fault("column_twice", line.number, column=line.place, other=placed[index].number)
        placed[index] = line
    return [_cards_of(placed[index]) if index in placed else [] for index in range(STOCK + 1)]


def _could_be_stock(line: Line) -> bool:
    return not line.label and len(line.words) == len(line.cards) == STOCK_SIZE


def _is_hidden(word: Word) -> bool:
    return word.card == UNKNOWN or UNDERSCORE in word.marks


def _with_cards_below(lines: list[Line], at: int) -> tuple[list[Line], Line]:
    """A label that stands alone heads the stock's cards, unless it is a dealt stock at the top."""
    stock, end, cards = lines[at], at + 1, list[Word]()
    while not stock.words and len(cards) < STOCK_SIZE and end < len(lines) and not lines[end].label:
        cards += lines[end].cards
        end += 1
    if stock.words or (at == 0 and (len(cards) != STOCK_SIZE or len(lines) == COLUMNS + 1)):
        return lines[:at] + lines[at + 1 :], stock
    return lines[:at] + lines[end:], replace(
        stock, words=cards[::-1] if stock.last_first else cards
    )


def _joined(lines: list[Line]) -> list[Line]:
    """Cards go with the label above, if it stands alone or the next column has a label itself."""
    places = {line.place for line in lines}
    numbers = [line.place for line in lines if line.place is not None]
    # Among labels out of order, a line that has none may as well be the column that is left out.
    is_in_doubt = numbers != sorted(numbers) and len(numbers) < COLUMNS
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined and not line.label else None
        if above and above.words and is_in_doubt:
            raise fault("unclear_label", line.number, text=excerpt(line.text))
        if above and above.place is not None and _goes_on(above, line, above.place + 1 in places):
            joined[-1] = replace(above, words=above.words + line.words)
        else:
            joined.append(line)
    return joined


def _goes_on(above: Line, line: Line, next_has_label: bool) -> bool:
    is_last = above.place == COLUMNS and len(line.words) == 1 and bool(line.cards)
    return not above.words or next_has_label or is_last


def _with_spaces(lines: list[Line], stock: Line | None) -> list[Line]:
    """Blank lines are only spacing, unless they are exactly the columns that are lacking."""
    everything = [*lines, stock] if stock else lines
    numbers = [line.number for line in everything]
    first, last = min(numbers), max(numbers)
    could_be_stock = not stock and _could_be_stock(lines[-1])
    if len(lines) == COLUMNS and last - first == COLUMNS and could_be_stock:
        cards = " ".join(word.text for word in lines[-1].cards)
        raise fault("column_or_stock", first, last, cards=cards)
    if len(lines) >= COLUMNS:
        return lines
    if last - first + 1 - bool(stock) != COLUMNS or len(set(numbers)) < len(numbers):
        raise fault("too_few_columns", first, last, count=len(lines))
    by_number = {line.number: line for line in lines}
    span = (number for number in range(first, last + 1) if not stock or number != stock.number)
    return [by_number.get(number, Line(number, "")) for number in span]


def _cards_of(line: Line) -> list[Word]:
    """A dash may be a bullet or fill an empty cell, but between two cards it is a mark."""
    at = [index for index, word in enumerate(line.words) if word.card]
    for word in line.words[at[0] : at[-1]] if at else []:
        if word.card == BLANK:
            raise fault("unclear_mark", word.line, word=word.text)
    return cards_in(line.words)
