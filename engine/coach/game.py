"""The game under review."""

from ..board.board import Board, play
from ..board.table import TABLE, WRITTEN_MOVE, lay_out, read_move
from ..jit import Record, kernel, list_of, record

MOST_PLAYED = 100_000
GAME = record(table=TABLE, moves=list_of(WRITTEN_MOVE, MOST_PLAYED))


@kernel
def go_to(board: Board, game: Record, played: int) -> None:
    """Make this the board after that many moves."""
    lay_out(board, game.table)
    for index in range(played):
        play(board, read_move(board, game.moves.items[index]))
