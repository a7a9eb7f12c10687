"""The review's finding: whether the losing move was a mistake or bad luck.

It was a mistake if every card was known, or if the judge (see player/judge.py) says so.
"""

from typing import Annotated, Final

from ..board.bits import DECK
from ..board.board import Board, play
from ..board.legal import with_distinct_space
from ..board.move import Move
from ..board.table import WrittenMove, conceal, read_move, write_move
from ..jit import int64, kernel
from ..player.hint_records import Hinting, Objection
from ..player.judge import AS_GOOD, MISTAKE, Judge, begin_judging
from ..player.knots import Knot, Rings, clear_knot, find_knot, find_visible_knot
from ..player.quick_player import Player
from ..player.visible_relaxation import has_unknown_cards
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, WON, Search
from ..solver.relaxed import stock_of
from ..solver.shorten import Line, write_win
from ..statements import Code, Statement, set_statement
from ..structs import List, Struct, UInt8
from .bad_luck import Swaps, name_unlucky_card
from .checked_share import checked_share
from .game import Game, replay_game
from .loss import Loss
from .objection import Comparison, object_to
from .turning_point import Verdicts

KINDS: Final = ("won", "still_winnable", "mistake", "bad_luck", "never_winnable", "undecided")
_WON, _STILL_WINNABLE, MISTAKE_KIND, _BAD_LUCK, _NEVER_WINNABLE, _UNDECIDED = range(len(KINDS))
_JUDGING, _CHECKING, _DONE = range(3)  # the values of `BlameTask.stage`
_POSITIONS_TO_CHECK = 200_000


class Finding(Struct):
    kind: UInt8  # an index into KINDS
    why: Statement
    # These are about the position before the losing move: a mistake and its rule, or a hidden card.
    reason: Annotated[List[Statement], 2]
    better_move: WrittenMove  # after a mistake: the move that could be seen to be better
    win: Line  # a win from before the losing move, which starts with the better move if that wins
    knot: Knot  # a knot in the first position that is lost


class BlameTask(Struct):
    stage: int
    board: Board  # the position before the losing move
    played: Move  # the losing move
    rings: Rings
    judge: Judge
    objection: Objection
    both: Comparison
    swaps: Swaps


@kernel
def begin_blame(
    task: BlameTask, game: Game, verdicts: Verdicts, player: Player, finding: Finding
) -> None:
    """Settle the findings that need no judge."""
    board, last_won = task.board, int64(verdicts.last_won)
    task.stage, finding.win.length, finding.reason.length = _DONE, 0, 0
    clear_knot(finding.knot)
    if last_won == game.moves.length:
        is_over = not verdicts.win.length
        finding.kind = _WON if is_over else _STILL_WINNABLE
        set_statement(finding.why, Code.FINDING_WON if is_over else Code.FINDING_STILL_WINNABLE)
        return
    if verdicts.first_lost > last_won + 1:
        is_lost = verdicts.first_lost <= game.moves.length
        finding.kind = _UNDECIDED
        set_statement(
            finding.why, Code.FINDING_UNSURE_WHERE if is_lost else Code.FINDING_UNSURE_WHETHER
        )
        return
    replay_game(board, game, last_won + 1)
    _find_any_knot(task, player, finding.knot)
    if last_won < 0:
        finding.kind = _NEVER_WINNABLE
        set_statement(finding.why, Code.FINDING_NEVER_WINNABLE)
        return
    replay_game(board, game, last_won)
    task.played = read_move(board, game.moves.items[last_won])
    finding.win = verdicts.win
    task.stage = _JUDGING


@kernel
def step_blame(
    task: BlameTask,
    loss: Loss,
    hinting: Hinting,
    player: Player,
    search: Search,
    finding: Finding,
) -> bool:
    if task.stage == _JUDGING:
        _judge_losing_move(task, hinting, player, search, finding)
        if finding.kind == _BAD_LUCK:
            name_unlucky_card(finding.reason, loss, task.swaps, search)
    elif task.stage == _CHECKING:
        task.stage = _DONE
        if search.verdict == WON:
            finding.win.length, finding.win.items[0] = 1, finding.better_move
            write_win(search, finding.win)
    return task.stage == _DONE


@kernel
def _find_any_knot(task: BlameTask, player: Player, knot: Knot) -> None:
    """Find a knot that a player can see, or else one that takes in face-down cards."""
    board = task.board
    conceal(player.board, board, player.table)
    find_visible_knot(knot, player.board, task.rings)
    if not knot.cards.length:
        find_knot(knot, board, DECK & ~stock_of(board), task.rings)


@kernel
def _judge_losing_move(
    task: BlameTask, hinting: Hinting, player: Player, search: Search, finding: Finding
) -> None:
    """After a mistake, start a search for a win that begins with the better move."""
    begin_judging(task.judge, task.board, hinting, player, search)
    played, better = with_distinct_space(task.board, task.played), task.judge.hinted
    kept = checked_share(task.judge, played, hinting, player, search)
    is_sound, is_known = kept > MISTAKE, not has_unknown_cards(task.board)
    if is_sound and not is_known:
        task.stage, finding.kind = _DONE, _BAD_LUCK
        code = Code.FINDING_NONE_BETTER if kept >= AS_GOOD else Code.FINDING_SMALL_RISK
        set_statement(finding.why, Code.FINDING_SAME_AS_HINT if played == better else code)
        return
    if is_sound:  # The judge's short searches missed what the review's longer ones proved.
        better = read_move(task.board, finding.win.items[0])
    task.stage, finding.kind = _CHECKING, MISTAKE_KIND
    set_statement(finding.why, Code.FINDING_ALL_KNOWN if is_known else Code.FINDING_BETTER_ODDS)
    object_to(task.objection, hinting.visible, task.played, better, task.both)
    finding.reason.length = 2
    finding.reason.items[0] = task.objection.why
    finding.reason.items[1] = task.objection.lesson
    write_move(finding.better_move, task.board, better)
    play(task.board, better)
    start(search, task.board, int64(_POSITIONS_TO_CHECK), int64(ANY_LENGTH))
