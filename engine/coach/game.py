"""The game under review."""

from typing import Annotated

from ..board.board import Board, play
from ..board.table import Table, WrittenMove, lay_out, read_move
from ..jit import kernel
from ..structs import List, Struct

MOST_PLAYED = 100_000


class Game(Struct):
    table: Table  # the first position
    moves: Annotated[List[WrittenMove], MOST_PLAYED]


@kernel
def replay_game(board: Board, game: Game, played: int) -> None:
    """Make `board` the game's position after this many moves."""
    lay_out(board, game.table)
    for index in range(played):
        play(board, read_move(board, game.moves.items[index]))
