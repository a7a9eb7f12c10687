"""Games that the quick player plays on, to measure chances."""

from ..board.bits import count
from ..board.board import Board, turn_over
from ..board.move import NO_MOVE
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, WON, Search
from ..solver.relaxed import never_moving
from .arithmetic import chance
from .network import rate, rating_if_winnable
from .plans import play_plan_blind
from .quick_player import Player, choose
from .visible_relaxation import has_secrets
from .worlds import imagine

SHORT_SEARCH = 300  # positions for a search inside a play-out
TO_THE_END = 52


@kernel
def play_on(player: Player, search: Search, reveals: int) -> float:
    """1 if the player wins its board, else 0; or its chances, once `reveals` cards have shown."""
    board = player.board
    while has_secrets(board):
        plan = choose(player)
        if plan == NO_MOVE:
            return 0.0
        play_plan_blind(board, plan)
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
    return chance(rating_if_winnable(player.network)) if has_secrets(board) else 1.0


@kernel
def imagine_a_live_world(player: Player, search: Search, view: Board) -> bool:
    """Draw `player.world`. False if it is lost already, so that every move scores 0 in it."""
    player.seed = imagine(player.world, view, player.seed, player.shuffle)
    search.work += 1
    if view.any_card_fills:  # Few of these are lost, and the proofs are long.
        return not never_moving(player.world)
    return search_briefly(search, player.world, int64(SHORT_SEARCH)) != LOST


@kernel
def enter_world(player: Player, plan: int) -> None:
    """Put the world on the player's board, with this plan played, if it is one."""
    player.board = player.world
    if plan != NO_MOVE:
        play_plan_blind(player.board, plan)
        turn_over(player.board)
