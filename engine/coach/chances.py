"""The chances of a player who does not peek, over all the ways that the unseen cards could lie.

A player who was told that the deal can be won may rule out the ways in which it could not.
"""

from typing import Annotated

from ..board.bits import COLUMNS, FLOOR, STOCK_SIZE, count
from ..board.board import Board, cover_of, play
from ..board.table import Table, conceal, lay_out, read_move
from ..jit import int64, kernel
from ..player.playouts import playout, sample_live_world
from ..player.quick_player import Player
from ..player.trained_player import prepare_player
from ..player.visible_relaxation import has_unknown_cards
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from ..structs import List, Struct, UInt16, append
from .game import MOST_PLAYED, Game, replay_game

CERTAIN = 10_000
_WORLDS_FOR_A_CHART = 8000  # The positions with unknown cards share this many worlds.
_MOST_WORLDS = 200  # for one position
_DRAWS_FOR_A_WORLD = 40  # Sampling gives up if fewer than one world in this many is live.
_REVEALS = 2  # A playout stops when this many cards have turned over.
_POSITIONS_FOR_A_START = 300

Chances = Annotated[List[UInt16], MOST_PLAYED + 1]  # one for each position, out of CERTAIN


class ChancesTask(Struct):
    board: Board  # the position being rated
    worlds: int  # how many to play for each position
    is_sampling: bool
    visible: Board  # what a player sees of it
    drawn: int  # how many worlds were sampled for it
    live: int  # how many of those were not proved lost, and so were played
    total: float  # the sum of their results
    dealt_winnable: bool
    ruled_out: int  # how many worlds of this sample were lost from the game's first position
    table: Table  # that first position, with the hidden cards of the latest world
    start: Board  # the same, packed


@kernel
def begin_chances(task: ChancesTask, game: Game, dealt_winnable: bool, chances: Chances) -> None:
    task.dealt_winnable = dealt_winnable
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
        task.drawn = task.live = task.ruled_out = 0
        conceal(task.visible, board, player.table)
        prepare_player(player, task.visible)
        return False
    elif _sample_one_world(task, game, player, search):
        task.is_sampling = False
        chance = task.total / max(task.drawn - task.ruled_out, 1)
        append(chances, int64(CERTAIN * chance + 0.5))
    else:
        return False
    if played < game.moves.length:
        play(board, read_move(board, game.moves.items[played]))
    return played == game.moves.length


@kernel
def _sample_one_world(task: ChancesTask, game: Game, player: Player, search: Search) -> bool:
    """Play one more world, and rule it out if it could never have been won. True after the last."""
    result = 0.0
    if sample_live_world(player, search, task.visible):
        task.live += 1
        player.board = player.world
        result = playout(player, search, int64(_REVEALS))
    task.drawn += 1
    task.total += result
    # A world that was won from here could be won at the start, so only the others need a look.
    if task.dealt_winnable and not result:
        task.table = game.table
        _copy_hidden_cards(task.table, player.world)
        lay_out(task.start, task.table)
        verdict = search_briefly(search, task.start, int64(_POSITIONS_FOR_A_START))
        task.ruled_out += verdict == LOST
    return task.live == task.worlds or task.drawn == _DRAWS_FOR_A_WORLD * task.worlds


@kernel
def _copy_hidden_cards(table: Table, world: Board) -> None:
    """Give the first table this world's hidden cards. They have not moved since it was dealt."""
    first = 0
    for column in range(COLUMNS):
        spot = FLOOR + column
        for row in range(count(world.carried[spot] & world.hidden)):
            spot = cover_of(world, spot)
            table.cards[first + row] = spot
        first += table.sizes[column]
    for row in range(STOCK_SIZE * world.has_stock):
        table.cards[first + row] = world.stock[row]
