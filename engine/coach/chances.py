"""The chances of a player who does not peek, over all the ways that the unseen cards could lie.

A player who was told that the deal can be won may rule out the ways in which it could not.
"""

import numpy as np

from ..board.bits import FLOOR, count
from ..board.board import BOARD, Board, cover_of, play
from ..board.move import NO_MOVE
from ..board.table import COLUMNS, TABLE, conceal, lay_out, read_move
from ..jit import Record, int64, kernel, list_of, record
from ..player.quick_player import Player, sit_down
from ..player.visible_relaxation import has_secrets
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from ..statements import append
from .game import MOST_PLAYED, go_to
from .sampling import SAMPLE, begin_sample, step_sample

CERTAIN = 10_000
_WORLDS_FOR_A_CHART = 8000
_MOST_WORLDS = 200
_REVEALS = 2
_POSITIONS_FOR_A_START = 300

CHANCES = list_of(np.uint16, MOST_PLAYED + 1)  # for each position, out of CERTAIN
CHARTING = record(
    board=BOARD,
    worlds=np.int64,
    is_sampling=np.bool_,
    sample=SAMPLE,
    dealt_winnable=np.bool_,
    ruled_out=np.int64,  # worlds of this sample that could never have been won
    table=TABLE,
    start=BOARD,
)


@kernel
def begin_chart(charting: Record, game: Record, dealt_winnable: bool, chances: Record) -> None:
    charting.dealt_winnable = dealt_winnable
    board, secret = charting.board, 1
    go_to(board, game, int64(0))
    while secret <= game.moves.length and has_secrets(board):
        play(board, read_move(board, game.moves.items[secret - 1]))
        secret += 1
    charting.worlds = max(min(_MOST_WORLDS, _WORLDS_FOR_A_CHART // secret), 1)
    charting.is_sampling, chances.length = False, 0
    go_to(board, game, int64(0))


@kernel
def step_chart(
    charting: Record, game: Record, last_won: int, player: Player, search: Search, chances: Record
) -> bool:
    board, sample, played = charting.board, charting.sample, chances.length
    if not has_secrets(board):
        append(chances, CERTAIN * (played <= last_won))
    elif not charting.is_sampling:
        charting.is_sampling, charting.ruled_out = True, 0
        conceal(sample.visible, board, player.table)
        sit_down(player, sample.visible)
        sample.plans.length, sample.plans.items[0] = 1, NO_MOVE
        begin_sample(sample, charting.worlds, int64(_REVEALS))
        return False
    elif _draw(charting, game, player, search):
        charting.is_sampling = False
        chance = sample.totals[0] / max(sample.drawn - charting.ruled_out, 1)
        append(chances, int64(CERTAIN * chance + 0.5))
    else:
        return False
    if played < game.moves.length:
        play(board, read_move(board, game.moves.items[played]))
    return bool(played == game.moves.length)


@kernel
def _draw(charting: Record, game: Record, player: Player, search: Search) -> bool:
    sample = charting.sample
    total = sample.totals[0]
    is_done = step_sample(sample, player, search)
    # A world that was won from here could be won at the start, so only the others need a look.
    if charting.dealt_winnable and sample.totals[0] == total:
        charting.table = game.table
        _deal_like(charting.table, player.world)
        lay_out(charting.start, charting.table)
        verdict = search_briefly(search, charting.start, int64(_POSITIONS_FOR_A_START))
        charting.ruled_out += verdict == LOST
    return is_done


@kernel
def _deal_like(table: Record, world: Board) -> None:
    """Give the first table this world's hidden cards. They have not moved since it was dealt."""
    first = 0
    for column in range(COLUMNS):
        spot = FLOOR + column
        for row in range(count(world.carried[spot] & world.hidden)):
            spot = cover_of(world, spot)
            table.cards[first + row] = spot
        first += table.sizes[column]
    for row in range(3 * world.has_stock):
        table.cards[first + row] = world.stock[row]
