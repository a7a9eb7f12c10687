"""Whether a winnable deal is fair: whether sound play on the visible cards wins it.

A deal fails as soon as a move that is no mistake (see judge.py) is proved to lose. The cheapest
tests come first:

1. The plain players' games are only counted. A search for one level passes over a deal whose wins
   do not fit it, or whose traps look like bad luck at a glance.
2. Each of their losses, and then each of the careful player's, must come from a mistake.
3. Following the first hint must win, and each other plan on the way must win or be a mistake.
"""

from typing import Annotated

from ..board.board import Board, is_won, play, zobrist_key
from ..board.move import MOST_MOVES, NO_MOVE, Move
from ..jit import int64, kernel
from ..player.arithmetic import sigmoid
from ..player.hint_records import Hinting
from ..player.judge import MISTAKE, Judge, begin_judging, share_kept
from ..player.plans import Plan, is_split, list_plans
from ..player.quick_player import Player, rate_plan
from ..player.trained_player import prepare_player
from ..player.visible_relaxation import has_unknown_cards, is_visibly_lost
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from ..structs import List, Struct, UInt8, append
from .levels import ANY_LEVEL, FAR, HARD, HARD_WINS, PLAIN_GAMES, level_of, may_be
from .trial_games import TrialGame, play_carefully, play_plainly, replay

_TRIAL_GAMES = PLAIN_GAMES + 6  # The careful player has the last ones.
_AS_GOOD_AT_A_GLANCE = 0.9
_POSITIONS = 2_000  # for each verdict
_COUNTING, _TRYING, _HINTING, _CHECKING, _DONE = range(5)  # the values of `FairnessTask.stage`


class Grade(Struct):
    is_fair: bool  # This is false as well for a deal of a level that was not wanted.
    level: UInt8  # of a fair deal: an index into LEVELS


class FairnessTask(Struct):
    stage: int
    wanted: int  # a level, or ANY_LEVEL
    played: int  # how many trial games have been looked into
    wins: int  # of the plain players
    has_far_trap: bool
    mistakes: Annotated[List[int], _TRIAL_GAMES]  # the keys of the traps judged so far
    game: TrialGame
    board: Board  # where the hints have got to
    others: Annotated[List[Plan], MOST_MOVES]  # the plans there that are still to be checked
    after: Board
    judge: Judge


@kernel
def begin_fairness(task: FairnessTask, wanted: int, grade: Grade) -> None:
    task.stage, task.wanted, task.has_far_trap, grade.is_fair = _COUNTING, wanted, False, False
    task.played = task.wins = task.mistakes.length = 0


@kernel
def step_fairness(
    task: FairnessTask, deal: Board, hinting: Hinting, player: Player, search: Search, grade: Grade
) -> bool:
    if task.stage == _COUNTING:
        task.stage = _TRYING if _count_wins(task, deal, player, search) else _DONE
    elif task.stage == _TRYING:
        if not _try_one_game(task, deal, hinting, player, search):
            task.stage = _DONE
        elif task.played == _TRIAL_GAMES:
            grade.level, task.board = level_of(task.wins, task.has_far_trap), deal
            task.stage = _HINTING if task.wanted in (int64(grade.level), ANY_LEVEL) else _DONE
    elif task.stage == _HINTING:
        grade.is_fair = is_won(task.board)
        is_going_on = not grade.is_fair and _find_hint(task, hinting, player, search)
        task.stage = _CHECKING if is_going_on else _DONE
    elif task.others.length:
        task.others.length -= 1
        if _loses_by_luck(task, task.others.items[task.others.length], hinting, player, search):
            task.stage = _DONE
    else:
        play(task.board, task.judge.hinted)
        task.stage = _HINTING
    return task.stage == _DONE


@kernel
def _count_wins(task: FairnessTask, deal: Board, player: Player, search: Search) -> bool:
    """Count the plain players' wins. False if the search should pass this deal over."""
    for number in range(PLAIN_GAMES):
        play_plainly(task.game, deal, number, player)
        task.wins += is_won(task.game.board)
        search.work += task.game.moves.length
        if task.wanted == HARD and task.wins > HARD_WINS:
            return False
    if task.wanted == ANY_LEVEL:
        return True
    return may_be(task.wanted, task.wins) and not _looks_unfair(task.game, deal, player, search)


