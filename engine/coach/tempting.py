"""Tempting mistakes: moves that look good at a glance, and that the judge finds clearly worse."""

from ..board.bits import FLOOR, NOT_KINGS
from ..board.board import Board
from ..board.legal import builds
from ..board.move import DEAL, Move, card_of, spot_of
from ..board.table import read_move
from ..jit import int64, kernel
from ..player.arithmetic import log
from ..player.hint_records import Advice, Hinting
from ..player.judge import MISTAKE, Judge, begin_judging_after_hints
from ..player.plan_scoring import SCORE_WEIGHTS
from ..player.plans import is_split, list_plans
from ..player.quick_player import Player
from ..player.ranking import Ranking, add_plan, sort_first
from ..solver.records import Search
from ..structs import Struct, append_slot
from .checked_share import checked_share
from .objection import Comparison, object_to

_MOST_TEMPTING = 3  # Each costs about as much as finding the first hint.
_LOWEST_SAMPLED = -50.0  # A score below this is only the network's guess.


class Temptation(Struct):
    judge: Judge
    moves: Ranking  # the moves that may be worse than the hint, with their appeal as the score
    both: Comparison


@kernel
def appeal(view: Board, move: Move) -> int:
    """How good a move looks to a player who does not look ahead. At 0 it tempts nobody."""
    if move == DEAL:
        return 0 if builds(view) else 1
    card = card_of(move)
    under = int64(view.under[card])
    if view.hidden >> under & 1:
        return 4
    if spot_of(move) < FLOOR:
        return 4 if under >= FLOOR else 3
    if view.grounded >> card & 1:
        return 0
    if not view.any_card_fills:
        return 3
    could_follow = view.face_up & NOT_KINGS & ~(1 << card)
    return 2 if could_follow << 1 >> under & 1 else 0


@kernel
def list_rivals(
    task: Temptation, view: Board, ranking: Ranking, share: float, player: Player
) -> None:
    """List the moves that may keep no more than this share of the hint's chances, by appeal."""
    moves = task.moves
    moves.length = 0
    for index in range(list_plans(player.plans, view)):
        move = player.plans[index]
        if move != task.judge.hinted and not is_split(move) and not _keeps(ranking, move, share):
            add_plan(moves, move, float(appeal(view, move)))
    sort_first(moves, moves.length)


@kernel
def _keeps(ranking: Ranking, move: Move, share: float) -> bool:
    """Whether the hints' own ranking shows that the move keeps more, which saves judging it."""
    for index in range(ranking.length):
        if ranking.plans[index] == move:
            least = ranking.scores[0] + SCORE_WEIGHTS * log(share)
            return ranking.scores[index] > max(least, _LOWEST_SAMPLED)
    return False


@kernel
def add_instead_of(
    task: Temptation, hinting: Hinting, player: Player, search: Search, advice: Advice
) -> None:
    """Give the first hint a tempting mistake, if there is one, and offer that as no other hint."""
    hints, view = advice.hints, hinting.visible
    if not hints.length:
        return
    begin_judging_after_hints(task.judge, hinting, advice)
    list_rivals(task, view, hinting.ranking, MISTAKE, player)
    for index in range(min(task.moves.length, _MOST_TEMPTING)):
        move = task.moves.plans[index]
        if (
            appeal(view, move)
            and checked_share(task.judge, move, hinting, player, search) <= MISTAKE
        ):
            objection = append_slot(hints.items[0].instead_of)
            object_to(objection, view, move, task.judge.hinted, task.both)
            _drop_hint(advice, view, move)
            return


@kernel
def _drop_hint(advice: Advice, view: Board, move: Move) -> None:
    hints, total = advice.hints, advice.hints.length
    hints.length = 1
    for index in range(1, total):
        if read_move(view, hints.items[index].move) != move:
            hints.items[hints.length] = hints.items[index]
            hints.length += 1
