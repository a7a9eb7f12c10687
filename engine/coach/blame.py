"""Was the losing move a mistake, or bad luck?"""

from typing import Final

import numpy as np

from ..board.bits import DECK
from ..board.board import BOARD, play
from ..board.move import untagged
from ..board.table import WRITTEN_MOVE, conceal, read_move, write_move
from ..jit import Record, int64, kernel, record
from ..player.hints import ADVICE, begin_hinting, step_hinting
from ..player.knots import KNOT, RINGS, find_knot, find_visible_knot, forget_knot
from ..player.play_outs import TO_THE_END
from ..player.quick_player import Player
from ..player.visible_relaxation import has_secrets
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, WON, Search
from ..solver.relaxed import stock_of
from ..solver.shorten import LINE, write_win
from ..statements import STATEMENT, Code, append, say
from .game import go_to
from .sampling import MOST_PLANS, SAMPLE, begin_sample, mean_of, step_sample

KINDS: Final = ("won", "still_winnable", "mistake", "bad_luck", "never_winnable", "undecided")
_WON, _STILL_WINNABLE, _MISTAKE, _BAD_LUCK, _NEVER_WINNABLE, _UNDECIDED = range(len(KINDS))
_HINTING, _PICKING, _COMPARING, _CHECKING, _DONE = range(5)

_RIVALS = MOST_PLANS - 1  # and the winning move
_WORLDS, _WASP_WORLDS = 300, 100  # A game of Wasp takes longer to play out.
_TIMES_TO_COMPARE = 5
_STANDARD_ERRORS = 2.5
# A mistake gives up at least this share of the better move's chances, and this much in all.
_CLEAR_SHARE, _CLEAR_GAP = 0.2, 0.02
_POSITIONS_TO_CHECK = 200_000

FINDING = record(
    kind=np.uint8,
    why=STATEMENT,
    better_move=WRITTEN_MOVE,  # of a mistake: it could be seen to be better
    win=LINE,  # in place of the losing move; it starts with the better move if that wins
    knot=KNOT,  # in the first position that is lost
)
BLAMING = record(
    stage=np.int64,
    board=BOARD,  # before the losing move
    played=np.int64,
    sample=SAMPLE,
    rings=RINGS,
    advice=ADVICE,
)


@kernel
def begin_blame(
    blaming: Record,
    game: Record,
    verdicts: Record,
    hinting: Record,
    player: Player,
    finding: Record,
) -> None:
    board, last_won = blaming.board, int64(verdicts.last_won)
    blaming.stage, finding.win.length = _DONE, 0
    forget_knot(finding.knot)
    if last_won == game.moves.length:
        is_over = not verdicts.win.length
        finding.kind = _WON if is_over else _STILL_WINNABLE
        say(finding.why, Code.FINDING_WON if is_over else Code.FINDING_STILL_WINNABLE)
        return
    if verdicts.first_lost > last_won + 1:
        is_lost = verdicts.first_lost <= game.moves.length
        finding.kind = _UNDECIDED
        say(finding.why, Code.FINDING_UNSURE_WHERE if is_lost else Code.FINDING_UNSURE_WHETHER)
        return
    go_to(board, game, last_won + 1)
    _find_any_knot(blaming, player, finding.knot)
    if last_won < 0:
        finding.kind = _NEVER_WINNABLE
        say(finding.why, Code.FINDING_NEVER_WINNABLE)
        return
    go_to(board, game, last_won)
    blaming.played = read_move(board, game.moves.items[last_won])
    finding.win = verdicts.win
    if has_secrets(board):
        blaming.stage, finding.kind = _HINTING, _BAD_LUCK
        begin_hinting(hinting, board, player, blaming.advice)
    else:
        finding.kind = _MISTAKE
        finding.better_move = finding.win.items[0]
        say(finding.why, Code.FINDING_ALL_KNOWN)


@kernel
def step_blame(
    blaming: Record, hinting: Record, player: Player, search: Search, finding: Record
) -> bool:
    if blaming.stage == _HINTING:
        if step_hinting(hinting, player, search, blaming.advice):
            _gather_rivals(blaming, hinting, player, finding)
    elif blaming.stage == _CHECKING:
        blaming.stage = _DONE
        if search.verdict == WON:
            finding.win.length, finding.win.items[0] = 1, finding.better_move
            write_win(search, finding.win)
    elif blaming.stage != _DONE and step_sample(blaming.sample, player, search):
        if blaming.stage == _PICKING:
            _pick_rival(blaming)
        else:
            _compare(blaming, search, finding)
    return bool(blaming.stage == _DONE)


@kernel
def _find_any_knot(blaming: Record, player: Player, knot: Record) -> None:
    """A knot that a player can see, or else one that takes in face-down cards."""
    board = blaming.board
    conceal(player.board, board, player.table)
    find_visible_knot(knot, player.board, blaming.rings)
    if not knot.cards.length:
        find_knot(knot, board, DECK & ~stock_of(board), blaming.rings)


@kernel
def _gather_rivals(blaming: Record, hinting: Record, player: Player, finding: Record) -> None:
    view, hints, sample = hinting.visible, blaming.advice.hints, blaming.sample
    if hints.length and read_move(view, hints.items[0].move) == blaming.played:
        blaming.stage = _DONE
        say(finding.why, Code.FINDING_SAME_AS_HINT)
        return
    winning = read_move(view, finding.win.items[0])
    sample.visible = view
    sample.plans.length, has_winning = 0, False
    for index in range(hinting.ranking.length):
        plan = hinting.ranking.plans[index]
        if untagged(plan) != blaming.played and sample.plans.length < _RIVALS:
            append(sample.plans, plan)
            has_winning |= plan == winning
    if not has_winning:
        append(sample.plans, winning)
    blaming.stage = _PICKING
    begin_sample(sample, _WASP_WORLDS if view.any_card_fills else _WORLDS, int64(TO_THE_END))


@kernel
def _pick_rival(blaming: Record) -> None:
    """Set the best rival against the move in fresh worlds: the ones that picked it flatter it."""
    sample, best = blaming.sample, 0
    for index in range(sample.plans.length):
        if sample.totals[index] > sample.totals[best]:
            best = index
    plans = sample.plans.items
    sample.plans.length, plans[0], plans[1] = 2, plans[best], blaming.played
    blaming.stage = _COMPARING
    begin_sample(sample, _TIMES_TO_COMPARE * sample.worlds, int64(TO_THE_END))


@kernel
def _compare(blaming: Record, search: Search, finding: Record) -> None:
    sample = blaming.sample
    better, worse = mean_of(sample, int64(0)), mean_of(sample, int64(1))
    gap = better - worse
    squared_error = (sample.squared_gaps / sample.drawn - gap * gap) / sample.drawn
    is_real = gap * gap > _STANDARD_ERRORS * _STANDARD_ERRORS * squared_error
    if not (is_real and gap > max(_CLEAR_SHARE * better, _CLEAR_GAP)):
        blaming.stage = _DONE
        say(finding.why, Code.FINDING_NONE_BETTER)
        return
    blaming.stage, finding.kind = _CHECKING, _MISTAKE
    say(finding.why, Code.FINDING_BETTER_ODDS)
    append(finding.why.numbers, int64(100 * better + 0.5))
    append(finding.why.numbers, int64(100 * worse + 0.5))
    move = untagged(sample.plans.items[0])
    write_move(finding.better_move, blaming.board, move)
    play(blaming.board, move)
    start(search, blaming.board, int64(_POSITIONS_TO_CHECK), int64(ANY_LENGTH))
