"""The first sentence of a cause: what the losing move put in the way of the win."""

from ..board.bits import DEALT_FLOORS, FLOOR, lowest
from ..board.board import cover_of, end_of, floor_of
from ..board.move import DEAL, card_of, spot_of
from ..jit import Record, int64, kernel
from ..solver.relaxed import stock_of
from ..statements import Code, say_of
from .blocking_proof import tell_of_no_space, tell_why_it_stays, tell_why_not_parted
from .missed_win import (
    BURIED,
    COVERED,
    NO_SPACE,
    NOTHING,
    WHOLE_LINE,
    obstacle,
    play_line,
    trim_line,
)


@kernel
def is_harm_done(loss: Record, move: int) -> bool:
    """Whether the losing move itself put something in this move's way."""
    stock = stock_of(loss.before)
    met = obstacle(loss.after, move, stock)
    if met == NO_SPACE and card_of(move) != loss.missed.first_filler:
        return False  # It wanted a later space, not this one.
    return met not in (NOTHING, obstacle(loss.before, move, stock))


@kernel
def is_harm_to_come(loss: Record, move: int) -> bool:
    """Whether `missed.board` has a card in this move's way that the losing move did not leave."""
    stock = stock_of(loss.before)
    met = obstacle(loss.missed.board, move, stock)
    return met not in (NOTHING, NO_SPACE, obstacle(loss.after, move, stock))


@kernel
def tell_harm_done(loss: Record, move: int, harm: Record, wall: Record) -> None:
    """The wall is replaced only where it can be told in more detail."""
    after, fate, card = loss.after, loss.fate, card_of(move)
    met = obstacle(after, move, stock_of(loss.before))
    if met == COVERED:
        cover = cover_of(after, card + 1)
        say_of(harm, Code.CAUSE_DEAL_COVERED, (cover, card + 1, card))
        if fate.stuck >> cover & 1:
            tell_why_it_stays(wall, after, fate, cover)
    elif met == BURIED:
        code = Code.CAUSE_BURIED_FACE_DOWN if after.hidden >> card & 1 else Code.CAUSE_BURIED
        say_of(harm, code, (card, card + 1))
        tell_why_not_parted(wall, after, fate, card)
    else:
        filler = card_of(loss.played)
        code = Code.CAUSE_LAST_SPACE if after.any_card_fills else Code.CAUSE_WRONG_KING
        if loss.played == DEAL:
            code = Code.CAUSE_DEAL_TOOK_SPACE
            filler = cover_of(after, lowest(loss.before.exposed & DEALT_FLOORS))
        say_of(harm, code, (filler, card))
        if fate.has_no_space:
            tell_of_no_space(wall, after, fate, filler, card)


@kernel
def tell_harm_to_come(loss: Record, move: int, harm: Record) -> bool:
    """Whether something gets in this move's way at the end of the missed win's line."""
    missed, stock, card = loss.missed, stock_of(loss.before), card_of(move)
    play_line(missed, loss.after, int64(WHOLE_LINE))
    met = obstacle(missed.board, move, stock)
    if met == NO_SPACE:
        _tell_of_a_lacking_space(loss, card, harm)
        return True
    if not is_harm_to_come(loss, move):
        return False
    trim_line(missed, loss.after, move, stock, met)
    home, last = card + 1, missed.line.items[missed.line.length - 1]
    if met == COVERED:
        was_there = end_of(loss.before, floor_of(missed.board, home)) == home
        is_left = missed.line.length == 1 and not was_there
        code = Code.CAUSE_LEFT_TO_THE_DEAL if is_left else Code.CAUSE_DEAL_WILL_COVER
        say_of(harm, code, (cover_of(missed.board, home), home, card))
    elif last == DEAL:
        say_of(harm, Code.CAUSE_DEAL_WILL_BURY, (card, home))
    else:
        say_of(harm, Code.CAUSE_WILL_BE_BURIED, (card, home, card_of(last)))
    return True


@kernel
def _tell_of_a_lacking_space(loss: Record, card: int, harm: Record) -> None:
    filler = card_of(loss.played)
    took_one = spot_of(loss.played) >= FLOOR and not loss.before.grounded >> filler & 1
    if took_one and filler not in (card, loss.missed.first_filler):
        say_of(harm, Code.CAUSE_SPENT_SPACE, (filler, card))
    else:
        say_of(harm, Code.CAUSE_WILL_LACK_SPACE, (card,))
