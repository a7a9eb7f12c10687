"""Payoffs: the gains that end a hint's line, and the sentences that name them.

Nothing here depends on the stand-ins for the hidden cards.
"""

import numpy as np

from ..board.bits import FLOOR, FLOORS, lowest
from ..board.board import Board, count_runs, floor_of, is_won
from ..board.legal import builds, fillers
from ..board.move import DEAL, tag_of, tagged, untagged
from ..jit import int64, kernel
from ..solver.records import Search
from ..statements import Code, set_statement
from ..structs import append, append_slot
from .hint_records import Hinting
from .last_space import is_best_for_last_space
from .quick_player import Player
from .ranking import Ranking

NO_PAYOFF, _WINS, _FINISHES_RUN, _DEALS, _TURNS_CARD, _EMPTIES, _EMPTIES_AGAIN = range(7)
_CLEAR_LEAD = 0.1  # The deal is called due when its score leads by this much.

_CODES = np.array(  # for each payoff
    [
        Code.HINT_NO_GAIN,
        Code.HINT_WINS,
        Code.HINT_FINISHES_RUN,
        Code.HINT_BEFORE_DEAL,
        Code.HINT_TURNS_CARD,
        Code.HINT_EMPTIES,
        Code.HINT_EMPTIES_AGAIN,
    ]
)


@kernel
def payoff_of(before: Board, after: Board) -> int:
    """What a move gained, before cards turn over. A gain in a column is tagged with its number."""
    turning, emptied = after.hidden & after.exposed, after.exposed & ~before.exposed & FLOORS
    if is_won(after):
        return _WINS
    if before.has_stock and not after.has_stock:
        return _DEALS
    if count_runs(after) > count_runs(before):
        return _FINISHES_RUN
    if not turning | emptied:
        return NO_PAYOFF
    column = floor_of(after, lowest(turning or emptied)) - FLOOR + 1
    return tagged(_TURNS_CARD if turning else _EMPTIES, column)


@kernel
def explain_hint(hinting: Hinting, player: Player, search: Search) -> None:
    """Write why `hinting.hint` is good."""
    hint, view, ranking, plan_index = (
        hinting.hint,
        hinting.visible,
        hinting.ranking,
        hinting.plan_index,
    )
    payoff = hinting.payoff
    hint.why.length, kind = 0, untagged(payoff)
    if ranking.plans[plan_index] == DEAL:
        set_statement(append_slot(hint.why), _code_for_dealing(view, ranking, plan_index))
        return
    if (
        plan_index == 0
        and kind > _WINS
        and is_best_for_last_space(view, ranking.plans[0], player, search)
    ):
        set_statement(
            append_slot(hint.why),
            Code.HINT_BEST_CARD if view.any_card_fills else Code.HINT_BEST_KING,
        )
    if kind == _EMPTIES and view.exposed >> FLOOR + tag_of(payoff) - 1 & 1:
        kind = _EMPTIES_AGAIN  # The line only borrows a space.
    gain = append_slot(hint.why)
    gain.code, gain.cards.length, gain.numbers.length = _CODES[kind], 0, 0
    if kind != NO_PAYOFF:
        append(gain.numbers, int64(hint.line.length - (kind == _DEALS)))
    if tag_of(payoff):
        append(gain.numbers, tag_of(payoff))


@kernel
def _code_for_dealing(view: Board, ranking: Ranking, plan_index: int) -> Code:
    if not (builds(view) or (view.exposed & FLOORS and fillers(view))):
        return Code.HINT_ONLY_MOVE
    is_first = plan_index == 0 and ranking.length > 1
    is_due = is_first and ranking.scores[0] - ranking.scores[1] > _CLEAR_LEAD
    return Code.HINT_DEAL_NOW if is_due else Code.HINT_DEALS
