"""Grades one move from the visible cards alone, if it was a *choice*.

A mistake always was. Any other move was if it *settles* a rival move that is clearly worse: it
turns a card over, or afterwards the rival is no longer possible, or no longer worse. So a trap that
stays on offer through a chain of moves counts once, and moves whose order is free do not count.
"""

from typing import Final

from ..board.bits import FLOOR
from ..board.board import Board, play_before_reveal
from ..board.legal import is_legal, only_swaps_columns, with_distinct_space
from ..board.move import Move, card_of, spot_of
from ..board.table import WrittenMove, write_move
from ..jit import kernel
from ..player.endgame import can_be_undone
from ..player.hint_records import Hinting, Objection
from ..player.judge import AS_GOOD, MISTAKE, begin_judging, share_kept_after
from ..player.quick_player import Player
from ..solver.records import Search
from ..structs import Int32, Struct, UInt8
from .checked_share import checked_share
from .objection import object_to
from .options import Options, list_options
from .tempting import Temptation, appeal, list_rivals

GRADES: Final = (None, "best", "good", "mistake")
NO_CHOICE, _BEST, _GOOD, _MISTAKE = range(len(GRADES))
_WORSE = 0.9  # A rival that keeps at most this share of the move's chances really differs from it.
_MOST_RIVALS = 8  # In Wasp a space offers dozens, and the most appealing come first.
_HINT, _PLAYED, _RIVALS, _DONE = range(4)  # the values of `Grading.stage`


class Choice(Struct):
    index: Int32  # In a review, this says which move it was.
    grade: UInt8  # an index into GRADES
    better: WrittenMove  # the hint
    mistake: Objection  # to the move if it is a mistake, and else to the rival that it passed over
    merit: Int32  # what that rival would have cost, in percent, plus a bonus if it looked as good


class Grading(Struct):
    stage: int
    board: Board
    played: Move
    after: Board  # the view after that move, with no card turned over yet
    kept: float  # the share of the hint's chances that it keeps
    tried: int  # how many of its rivals were judged
    options: Options
    temptation: Temptation


@kernel
def begin_grading(task: Grading, board: Board, move: Move, choice: Choice) -> bool:
    """False if it is plain at once that the move was no choice."""
    task.board = board
    task.played, task.tried, choice.grade = move, 0, NO_CHOICE
    list_options(task.options, board)
    is_idle = spot_of(move) >= FLOOR and only_swaps_columns(board, card_of(move), spot_of(move))
    task.stage = _DONE if is_idle or task.options.length < 2 else _HINT
    return task.stage != _DONE


@kernel
def step_grading(
    task: Grading, hinting: Hinting, player: Player, search: Search, choice: Choice
) -> bool:
    temptation, judge, view = task.temptation, task.temptation.judge, hinting.visible
    if task.stage == _HINT:
        begin_judging(judge, task.board, hinting, player, search)
        task.stage = _PLAYED
    elif task.stage == _PLAYED:
        move = with_distinct_space(view, task.played)
        task.kept, task.stage = checked_share(judge, move, hinting, player, search), _DONE
        if task.kept <= MISTAKE:
            choice.grade, choice.merit = _MISTAKE, 0
            write_move(choice.better, view, judge.hinted)
            object_to(choice.mistake, view, task.played, judge.hinted, temptation.both)
        elif not judge.advice.outlook.hopeless and not _only_waits(view, move, task):
            list_rivals(temptation, view, hinting.choices, _WORSE, player)
            temptation.moves.length = min(temptation.moves.length, _MOST_RIVALS)
            task.stage = _RIVALS if temptation.moves.length else _DONE
    elif task.stage == _RIVALS:
        rival = temptation.moves.plans[task.tried]
        task.tried += 1
        kept = checked_share(judge, rival, hinting, player, search)
        if kept <= _WORSE * task.kept and _settles(task, rival, hinting, player, search):
            _give_credit(task, view, rival, kept, choice)
        if choice.grade != NO_CHOICE or task.tried == temptation.moves.length:
            task.stage = _DONE
    return task.stage == _DONE


@kernel
def _only_waits(view: Board, move: Move, task: Grading) -> bool:
    """Whether the move can be taken back by another, so that it only puts the choice off."""
    task.after = view
    play_before_reveal(task.after, move)
    return can_be_undone(view, move, task.after)


@kernel
def _settles(task: Grading, rival: Move, hinting: Hinting, player: Player, search: Search) -> bool:
    played, after = with_distinct_space(hinting.visible, task.played), task.after
    if after.hidden & after.exposed or card_of(played) == card_of(rival):
        return True
    if not is_legal(after, rival):
        return True
    judge = task.temptation.judge
    return share_kept_after(judge, played, rival, hinting, player, search) > _WORSE * task.kept


@kernel
def _give_credit(task: Grading, view: Board, rival: Move, kept: float, choice: Choice) -> None:
    hinted, lure = task.temptation.judge.hinted, appeal(view, rival) - appeal(view, task.played)
    choice.grade = _BEST if task.kept >= AS_GOOD else _GOOD
    choice.merit = int(99 * (1 - kept)) + 100 * max(0, min(lure + 1, 2))
    write_move(choice.better, view, hinted)
    object_to(choice.mistake, view, rival, task.played, task.temptation.both)
