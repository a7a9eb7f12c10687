"""The review's finding: whether the losing move was a mistake or bad luck.

It was a mistake if every card was known, or if playouts show that another move, its *rival*, had
clearly better chances on the visible cards.
"""

from typing import Final

from ..board.bits import DECK
from ..board.board import Board, play
from ..board.move import Move, untagged
from ..board.table import WrittenMove, conceal, read_move, write_move
from ..jit import int64, kernel
from ..player.hint_records import Advice, Hinting
from ..player.hints import begin_hinting, step_hinting
from ..player.knots import Knot, Rings, clear_knot, find_knot, find_visible_knot
from ..player.playouts import TO_THE_END
from ..player.quick_player import Player
from ..player.visible_relaxation import has_unknown_cards
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, WON, Search
from ..solver.relaxed import stock_of
from ..solver.shorten import Line, write_win
from ..statements import Code, Statement, set_statement
from ..structs import Struct, UInt8, append
from .game import Game, replay_game
from .sampling import MOST_PLANS, Sample, begin_sample, mean_of, step_sample
from .turning_point import Verdicts

KINDS: Final = ("won", "still_winnable", "mistake", "bad_luck", "never_winnable", "undecided")
_WON, _STILL_WINNABLE, _MISTAKE, _BAD_LUCK, _NEVER_WINNABLE, _UNDECIDED = range(len(KINDS))
_HINTING, _PICKING, _COMPARING, _CHECKING, _DONE = range(5)  # the values of `BlameTask.stage`

_RIVALS = MOST_PLANS - 1  # One place is kept for the winning move.
_WORLDS, _WASP_WORLDS = 300, 100  # A game of Wasp takes longer to play out.
_TIMES_TO_COMPARE = 5  # The comparison samples this many times the worlds that picked the rival.
_STANDARD_ERRORS = 2.5
# A mistake gives up at least this share of the better move's chances, and this much in all.
_CLEAR_SHARE, _CLEAR_GAP = 0.2, 0.02
_POSITIONS_TO_CHECK = 200_000


class Finding(Struct):
    kind: UInt8  # an index into KINDS
    why: Statement
    better_move: WrittenMove  # after a mistake: the move that could be seen to be better
    win: Line  # a win from before the losing move, which starts with the better move if that wins
    knot: Knot  # a knot in the first position that is lost


class BlameTask(Struct):
    stage: int
    board: Board  # the position before the losing move
    played: Move  # the losing move
    sample: Sample
    rings: Rings
    advice: Advice


@kernel
def begin_blame(
    task: BlameTask,
    game: Game,
    verdicts: Verdicts,
    hinting: Hinting,
    player: Player,
    finding: Finding,
) -> None:
    """Settle the findings that need no playouts, or else begin with the hints for the position."""
    board, last_won = task.board, int64(verdicts.last_won)
    task.stage, finding.win.length = _DONE, 0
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
    if has_unknown_cards(board):
        task.stage, finding.kind = _HINTING, _BAD_LUCK
        begin_hinting(hinting, board, player, task.advice)
    else:
        finding.kind = _MISTAKE
        finding.better_move = finding.win.items[0]
        set_statement(finding.why, Code.FINDING_ALL_KNOWN)


@kernel
def step_blame(
    task: BlameTask, hinting: Hinting, player: Player, search: Search, finding: Finding
) -> bool:
    if task.stage == _HINTING:
        if step_hinting(hinting, player, search, task.advice):
            _gather_rivals(task, hinting, player, finding)
    elif task.stage == _CHECKING:
        task.stage = _DONE
        if search.verdict == WON:
            finding.win.length, finding.win.items[0] = 1, finding.better_move
            write_win(search, finding.win)
    elif task.stage != _DONE and step_sample(task.sample, player, search):
        if task.stage == _PICKING:
            _pick_rival(task)
        else:
            _compare(task, search, finding)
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
def _gather_rivals(task: BlameTask, hinting: Hinting, player: Player, finding: Finding) -> None:
    """Start sampling the best other plans and the winning move, unless the hint was played."""
    view, hints, sample = hinting.visible, task.advice.hints, task.sample
    if hints.length and read_move(view, hints.items[0].move) == task.played:
        task.stage = _DONE
        set_statement(finding.why, Code.FINDING_SAME_AS_HINT)
        return
    winning = read_move(view, finding.win.items[0])
    sample.visible = view
    sample.plans.length, has_winning = 0, False
    for index in range(hinting.ranking.length):
        plan = hinting.ranking.plans[index]
        if untagged(plan) != task.played and sample.plans.length < _RIVALS:
            append(sample.plans, plan)
            has_winning |= plan == winning
    if not has_winning:
        append(sample.plans, winning)
    task.stage = _PICKING
    begin_sample(sample, _WASP_WORLDS if view.any_card_fills else _WORLDS, int64(TO_THE_END))


@kernel
def _pick_rival(task: BlameTask) -> None:
    """Compare the best rival with the played move in fresh worlds, to avoid selection bias."""
    sample, best = task.sample, 0
    for index in range(sample.plans.length):
        if sample.totals[index] > sample.totals[best]:
            best = index
    plans = sample.plans.items
    sample.plans.length, plans[0], plans[1] = 2, plans[best], task.played
    task.stage = _COMPARING
    begin_sample(sample, _TIMES_TO_COMPARE * sample.worlds, int64(TO_THE_END))


@kernel
def _compare(task: BlameTask, search: Search, finding: Finding) -> None:
    """Call the move a mistake if the rival leads clearly, and see if the rival wins."""
    sample = task.sample
    better, worse = mean_of(sample, int64(0)), mean_of(sample, int64(1))
    gap = better - worse
    squared_error = (sample.squared_gaps / sample.drawn - gap * gap) / sample.drawn
    is_real = gap * gap > _STANDARD_ERRORS * _STANDARD_ERRORS * squared_error
    if not (is_real and gap > max(_CLEAR_SHARE * better, _CLEAR_GAP)):
        task.stage = _DONE
        set_statement(finding.why, Code.FINDING_NONE_BETTER)
        return
    task.stage, finding.kind = _CHECKING, _MISTAKE
    set_statement(finding.why, Code.FINDING_BETTER_ODDS)
    append(finding.why.numbers, int64(100 * better + 0.5))
    append(finding.why.numbers, int64(100 * worse + 0.5))
    move = untagged(sample.plans.items[0])
    write_move(finding.better_move, task.board, move)
    play(task.board, move)
    start(search, task.board, int64(_POSITIONS_TO_CHECK), int64(ANY_LENGTH))
