"""How hard a winnable position is: how often the quick player, which does not peek, wins it."""

from typing import Final

from ..board.board import Board
from ..board.table import conceal
from ..jit import int64, kernel
from ..solver.records import Search
from ..structs import Struct
from .playouts import TO_THE_END, playout
from .quick_player import Player
from .trained_player import prepare_player

LEVELS: Final = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(len(LEVELS))
_GAMES = 16
_RANDOMNESS = 0.5  # This makes the games differ (see `Player.randomness`).
_EASY_WINS, _HARD_WINS = 12, 4


class Grading(Struct):
    played: int
    won: int


@kernel
def begin_grading(grading: Grading, board: Board, player: Player) -> None:
    conceal(player.board, board, player.table)
    prepare_player(player, player.board)
    player.randomness = _RANDOMNESS
    grading.played = grading.won = 0


@kernel
def step_grading(grading: Grading, board: Board, player: Player, search: Search) -> bool:
    player.board = board
    grading.won += playout(player, search, int64(TO_THE_END)) > 0
    grading.played += 1
    return grading.played == _GAMES


@kernel
def level_of(grading: Grading) -> int:
    return EASY if grading.won >= _EASY_WINS else HARD if grading.won <= _HARD_WINS else MEDIUM
