"""The chances of a player who does not peek, over all the ways that the unseen cards could lie."""

from typing import Annotated

from ..board.board import Board, play
from ..board.table import conceal, read_move
from ..jit import int64, kernel
from ..player.playouts import playout, sample_live_world
from ..player.quick_player import Player
from ..player.trained_player import prepare_player
from ..player.visible_relaxation import has_unknown_cards
from ..solver.records import Search
from ..structs import List, Struct, UInt16, append
from .game import MOST_PLAYED, Game, replay_game

CERTAIN = 10_000
_WORLDS_FOR_A_CHART = 8000  # The positions with unknown cards share this many worlds.
_MOST_WORLDS = 200  # for one position
_DRAWS_FOR_A_WORLD = 40  # Sampling gives up if fewer than one world in this many is live.
_REVEALS = 2  # A playout stops when this many cards have turned over.

Chances = Annotated[List[UInt16], MOST_PLAYED + 1]  # one for each position, out of CERTAIN


class ChancesTask(Struct):
    board: Board  # the position being rated
    worlds: int  # how many to play for each position
    is_sampling: bool
    visible: Board  # what a player sees of it
    drawn: int  # how many worlds were sampled for it
    live: int  # how many of those were not proved lost, and so were played
    total: float  # the sum of their results


@kernel
def begin_chances(task: ChancesTask, game: Game, chances: Chances) -> None:
    board, unknown_positions = task.board, 1
    replay_game(board, game, int64(0))
    while unknown_positions <= game.moves.length and has_unknown_cards(board):
        play(board, read_move(board, game.moves.items[unknown_positions - 1]))
        unknown_positions += 1
    task.worlds = max(min(_MOST_WORLDS, _WORLDS_FOR_A_CHART // unknown_positions), 1)
    task.is_sampling, chances.length = False, 0
    replay_game(board, game, int64(0))


@kernel
def step_chances(
    task: ChancesTask, game: Game, last_won: int, player: Player, search: Search, chances: Chances
) -> bool:
    board, played = task.board, chances.length
    if not has_unknown_cards(board):
        append(chances, CERTAIN * (played <= last_won))
    elif not task.is_sampling:
        task.is_sampling, task.total = True, 0.0
        task.drawn = task.live = 0
        conceal(task.visible, board, player.table)
        prepare_player(player, task.visible)
        return False
    elif _sample_one_world(task, player, search):
        task.is_sampling = False
        chance = task.total / task.drawn
        append(chances, int64(CERTAIN * chance + 0.5))
    else:
        return False
    if played < game.moves.length:
        play(board, read_move(board, game.moves.items[played]))
    return played == game.moves.length


@kernel
def _sample_one_world(task: ChancesTask, player: Player, search: Search) -> bool:
    """Play one more world. True after the last."""
    if sample_live_world(player, search, task.visible):
        task.live += 1
        player.board = player.world
        task.total += playout(player, search, int64(_REVEALS))
    task.drawn += 1
    return task.live == task.worlds or task.drawn == _DRAWS_FOR_A_WORLD * task.worlds
