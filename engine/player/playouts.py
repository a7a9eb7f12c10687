"""Playouts: games that the quick player plays on, to measure the chances of a win."""

from ..board.bits import count
from ..board.board import Board, turn_over
from ..board.move import NO_MOVE
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, WON, Search
from ..solver.relaxed import never_moving
from .arithmetic import sigmoid
from .network import rate, rating_if_winnable
from .plans import play_plan_before_reveal
from .quick_player import Player, choose
from .visible_relaxation import has_unknown_cards
from .worlds import sample_world

SHORT_SEARCH = 300  # positions for a search inside a playout


@kernel
def playout(player: Player, search: Search, reveals: int) -> float:
    """Play `player.board` on, and return 1 for a win and 0 for a loss.

    Once `reveals` cards have turned over, the playout stops early and returns an estimate.
    """
    board = player.board
    while has_unknown_cards(board):
        plan = choose(player)
        if plan == NO_MOVE:
            return 0.0
        play_plan_before_reveal(board, plan)
        reveals -= count(board.hidden & board.exposed)
        if reveals <= 0:
            rate(player.network, board)
        turn_over(board)
        if never_moving(board):
            return 0.0
        if reveals <= 0:
            break
    # The solver says whether a win is there. The network says how often it is found unaided.
    if search_briefly(search, board, int64(SHORT_SEARCH)) != WON:
        return 0.0
    return sigmoid(rating_if_winnable(player.network)) if has_unknown_cards(board) else 1.0


@kernel
def sample_live_world(player: Player, search: Search, view: Board) -> bool:
    """Sample `player.world`. False if it is proved lost already, whatever is played."""
    player.seed = sample_world(player.world, view, player.seed, player.shuffle)
    search.work += 1
    if view.any_card_fills:  # Few Wasp worlds are lost, and their proofs are long.
        return not never_moving(player.world)
    return search_briefly(search, player.world, int64(SHORT_SEARCH)) != LOST