@kernel
def _looks_unfair(game: TrialGame, deal: Board, player: Player, search: Search) -> bool:
    """Whether a plain player loses by a move that the network rates about as well as any other.

    The judge nearly always agrees, and would take a hundred times as long.
    """
    prepare_player(player, deal)
    for number in range(PLAIN_GAMES):
        play_plainly(game, deal, number, player)
        if _is_lost(game.board, search):
            move, best = game.moves.items[_go_to_losing_move(game, deal, search)], 0.0
            for index in range(list_plans(player.plans, game.board)):
                best = max(best, sigmoid(rate_plan(player, game.board, player.plans[index])))
            chances = sigmoid(rate_plan(player, game.board, move))
            if has_unknown_cards(game.board) and chances > _AS_GOOD_AT_A_GLANCE * best:
                return True
    return False


@kernel
def _try_one_game(
    task: FairnessTask, deal: Board, hinting: Hinting, player: Player, search: Search
) -> bool:
    """Play the next trial game. False if it is lost by bad luck."""
    game, is_plain = task.game, task.played < PLAIN_GAMES
    if is_plain:
        play_plainly(game, deal, task.played, player)
    else:
        play_carefully(game, deal, task.played, player)
    task.played += 1
    if not _is_lost(game.board, search):
        return True
    index = _go_to_losing_move(game, deal, search)
    move = game.moves.items[index]
    if not has_unknown_cards(game.board):
        task.has_far_trap |= is_plain and game.moves.length - index > FAR
        return True
    if not _note_if_new(task.mistakes, zobrist_key(game.board) ^ move):
        return True
    begin_judging(task.judge, game.board, hinting, player, search)
    if share_kept(task.judge, move, hinting, player, search) > MISTAKE:
        return False
    if is_plain and not task.has_far_trap:
        task.has_far_trap = task.judge.hinted_depth >= FAR or _shows_late(game, deal, index)
    return True


@kernel
def _go_to_losing_move(game: TrialGame, deal: Board, search: Search) -> int:
    """Set a lost game's board back to before its losing move, and return that move's index."""
    alive: int = int64(0)
    lost = int64(game.moves.length)
    while lost - alive > 1:
        middle = (alive + lost) // 2
        replay(game, deal, middle)
        alive, lost = (alive, middle) if _is_lost(game.board, search) else (middle, lost)
    replay(game, deal, alive)
    return alive


@kernel
def _shows_late(game: TrialGame, deal: Board, index: int) -> bool:
    """Whether the game went on for FAR moves from this one before the table showed its loss."""
    if index + FAR > game.moves.length:
        return False
    replay(game, deal, index + FAR - 1)
    return not is_visibly_lost(game.board)


@kernel
def _note_if_new(keys: List[int], key: int) -> bool:
    for index in range(keys.length):
        if keys.items[index] == key:
            return False
    append(keys, key)
    return True


@kernel
def _find_hint(task: FairnessTask, hinting: Hinting, player: Player, search: Search) -> bool:
    """Find the next hint, and list the other plans. False if there is no hint, or if it loses."""
    begin_judging(task.judge, task.board, hinting, player, search)
    is_open = has_unknown_cards(task.board)  # Once every card is known, each loss is a mistake.
    task.others.length = list_plans(task.others.items, task.board) if is_open else 0
    return task.judge.hinted != NO_MOVE and not _loses(task, task.judge.hinted, search)


@kernel
def _loses_by_luck(
    task: FairnessTask, plan: Plan, hinting: Hinting, player: Player, search: Search
) -> bool:
    if plan == task.judge.hinted or is_split(plan) or not _loses(task, plan, search):
        return False
    return share_kept(task.judge, plan, hinting, player, search) > MISTAKE


@kernel
def _loses(task: FairnessTask, move: Move, search: Search) -> bool:
    task.after = task.board
    play(task.after, move)
    return _is_lost(task.after, search)


@kernel
def _is_lost(board: Board, search: Search) -> bool:
    return search_briefly(search, board, int64(_POSITIONS)) == LOST
