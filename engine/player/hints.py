"""Hints. They are worked out from a view: a board whose hidden cards are only stand-ins.

A hint's line is made by asking for the next hint again and again, up to a payoff. So following the
hints follows the line.
"""

import numpy as np

from ..board.bits import FLOOR
from ..board.board import BOARD, Board, is_won, play_blind
from ..board.move import card_of, spot_of, untagged
from ..board.table import WRITTEN_MOVE, conceal, write_move
from ..jit import Record, kernel, list_of, record
from ..solver.records import Search
from ..statements import STATEMENT, appended
from .endgame import ENDGAME, begin_endgame, step_endgame
from .outlook import JUDGING, OUTLOOK, begin_judging, step_judging
from .payoffs import NO_PAYOFF, give_reason, payoff_of
from .quick_player import Player, sit_down
from .ranking import RANKING
from .visible_relaxation import has_secrets
from .weighing import WEIGHING, forget_goals, weigh

MOST_HINTS = 5
_LONGEST_LINE = 64
_POSITIONS_FOR_IDEAS = 120_000  # Past this, no further hint is begun.
_JUDGING, _ENDGAME, _WEIGHING, _RANKED = range(4)

HINT = record(
    move=WRITTEN_MOVE, why=list_of(STATEMENT, 2), line=list_of(WRITTEN_MOVE, _LONGEST_LINE)
)
ADVICE = record(hints=list_of(HINT, MOST_HINTS), outlook=OUTLOOK)
HINTING = record(
    stage=np.int64,
    began=np.int64,  # the search's work
    visible=BOARD,
    ranking=RANKING,  # of the plans on the view
    idea=np.int64,  # which of them is being followed; -1 until they are ranked
    hint=HINT,  # for that one
    ahead=BOARD,  # where its line has got to
    before=BOARD,  # its last move
    payoff=np.int64,  # of that move
    choices=RANKING,  # of the plans there
    judging=JUDGING,
    weighing=WEIGHING,
    endgame=ENDGAME,
)


@kernel
def begin_hinting(hinting: Record, board: Board, player: Player, advice: Record) -> None:
    conceal(hinting.visible, board, player.table)
    sit_down(player, hinting.visible)
    hinting.stage, hinting.idea, hinting.ahead = _JUDGING, -1, hinting.visible
    hinting.ranking.length = advice.hints.length = 0
    begin_judging(hinting.judging, advice.outlook)
    forget_goals(hinting.weighing)


@kernel
def step_hinting(hinting: Record, player: Player, search: Search, advice: Record) -> bool:
    """Each hint is complete as soon as it is in the advice."""
    ahead, choices = hinting.ahead, hinting.choices
    if is_won(ahead):
        return True
    if hinting.stage == _JUDGING:
        hinting.began = search.work
        if step_judging(hinting.judging, ahead, player, search, advice.outlook):
            _begin_ranking(hinting, advice)
    elif hinting.stage == _ENDGAME:
        if step_endgame(hinting.endgame, search, choices):
            hinting.stage = _RANKED if choices.length else _WEIGHING
    elif hinting.stage == _WEIGHING:
        weigh(hinting.weighing, ahead, player, search, choices)
        hinting.stage = _RANKED
    else:
        return _go_on(hinting, player, search, advice)
    return False


@kernel
def _begin_ranking(hinting: Record, advice: Record) -> None:
    hinting.stage = _WEIGHING
    if not (has_secrets(hinting.ahead) or advice.outlook.hopeless):
        hinting.stage = _ENDGAME
        begin_endgame(hinting.endgame, hinting.ahead, hinting.choices)


@kernel
def _go_on(hinting: Record, player: Player, search: Search, advice: Record) -> bool:
    """Play on, line after line, until there are plans to rank. True once no idea is left."""
    choices = hinting.choices
    if hinting.idea < 0:
        hinting.ranking = choices
    is_over = hinting.idea < 0 or not choices.length or _extend(hinting, choices.plans[0])
    while is_over:
        if hinting.idea >= 0:
            _advise(hinting, player, search, advice)
        is_tired = advice.hints.length > 0 and search.work - hinting.began > _POSITIONS_FOR_IDEAS
        if is_tired or advice.hints.length == MOST_HINTS or not _take_next_idea(hinting):
            return True
        is_over = _extend(hinting, hinting.ranking.plans[hinting.idea])
    _begin_ranking(hinting, advice)
    return False


@kernel
def _take_next_idea(hinting: Record) -> bool:
    """The same card into another space is not another idea."""
    hinting.ahead, hinting.hint.line.length = hinting.visible, 0
    into_spaces = 0
    for index in range(hinting.ranking.length):
        plan = hinting.ranking.plans[index]
        filler = (spot_of(plan) >= FLOOR) << card_of(plan)
        if index > hinting.idea and not filler & into_spaces:
            hinting.idea = index
            return True
        into_spaces |= filler
    return False


@kernel
def _extend(hinting: Record, plan: int) -> bool:
    """Add the plan's first move to the line. True if the line ends with it."""
    ahead, line, move = hinting.ahead, hinting.hint.line, untagged(plan)
    hinting.before = ahead
    write_move(appended(line), ahead, move)
    play_blind(ahead, move)
    hinting.payoff = payoff_of(hinting.before, ahead)
    return bool(hinting.payoff != NO_PAYOFF or line.length == _LONGEST_LINE)


@kernel
def _advise(hinting: Record, player: Player, search: Search, advice: Record) -> None:
    """Add the hint in hand. One that leads nowhere is given only for want of any other."""
    hint, hints = hinting.hint, advice.hints
    if hinting.payoff == NO_PAYOFF:
        if hints.length:
            return
        hint.line.length = 1
    hint.move = hint.line.items[0]
    give_reason(hinting, player, search)
    hints.items[hints.length] = hint
    hints.length += 1
