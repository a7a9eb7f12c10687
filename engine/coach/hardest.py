"""The hardest move that the player found: where the smallest share of the moves kept the win.

A move is not called hard unless at least half of the moves there lost.
"""

from ..board.bits import FLOOR, FLOORS
from ..board.board import Board, play
from ..board.move import Move, card_of, spot_of
from ..board.table import read_move
from ..jit import int64, kernel
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, WON, Search
from ..structs import Int32, Struct
from .game import Game, replay_game
from .options import Options, list_options

_BUDGET, _BUDGET_FOR_A_MOVE = 1_500_000, 10_000  # positions
_FEWEST_OPTIONS = 3


class Hardest(Struct):
    move: Int32  # the index of the move
    winning: Int32  # how many of its options won, which equals `of` if no move was hard
    of: Int32  # how many options there were


class HardestTask(Struct):
    board: Board  # the position being examined
    trial: Board  # that position after one of its options
    played: int  # how many moves lead to it
    options: Options
    tried: int  # how many options were given to the solver
    winning: int  # how many of those won
    budget: int


@kernel
def begin_hardest(task: HardestTask, game: Game, hardest: Hardest) -> None:
    replay_game(task.board, game, int64(0))
    task.played = task.tried = task.winning = 0
    task.budget = _BUDGET
    hardest.move, hardest.winning, hardest.of = 0, 1, 1


@kernel
def step_hardest(
    task: HardestTask, game: Game, last_won: int, search: Search, hardest: Hardest
) -> bool:
    if task.played >= last_won or task.budget <= 0:
        return True
    board, options = task.board, task.options
    move = read_move(board, game.moves.items[task.played])
    if task.tried:
        task.budget -= search.visited + 1
        task.winning += search.verdict == WON
        # The counts are shown, so a position with an undecided move is passed over.
        is_candidate = search.verdict in (WON, LOST) and 2 * task.winning <= options.length
    else:
        list_options(options, board)
        is_candidate = options.length >= _FEWEST_OPTIONS and _is_a_choice(board, move)
    if is_candidate and task.winning * hardest.of < hardest.winning * options.length:
        if task.tried < options.length:
            task.trial = board
            play(task.trial, options.items[task.tried])
            task.tried += 1
            start(search, task.trial, int64(_BUDGET_FOR_A_MOVE), int64(ANY_LENGTH))
            return False
        hardest.move, hardest.winning, hardest.of = task.played, task.winning, options.length
    play(board, move)
    task.played += 1
    task.tried = task.winning = 0
    return False


@kernel
def _is_a_choice(board: Board, move: Move) -> bool:
    """Whether the player's move made a real choice.

    Moving a whole column into a space only puts the choice off. In Wasp, so does any move that
    leaves a space unused.
    """
    if spot_of(move) >= FLOOR:
        return not board.grounded >> card_of(move) & 1
    return not (board.any_card_fills and board.exposed & FLOORS)
