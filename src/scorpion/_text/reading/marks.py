"""Which cards lie face down."""

from enum import IntEnum
from typing import NamedTuple

from ..._game.moves import COLUMNS
from ..._game.rule_sets import VARIANTS, Rules
from ..._game.rules import STOCK_SIZE, UNKNOWN
from .faults import fault, remark
from .piles import Piles
from .words import BEFORE_BAR, BRACKETS, NO_BAR, SMALL_LETTER, STAR, UNDERSCORE, Word

_DEALT_DOWN = 3
_FACE_DOWN_COLUMNS = {variant.face_down_columns for variant in VARIANTS.values()}
# These can only be marks. A bar or a small letter may just be how somebody types.
_PLAIN_MARKS = [UNDERSCORE, *BRACKETS, STAR]
_FAINT_MARKS = {BEFORE_BAR: "bar", SMALL_LETTER: "small_letters"}
_WELL_KNOWN = (UNDERSCORE, "<")


class Fit(IntEnum):
    """How well the marks agree with a game that began as a deal."""

    ODD = 0
    UNMARKED = 1
    GOOD = 2


class Marks(NamedTuple):
    down: list[int]  # How many cards of each column.
    fit: Fit
    notes: list[str]


def read_marks(piles: Piles, rules: Rules, *, is_notation: bool) -> Marks:
    columns = piles[:COLUMNS]
    named = [word for column in columns for word in column if word.is_named]
    is_fresh = [len(pile) for pile in piles] == [COLUMNS] * COLUMNS + [STOCK_SIZE]
    faint = [mark for mark in _FAINT_MARKS if _sets_apart(mark, named)]
    if mark := _plain_mark(named):
        example = next(word.as_written for word in named if mark in word.marks)
        notes = [] if mark in _WELL_KNOWN else [remark("marked", example=example)]
    else:
        mark = next((each for each in faint if _is_meant(each, columns)), "")
        notes = [remark(_FAINT_MARKS[mark])] if mark else []
    ignored = [
        remark(f"{_FAINT_MARKS[each]}_ignored")
        for each in faint
        if any(each in word.marks and not _is_down(word, mark) for word in named)
    ]
    down = [_count_down(column, mark, index) for index, column in enumerate(columns)]
    if any(down):
        return Marks(down, Fit.GOOD if _could_be_dealt(down) else Fit.ODD, notes + ignored)
    fit = Fit.ODD if ignored else Fit.UNMARKED
    if is_fresh and not is_notation and not any(UNDERSCORE in word.marks for word in piles[-1]):
        count = rules.face_down_columns
        return Marks(_as_dealt(count), fit, [*ignored, remark("as_dealt", columns=count)])
    return Marks(down, fit, [] if is_notation and not is_fresh else [*ignored, remark("all_up")])


def _sets_apart(mark: str, named: list[Word]) -> bool:
    """What every card has is a way of writing, and marks none of them."""
    if mark == BEFORE_BAR and not any(NO_BAR in word.marks for word in named):
        return False
    count = sum(mark in word.marks for word in named)
    return count > 0 and (count < len(named) or mark == UNDERSCORE)


def _plain_mark(named: list[Word]) -> str:
    marks = [mark for mark in _PLAIN_MARKS if _sets_apart(mark, named)]
    for word in named:
        if marks and marks[0] not in word.marks and any(mark in word.marks for mark in marks):
            raise fault("unclear_mark", word.line, word=word.as_written)
    return marks[0] if marks else ""


def _is_meant(mark: str, columns: Piles) -> bool:
    """A faint mark counts if it stands just where face-down cards can lie."""
    down = [sum(_is_down(word, mark) for word in column) for column in columns]
    is_untouched = all(len(column) >= COLUMNS for column in columns)
    if is_untouched and down not in map(_as_dealt, _FACE_DOWN_COLUMNS):
        return False
    return _could_be_dealt(down) and all(
        count < len(column) and all(_is_down(word, mark) for word in column[:count])
        for count, column in zip(down, columns, strict=True)
        if column
    )


def _is_down(word: Word, mark: str) -> bool:
    return word.card == UNKNOWN or (bool(mark) and mark in word.marks)


def _count_down(column: list[Word], mark: str, index: int) -> int:
    count = next((row for row, word in enumerate(column) if not _is_down(word, mark)), len(column))
    for word in column[count:]:
        if _is_down(word, mark):
            raise fault("down_on_up", word.line, column=index + 1, word=word.as_written)
    if column and count == len(column):
        last = column[-1]
        if last.card == UNKNOWN:
            raise fault("last_unknown", last.line, column=index + 1, word=last.text)
        if mark not in _WELL_KNOWN:
            raise fault("unclear_mark", last.line, word=last.as_written)
    return count


def _as_dealt(columns: int) -> list[int]:
    return [_DEALT_DOWN] * columns + [0] * (COLUMNS - columns)


def _could_be_dealt(down: list[int]) -> bool:
    fullest = _as_dealt(max(_FACE_DOWN_COLUMNS))
    return all(count <= most for count, most in zip(down, fullest, strict=True))
