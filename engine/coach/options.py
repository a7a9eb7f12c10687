"""Every move that a player can choose from."""

from typing import Annotated

from ..board.bits import lowest
from ..board.board import Board
from ..board.legal import builds, can_deal, distinct_spaces, fillers, only_swaps_columns
from ..board.move import DEAL, MOST_MOVES, Move, build_of, move_of
from ..jit import int64, kernel
from ..structs import List, append

Options = Annotated[List[Move], MOST_MOVES]


@kernel
def list_options(options: Options, board: Board) -> None:
    """List the legal moves. Spaces that are alike count once, and a swap of columns not at all."""
    options.length = 0
    cards = builds(board)
    while cards:
        append(options, build_of(lowest(cards)))
        cards &= cards - 1
    if can_deal(board):
        append(options, int64(DEAL))
    spaces = distinct_spaces(board)
    while spaces:
        cards = fillers(board)
        while cards:
            if not only_swaps_columns(board, lowest(cards), lowest(spaces)):
                append(options, move_of(lowest(cards), lowest(spaces)))
            cards &= cards - 1
        spaces &= spaces - 1
