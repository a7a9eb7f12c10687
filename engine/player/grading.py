"""How hard a winnable position is: how often the quick player, which does not peek, wins it."""

from typing import Final

import numpy as np

from ..board.board import Board
from ..board.table import conceal
from ..jit import Record, int64, kernel, record
from ..solver.records import Search
from .play_outs import TO_THE_END, play_on
from .quick_player import Player, sit_down

LEVELS: Final = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(len(LEVELS))
_GAMES = 16
_RANDOMNESS = 0.5
_EASY_WINS, _HARD_WINS = 12, 4

GRADING = record(played=np.int64, won=np.int64)


@kernel
def begin_grading(grading: Record, board: Board, player: Player) -> None:
    conceal(player.board, board, player.table)
    sit_down(player, player.board)
    player.randomness = _RANDOMNESS
    grading.played = grading.won = 0


@kernel
def step_grading(grading: Record, board: Board, player: Player, search: Search) -> bool:
    player.board = board
    grading.won += play_on(player, search, int64(TO_THE_END)) > 0
    grading.played += 1
    return bool(grading.played == _GAMES)


@kernel
def level_of(grading: Record) -> int:
    return EASY if grading.won >= _EASY_WINS else HARD if grading.won <= _HARD_WINS else MEDIUM
