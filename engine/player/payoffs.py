"""Payoffs: the gains that end a hint's line, and the sentences that name them.

Nothing here depends on the stand-ins for the hidden cards.
"""

import numpy as np

from ..board.bits import FLOOR, FLOORS, count, lowest
from ..board.board import Board, count_runs, counted_runs, floor_of, is_won, play_before_reveal
from ..board.legal import builds, fillers, freed_builds, is_legal
from ..board.move import DEAL, card_of, move_of, spot_of, tag_of, tagged, untagged
from ..jit import int64, kernel
from ..statements import Code, Statement, set_statement, set_statement_about
from ..structs import append, append_slot
from .hint_records import Hinting
from .ranking import Ranking

NO_PAYOFF, _WINS, _FINISHES_RUN, _DEALS, _TURNS_CARD, _EMPTIES = range(6)
_CLEAR_LEAD = 0.1  # The deal is called due when its score leads by this much.

_CODES = np.array(  # for each payoff
    [
        Code.HINT_NO_GAIN,
        Code.HINT_WINS,
        Code.HINT_FINISHES_RUN,
        Code.HINT_BEFORE_DEAL,
        Code.HINT_TURNS_CARD,
        Code.HINT_EMPTIES,
    ]
)


@kernel
def payoff_of(before: Board, after: Board) -> int:
    """What a move gained, before cards turn over. It is tagged with its column or its King."""
    turning, emptied = after.hidden & after.exposed, after.exposed & ~before.exposed & FLOORS
    if is_won(after):
        return _WINS
    if before.has_stock and not after.has_stock:
        return _DEALS
    if count_runs(after) > count_runs(before):
        return tagged(_FINISHES_RUN, lowest(counted_runs(after) & ~counted_runs(before)))
    if not turning | emptied:
        return NO_PAYOFF
    column = floor_of(after, lowest(turning or emptied)) - FLOOR + 1
    return tagged(_TURNS_CARD if turning else _EMPTIES, column)


@kernel
def explain_hint(hinting: Hinting) -> None:
    """Write why `hinting.hint` is good. This uses up `hinting.before` and `hinting.ahead`."""
    hint, payoff, kind = hinting.hint, hinting.payoff, untagged(hinting.payoff)
    hint.why.length = 0
    why = append_slot(hint.why)
    if hinting.moves[0] == DEAL:
        set_statement(why, _code_for_dealing(hinting.visible, hinting.ranking, hinting.plan_index))
    elif kind in (NO_PAYOFF, _DEALS) or _is_own_payoff(hinting):
        why.code, why.cards.length, why.numbers.length = _CODES[kind], 0, 0
        if kind != NO_PAYOFF:
            append(why.numbers, int64(hint.line.length - (kind == _DEALS)))
        if kind == _FINISHES_RUN:
            append(why.cards, tag_of(payoff))
        elif tag_of(payoff):
            append(why.numbers, tag_of(payoff))
    else:
        _explain_first_step(why, hinting)


@kernel
def _is_own_payoff(hinting: Hinting) -> bool:
    """Whether the payoff is a real gain, and one that the line's first move is needed for."""
    spaces, spaces_then = hinting.visible.exposed & FLOORS, hinting.ahead.exposed & FLOORS
    if untagged(hinting.payoff) == _EMPTIES and count(spaces_then) <= count(spaces):
        return False  # The line only trades one space for another.
    last = int64(hinting.hint.line.length - 1)
    return not last or not (_pays_from(hinting, last) or _pays_from(hinting, int64(1)))


@kernel
def _pays_from(hinting: Hinting, first: int) -> bool:
    """Whether the line's moves from this one on, as far as they are legal, bring its payoff."""
    hinting.ahead = hinting.visible
    board = hinting.ahead
    for index in range(first, hinting.hint.line.length):
        move, spaces = hinting.moves[index], board.exposed & FLOORS
        if spot_of(move) >= FLOOR and spaces and not spaces >> spot_of(move) & 1:
            move = move_of(card_of(move), lowest(spaces))
        if is_legal(board, move):
            hinting.before = board
            play_before_reveal(board, move)
            if payoff_of(hinting.before, board) == hinting.payoff:
                return True
    return False


@kernel
def _explain_first_step(why: Statement, hinting: Hinting) -> None:
    """Name a build of the line that its first move makes possible, if there is one."""
    hinting.before = hinting.visible
    after, first = hinting.before, hinting.moves[0]
    play_before_reveal(after, first)
    freed = freed_builds(hinting.visible, after, card_of(first))
    for index in range(1, hinting.hint.line.length):
        card = card_of(hinting.moves[index])
        if freed >> card & 1 and spot_of(hinting.moves[index]) < FLOOR:
            set_statement_about(why, Code.HINT_LETS, (card, card + 1))
            return
    set_statement(why, Code.HINT_ALSO if hinting.plan_index else Code.HINT_FIRST)


@kernel
def _code_for_dealing(view: Board, ranking: Ranking, plan_index: int) -> Code:
    if not (builds(view) or (view.exposed & FLOORS and fillers(view))):
        return Code.HINT_ONLY_MOVE
    is_first = plan_index == 0 and ranking.length > 1
    is_due = is_first and ranking.scores[0] - ranking.scores[1] > _CLEAR_LEAD
    return Code.HINT_DEAL_NOW if is_due else Code.HINT_DEALS
