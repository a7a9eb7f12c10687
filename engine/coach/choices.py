"""The choices of a game: each move that grading.py gives a grade."""

from typing import Annotated

from ..board.board import Board, play
from ..board.table import read_move
from ..jit import int64, kernel
from ..player.hint_records import Hinting
from ..player.quick_player import Player
from ..solver.records import Search
from ..structs import List, Struct
from .game import Game, replay_game
from .grading import NO_CHOICE, Choice, Grading, begin_grading, step_grading

_MOST_JUDGED = 500  # moves, which is several times a long game

Choices = Annotated[List[Choice], _MOST_JUDGED]


class ChoicesTask(Struct):
    board: Board
    played: int  # how many moves lead to it
    judged: int  # how many of those needed the judge
    is_grading: bool  # The last of them is being graded.
    grading: Grading


@kernel
def begin_choices(task: ChoicesTask, game: Game, choices: Choices) -> None:
    replay_game(task.board, game, int64(0))
    task.played = task.judged = choices.length = 0
    task.is_grading = False


@kernel
def step_choices(
    task: ChoicesTask,
    game: Game,
    hinting: Hinting,
    player: Player,
    search: Search,
    choices: Choices,
) -> bool:
    if not task.is_grading and (task.played == game.moves.length or task.judged == _MOST_JUDGED):
        return True
    choice = choices.items[choices.length]
    if not task.is_grading:
        move, choice.index = read_move(task.board, game.moves.items[task.played]), task.played
        task.is_grading = begin_grading(task.grading, task.board, move, choice)
        play(task.board, move)
        task.played += 1
    elif step_grading(task.grading, hinting, player, search, choice):
        task.is_grading = False
        task.judged += 1
        choices.length += choice.grade != NO_CHOICE
    return False
