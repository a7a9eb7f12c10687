"""The judge's share of a move, checked by the solver before the player is blamed for it.

The judge leans on the network, which can be badly wrong about a late table. There the unseen cards
can lie in few ways, so each is tried. A move that wins wherever the hint does is no worse than it.
"""

from ..board.board import play
from ..board.move import Move
from ..jit import int64, kernel
from ..player.hint_records import Hinting
from ..player.judge import Judge, share_kept
from ..player.quick_player import Player
from ..player.visible_relaxation import has_few_worlds, has_unknown_cards
from ..player.worlds import count_worlds, nth_world
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, WON, Search

_POSITIONS_FOR_A_WORLD = 2_000


@kernel
def checked_share(
    judge: Judge, move: Move, hinting: Hinting, player: Player, search: Search
) -> float:
    kept, view = share_kept(judge, move, hinting, player, search), hinting.visible
    if kept == 1.0 or not has_unknown_cards(view) or not has_few_worlds(view):
        return kept
    for number in range(count_worlds(view)):
        if (
            _verdict_after(move, number, hinting, player, search) != WON
            and _verdict_after(judge.hinted, number, hinting, player, search) != LOST
        ):
            return kept
    return 1.0


@kernel
def _verdict_after(move: Move, world: int, hinting: Hinting, player: Player, search: Search) -> int:
    nth_world(player.world, hinting.visible, world, player.shuffle)
    play(player.world, move)
    verdict: int = search_briefly(search, player.world, int64(_POSITIONS_FOR_A_WORLD))
    return verdict
