"""How the cards are laid out: a pile on each line, a table, or a deck in the order of dealing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..._game.cards import DECK, RANKS
from ..._game.errors import NotationError
from ..._game.moves import COLUMNS
from ..._game.rule_sets import Rules
from ..._game.rules import STOCK_SIZE
from .deck import check_words
from .faults import excerpt, fault, remark
from .headings import STOCK, Place, are_reordered, number_in_label
from .lines import Line
from .marks import Fit, read_marks
from .passages import Passage
from .piles import Piles, across, between_slashes, is_square, split_stock
from .tables import down
from .vocabulary import pattern

_LONGEST_CARD = len("_10H")
_MOST_DECK_LINES = 3
_STOCK_AT_THE_SIDE = [COLUMNS + 1] * STOCK_SIZE + [COLUMNS] * (COLUMNS - STOCK_SIZE)


@dataclass(frozen=True)
class Reading:
    piles: Piles
    down: list[int]
    fit: Fit
    notes: list[str]
    is_staggered: bool = False


def read_shape(passage: Passage, rules: Rules) -> Reading:
    lines, headings = passage.lines, _headings(passage)
    has_slashes = _has_slashes(lines)
    is_notation = has_slashes and bool(lines[0].rules)
    is_notation = is_notation and all(pattern("notation").fullmatch(line.text) for line in lines)
    if has_slashes:
        lines = between_slashes(lines)
    check_words(lines)
    is_deck = not has_slashes and _is_deck(lines)
    rows, stock = split_stock(_in_sevens(lines) if is_deck else lines)

    def reading(piles: Piles, is_staggered: bool, notes: list[str]) -> Reading:
        if len(piles[STOCK]) not in (0, STOCK_SIZE):
            raise fault("stock_size", piles[STOCK][-1].line, count=len(piles[STOCK]))
        marks = read_marks(piles, rules, is_notation=is_notation)
        return Reading(piles, marks.down, marks.fit, notes + marks.notes, is_staggered)

    def read_across() -> Reading:
        return reading(across(rows, stock), False, [])

    def read_down() -> Reading:
        return reading(*down(_by_number(rows) if is_headed else rows, stock, headings))

    could_be_rows = not has_slashes or (is_square(rows) and not passage.lines[0].rules)
    is_across = not (rows and could_be_rows) or any(row.label == "column" for row in rows)
    is_headed = bool(headings) or (not is_across and rows[0].label == "row")
    if are_reordered(headings):
        if is_across or is_deck:
            raise _misfit(passage.heading_rows[-1])
        return read_down()
    if is_across or (not headings and _are_parted(rows, passage)):
        return read_across()
    if is_deck:
        return _of_a_deck(_attempt(read_across), _attempt(read_down))
    return _either_way(_attempt(read_across), _attempt(read_down), rows, is_headed=is_headed)


def _has_slashes(lines: list[Line]) -> bool:
    """Whether slashes part the piles. They may also part the cards of one."""
    first, slashes = lines[0], sum(line.slashes for line in lines)
    if slashes == COLUMNS or (slashes == COLUMNS - 1 and lines[1:] and first.slashes == slashes):
        opening = first.words[0] if first.words and not first.rules else None
        if opening and opening.card is None and len(opening.text) > _LONGEST_CARD:
            raise fault("not_a_rule_set", first.number, word=excerpt(opening.text))
        if slashes == COLUMNS or (len(lines) == 2 and lines[1].label == "stock"):
            return True
    for line in lines:
        is_alone = len(lines) == 1 and (line.slashes or line.rules) and len(line.cards) != len(DECK)
        if is_alone or pattern("cards_after_a_slash").search(line.text.strip("/ ")):
            raise fault("slashes", line.number, count=line.slashes)
    return False


def _is_deck(lines: list[Line]) -> bool:
    """All the cards, in lines that cannot be columns or rows."""
    sizes = [len(line.cards) for line in lines]
    if sum(sizes) != len(DECK) or lines[-1].number - lines[0].number >= len(lines):
        return False
    if any(line.label for line in lines[1:-1]) or any(line.label == "column" for line in lines):
        return False
    if lines[0].label == "stock" and sizes[0] == STOCK_SIZE:
        return False
    return len(lines) <= _MOST_DECK_LINES or set(sizes) in ({1}, {len(RANKS)})


def _in_sevens(lines: list[Line]) -> list[Line]:
    cards = [word for line in lines for word in line.cards]
    rows = [
        Line(cards[at].line, "", words=cards[at : at + COLUMNS])
        for at in range(0, len(DECK), COLUMNS)
    ]
    for row in rows:
        row.words = [replace(word, cell=cell) for cell, word in enumerate(row.words)]
    rows[-1].label = "stock"
    return rows


def _headings(passage: Passage) -> list[Place]:
    """The last row of headings counts. An earlier one may not give another order of its own."""
    rows = passage.heading_rows
    orders = [[heading.pile for heading in row.headings] for row in rows]
    for row, order in zip(rows, orders, strict=True):
        if are_reordered(row.headings) and order != orders[-1]:
            raise _misfit(row)
    return rows[-1].headings if rows else []


def _misfit(row: Line) -> NotationError:
    return fault("headings_misfit", row.number, text=excerpt(row.text))


def _by_number(rows: list[Line]) -> list[Line]:
    is_numbered = all(row.place is not None for row in rows)
    return sorted(rows, key=lambda row: row.place or 0) if is_numbered else rows


def _are_parted(rows: list[Line], passage: Passage) -> bool:
    """Words between the lines make them columns. Any numbers in them must agree with that order."""
    between = [title for title in passage.titles if rows[0].number < title.number < rows[-1].number]
    labels = [(title, n) for title in between if (n := number_in_label(title.text)) is not None]
    for expected, (title, number) in enumerate(labels, 2):
        if number != expected and len(labels) > 1:
            raise fault("unclear_label", title.number, text=excerpt(title.text))
    return bool(between)


def _attempt(read: Callable[[], Reading]) -> Reading | NotationError:
    try:
        return read()
    except NotationError as error:
        return error


def _of_a_deck(by_column: Reading | NotationError, dealt: Reading | NotationError) -> Reading:
    if isinstance(dealt, Reading) and not (
        isinstance(by_column, Reading) and by_column.fit > dealt.fit
    ):
        return _noted(dealt, "deck_dealt", "for_columns")
    if isinstance(by_column, NotationError):
        raise by_column
    return _noted(by_column, "deck_by_column")


def _either_way(
    lines: Reading | NotationError,
    table: Reading | NotationError,
    rows: list[Line],
    *,
    is_headed: bool,
) -> Reading:
    """The marks decide, then the headings, then the outline. Whatever is in doubt gets a note."""
    sizes = [len(row.cards) for row in rows]
    is_tall = len(rows) > COLUMNS + 1 and max(sizes) <= COLUMNS + 1
    if isinstance(table, NotationError):
        if isinstance(lines, NotationError):
            raise table if is_headed or is_tall else lines
        if is_headed and lines.fit != Fit.GOOD and rows[0].label != "row":
            raise table
        is_in_doubt = is_headed or lines.fit == Fit.ODD or _has_gaps(rows)
        return _noted(lines, "across") if is_in_doubt else lines
    if isinstance(lines, NotationError):
        is_marked = len(rows) >= COLUMNS and table.fit == Fit.GOOD
        if not (is_headed or table.is_staggered or is_marked or is_tall):
            raise lines
        return table if is_headed else _noted(table, "down")
    if lines.fit > table.fit:
        return _noted(lines, "across") if is_headed else lines
    if is_headed:
        return table if rows[0].label != "row" else _noted(table, "down", "for_across")
    has_stock_beside = sizes == _STOCK_AT_THE_SIDE and table.fit != Fit.GOOD
    if table.fit > lines.fit or table.is_staggered or has_stock_beside:
        return _noted(table, "down", "for_across")
    return _noted(lines, "across", "for_down")


def _has_gaps(rows: list[Line]) -> bool:
    """Empty cells before a card, as a table has."""
    return any(row.words and row.words[-1].cell > len(row.words) for row in rows)


def _noted(reading: Reading, *keys: str) -> Reading:
    return replace(reading, notes=[*map(remark, keys), *reading.notes])
