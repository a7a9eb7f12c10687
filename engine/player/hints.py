"""Hints. They are worked out from a *view*: a board whose hidden cards are only stand-ins.

The plans on the view are ranked, by plan_scoring.py or, once every card is known, by endgame.py.
Each of the best few begins a hint. A hint's *line* is made by playing its move and ranking again,
over and over, up to a payoff (see payoffs.py). So following the hints follows the line.
"""

from ..board.bits import FLOOR
from ..board.board import Board, is_won, play_before_reveal
from ..board.move import NO_MOVE, Move, card_of, spot_of, untagged
from ..board.table import conceal, write_move
from ..jit import int64, kernel
from ..solver.depth_first import advance, is_under_way
from ..solver.records import Search
from ..structs import append_slot
from .endgame import begin_endgame, step_endgame
from .hint_records import LONGEST_LINE, MOST_HINTS, Advice, Hinting
from .outlook import begin_outlook, step_outlook
from .payoffs import NO_PAYOFF, explain_hint, payoff_of
from .plan_scoring import rank_plans
from .plans import Plan
from .quick_player import Player
from .trained_player import prepare_player
from .visible_relaxation import has_unknown_cards

_POSITIONS_FOR_MORE_HINTS = 120_000  # Past this, no further hint is begun.
_OUTLOOK, _ENDGAME, _SCORING, _RANKED = range(4)  # the values of `Hinting.stage`


@kernel
def begin_hinting(hinting: Hinting, board: Board, player: Player, advice: Advice) -> None:
    conceal(hinting.visible, board, player.table)
    prepare_player(player, hinting.visible)
    hinting.stage, hinting.plan_index, hinting.ahead = _OUTLOOK, -1, hinting.visible
    hinting.ranking.length = hinting.choices.length = advice.hints.length = 0
    begin_outlook(hinting.outlook_task, advice.outlook)


@kernel
def first_hint(
    hinting: Hinting, board: Board, player: Player, search: Search, advice: Advice
) -> Move:
    """The move of the first hint, or NO_MOVE, without the work of any line."""
    begin_hinting(hinting, board, player, advice)
    while hinting.stage != _RANKED and not step_hinting(hinting, player, search, advice):
        if is_under_way(search):
            advance(search, search.limit)
    return untagged(hinting.choices.plans[0]) if hinting.choices.length else int64(NO_MOVE)


@kernel
def step_hinting(hinting: Hinting, player: Player, search: Search, advice: Advice) -> bool:
    """Do one stage of the work. A hint is complete as soon as it is in the advice."""
    ahead, choices = hinting.ahead, hinting.choices
    if is_won(ahead):
        return True
    if hinting.stage == _OUTLOOK:
        hinting.began = search.work
        if step_outlook(hinting.outlook_task, ahead, player, search, advice.outlook):
            _begin_ranking(hinting, advice)
    elif hinting.stage == _ENDGAME:
        if step_endgame(hinting.endgame, search, choices):
            hinting.stage = _RANKED if choices.length else _SCORING
    elif hinting.stage == _SCORING:
        rank_plans(hinting.scoring, ahead, player, search, choices)
        hinting.stage = _RANKED
    else:
        return _extend_lines(hinting, search, advice)
    return False


@kernel
def _begin_ranking(hinting: Hinting, advice: Advice) -> None:
    hinting.stage = _SCORING
    if not (has_unknown_cards(hinting.ahead) or advice.outlook.hopeless):
        hinting.stage = _ENDGAME
        begin_endgame(hinting.endgame, hinting.ahead, hinting.choices)


@kernel
def _extend_lines(hinting: Hinting, search: Search, advice: Advice) -> bool:
    """Extend the lines until a board's plans must be ranked. True once all hints are given."""
    choices = hinting.choices
    if hinting.plan_index < 0:
        hinting.ranking = choices
    is_over = hinting.plan_index < 0 or not choices.length or _extend(hinting, choices.plans[0])
    while is_over:
        if hinting.plan_index >= 0:
            _add_hint(hinting, advice)
        is_over_budget = (
            advice.hints.length > 0 and search.work - hinting.began > _POSITIONS_FOR_MORE_HINTS
        )
        if is_over_budget or advice.hints.length == MOST_HINTS or not _take_next_plan(hinting):
            return True
        is_over = _extend(hinting, hinting.ranking.plans[hinting.plan_index])
    _begin_ranking(hinting, advice)
    return False


@kernel
def _take_next_plan(hinting: Hinting) -> bool:
    """Start on the next best plan, if any. The same card's moves into other spaces are skipped."""
    hinting.ahead, hinting.hint.line.length = hinting.visible, 0
    into_spaces = 0
    for index in range(hinting.ranking.length):
        plan = hinting.ranking.plans[index]
        filler = (spot_of(plan) >= FLOOR) << card_of(plan)
        if index > hinting.plan_index and not filler & into_spaces:
            hinting.plan_index = index
            return True
        into_spaces |= filler
    return False


@kernel
def _extend(hinting: Hinting, plan: Plan) -> bool:
    """Add the plan's first move to the line. True if the line ends with it."""
    ahead, line, move = hinting.ahead, hinting.hint.line, untagged(plan)
    hinting.before = ahead
    hinting.moves[line.length] = move
    write_move(append_slot(line), ahead, move)
    play_before_reveal(ahead, move)
    hinting.payoff = payoff_of(hinting.before, ahead)
    return hinting.payoff != NO_PAYOFF or line.length == LONGEST_LINE


@kernel
def _add_hint(hinting: Hinting, advice: Advice) -> None:
    """Add the finished hint to the advice. One with no payoff is added only if it is the first."""
    hint, hints = hinting.hint, advice.hints
    if hinting.payoff == NO_PAYOFF:
        if hints.length:
            return
        hint.line.length = 1
    hint.move = hint.line.items[0]
    hint.instead_of.length = 0
    explain_hint(hinting)
    hints.items[hints.length] = hint
    hints.length += 1
